#include "views/review/diff.h"

#include "views/review/patch_sheet.h"

#include <inttypes.h>

static bool is_measured(const Change *change, Metric metric) {
    return change->before.of[metric].total || change->after.of[metric].total;
}

static const char *heading_of(const Change *total, Metric metric) {
    return metric_heading(metric,
                          total->after.of[metric].total ? total->after.unit : total->before.unit);
}

static void add_change_cell(Sheet *sheet, const Change *change, Metric metric, int precision) {
    Count before, after;
    change_counts(change, metric, &before, &after);
    Figure points = count_change(before, after, precision);
    Tint tint = points.text[0] == '-' ? TINT_RED : points.text[0] == '+' ? TINT_GREEN : TINT_DIM;
    sheet_cell(sheet, tint, "%s", points.text);
}

static void add_missed_cell(Sheet *sheet, const Change *change, Metric metric) {
    Count before, after;
    change_counts(change, metric, &before, &after);
    uint64_t was = count_missed(before), is = count_missed(after);
    if (before.total && after.total && was != is) {
        sheet_cell(sheet, TINT_PLAIN, "%" PRIu64 " (%c%" PRIu64 ")", is, is > was ? '+' : '-',
                   MAX(is, was) - MIN(is, was));
    } else {
        sheet_cell(sheet, TINT_PLAIN, "%" PRIu64, is);
    }
}

static void add_totals(Sheet *sheet, const Diff *diff) {
    const Change *total = &diff->comparison->total;
    sheet_table(sheet, NULL);
    sheet_column(sheet, COLUMN_TEXT, "Total");
    const char *const headings[] = {"Base", "Now", "Change", "Covered", "Missed"};
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++) {
        sheet_column(sheet, COLUMN_FIGURE, headings[i]);
    }
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        Count before, after;
        change_counts(total, metric, &before, &after);
        if (is_measured(total, metric)) {
            sheet_row(sheet, metric != diff->comparison->metric);
            sheet_cell(sheet, TINT_PLAIN, "%s", heading_of(total, metric));
            sheet_cell(sheet, TINT_PLAIN, "%s", count_percent(before, diff->precision).text);
            sheet_cell(sheet, TINT_PLAIN, "%s", count_percent(after, diff->precision).text);
            add_change_cell(sheet, total, metric, diff->precision);
            sheet_cell(sheet, TINT_PLAIN, "%" PRIu64 "/%" PRIu64, after.hit, after.total);
            add_missed_cell(sheet, total, metric);
        }
    }
}

static void add_movers(Sheet *sheet, const Diff *diff, const GArray *changes, const char *heading,
                       const char *noun) {
    const Change *total = &diff->comparison->total;
    sheet_table(sheet, heading);
    sheet_column(sheet, COLUMN_NAME, noun);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (total->after.of[metric].total) {
            sheet_column(sheet, COLUMN_FIGURE, heading_of(total, metric));
            sheet_column(sheet, COLUMN_FIGURE_BESIDE, "Change");
        }
    }
    for (size_t i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        if (change->repeats_child) {
            continue;
        }
        /* Falls stay first, then the rest in their order. */
        sheet_row(sheet, MIN(change_points(change, diff->comparison->metric), 0));
        sheet_cell(sheet, TINT_PLAIN, "%s", change->name);
        for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
            if (total->after.of[metric].total) {
                sheet_cell(sheet, TINT_PLAIN, "%s",
                           count_percent(change->after.of[metric], diff->precision).text);
                add_change_cell(sheet, change, metric, diff->precision);
            }
        }
    }
}

/* Modules or files that only one side has. */
static void add_one_sided(Sheet *sheet, const Diff *diff, const GArray *changes,
                          const char *heading, const char *noun) {
    Metric metric = diff->comparison->metric;
    sheet_table(sheet, heading);
    sheet_column(sheet, COLUMN_NAME, noun);
    sheet_column(sheet, COLUMN_FIGURE, heading_of(&diff->comparison->total, metric));
    sheet_column(sheet, COLUMN_FIGURE, "Covered");
    for (size_t i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        Count count = (change->is_new ? &change->after : &change->before)->of[metric];
        if (!change->repeats_child) {
            sheet_row(sheet, 0);
            sheet_cell(sheet, TINT_PLAIN, "%s", change->name);
            sheet_cell(sheet, TINT_PLAIN, "%s", count_percent(count, diff->precision).text);
            sheet_cell(sheet, TINT_PLAIN, "%" PRIu64 "/%" PRIu64, count.hit, count.total);
        }
    }
}

static char *title_of(const Diff *diff) {
    GString *title = g_string_new("Coverage: ");
    if (diff->comparison) {
        const Change *total = &diff->comparison->total;
        Metric metric = diff->comparison->metric;
        Count before, after;
        change_counts(total, metric, &before, &after);
        g_string_append_printf(title, "%s of %s (%s)%s", count_percent(after, diff->precision).text,
                               metric_label(metric, total->after.unit),
                               count_change(before, after, diff->precision).text,
                               diff->patch ? ", " : "");
    }
    if (diff->patch && diff->patch->lines.total) {
        Count lines = diff->patch->lines;
        g_string_append_printf(title, "%s of changed lines (%" PRIu64 "/%" PRIu64 ")",
                               count_percent(lines, diff->precision).text, lines.hit, lines.total);
    } else if (diff->patch) {
        g_string_append(title, "n/a for changed lines (none is coverable)");
    }
    return g_string_free(title, false);
}

Sheet *diff_sheet(const Diff *diff) {
    const Comparison *comparison = diff->comparison;
    g_autofree char *title = title_of(diff);
    Sheet *sheet = sheet_new(title);
    if (comparison) {
        g_autofree char *base = base_describe(diff->base);
        sheet_subtitle(sheet, "Compared with ", base);
        add_totals(sheet, diff);
    }
    if (diff->patch) {
        patch_sheet_add(sheet, diff->patch, diff->precision);
    }
    if (comparison) {
        add_movers(sheet, diff, comparison->modules, "Modules that changed", "Module");
        add_one_sided(sheet, diff, comparison->new_modules, "New modules", "Module");
        add_one_sided(sheet, diff, comparison->removed_modules, "Removed modules", "Module");
        add_movers(sheet, diff, comparison->files, "Files that changed", "File");
        add_one_sided(sheet, diff, comparison->new_files, "New files", "File");
        add_one_sided(sheet, diff, comparison->removed_files, "Removed files", "File");
    }
    return sheet;
}
