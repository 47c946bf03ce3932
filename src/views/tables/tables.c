#include "views/tables/tables.h"

#include "base/path.h"
#include "compare/diff/comparison.h"

#define INDENT "&nbsp;&nbsp;&nbsp;&nbsp;"

enum {
    TEXT_BAR_CELLS = 10,
    MOST_INDENTS = 8,
};

typedef struct {
    const TableStyle *style;
    Metric metrics[METRIC_COUNT];
    size_t columns;
    const Module *within;
    View *rows;
} Table;

Metric table_lead_metric(const Report *report) {
    for (Metric metric = 0; !report->totals.of[report->headline].total && metric < METRIC_COUNT;
         metric++) {
        if (report->totals.of[metric].total) {
            return metric;
        }
    }
    return report->headline;
}

const char *table_label(const char *name, const Module *within) {
    if (strcmp(name, ".") == 0) {
        return "(root)";
    }
    const char *below = within ? path_below(name, within->name) : NULL;
    return below && *below && strcmp(below, ".") != 0 ? below : name;
}

int table_bar_length(Count count, int full) {
    int percent = (int)MAX(count_rounded(count, 0), 0);
    int length = (percent * full + 50) / 100;
    return percent % 100 ? CLAMP(length, 1, full - 1) : length;
}

size_t table_metrics(const Report *report, const Totals *totals, Metric metrics[METRIC_COUNT]) {
    size_t count = 0;
    Metric lead = table_lead_metric(report);
    if (totals->of[lead].total) {
        metrics[count++] = lead;
    }
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (metric != lead && totals->of[metric].total) {
            metrics[count++] = metric;
        }
    }
    return count;
}

/* Of the file, else of the module, else of the project. */
static Change change_of(const TableStyle *style, const Module *module, const SourceFile *file) {
    const Report *baseline = style->baseline;
    const Totals *before = NULL;
    if (baseline && file) {
        const SourceFile *earlier = report_find_file(baseline, file->path);
        before = earlier ? &earlier->totals : NULL;
    } else if (baseline && module) {
        const Module *earlier = g_hash_table_lookup(baseline->modules_by_name, module->name);
        before = earlier ? &earlier->totals : NULL;
    } else if (baseline) {
        before = &baseline->totals;
    }
    return (Change){
        .before = before ? *before : (Totals){.unit = UNIT_NONE},
        .after = file ? file->totals : *(module ? &module->totals : &style->report->totals),
        .is_new = baseline && !before,
    };
}

static void add_metric_names(View *view, Metric metric, Unit unit) {
    view_text(view, "metric", metric_label(metric, unit));
    view_text(view, "heading", metric_heading(metric, unit));
}

static void add_figures(View *view, const TableStyle *style, const Change *change, Metric metric) {
    Count count = change->after.of[metric];
    view_text(view, "percent", count_percent(count, style->precision).text);
    view_number(view, "hit", count.hit);
    view_number(view, "total", count.total);
    view_number(view, "missed", count_missed(count));
    if (!style->baseline) {
        return;
    }
    Count before;
    change_counts(change, metric, &before, &count);
    Figure points = count_change(before, count, style->precision);
    view_text(view, "change", change->is_new ? "new" : points.text);
    view_flag(view, "rose", points.text[0] == '+');
    view_flag(view, "fell", points.text[0] == '-');
}

static void add_bar(View *view, const TableStyle *style, Count count) {
    char bar[TEXT_BAR_CELLS * sizeof "█"] = "";
    int filled = table_bar_length(count, TEXT_BAR_CELLS);
    char *end = bar;
    for (int cell = 0; count.total && cell < TEXT_BAR_CELLS; cell++) {
        end = g_stpcpy(end, cell < filled ? "█" : "░");
    }
    view_markup(view, "bar", bar);
    const Links *links = &style->links;
    g_autofree char *image = links->bar && count.total ? links->bar(count, links->user) : NULL;
    view_url(view, "bar_image", image);
}

void table_add_totals(View *parent, const char *key, const TableStyle *style, const Module *module,
                      const SourceFile *file) {
    Change change = change_of(style, module, file);
    Metric measured[METRIC_COUNT];
    size_t count = table_metrics(style->report, &change.after, measured);
    View *totals = view_object(parent, key);
    view_flag(totals, "has_change", style->baseline);
    View *metrics = view_list(totals, "metrics");
    for (size_t i = 0; i < count; i++) {
        Metric metric = measured[i];
        View *row = view_object(metrics, NULL);
        add_metric_names(row, metric, change.after.unit);
        add_figures(row, style, &change, metric);
        add_bar(row, style, change.after.of[metric]);
        view_share(totals, metric_key(metric), row);
    }
}

static Table table_start(View *parent, const char *key, const TableStyle *style, const char *kind,
                         const Totals *sum, const Module *within) {
    Table table = {.style = style, .within = within};
    table.columns = table_metrics(style->report, sum, table.metrics);
    View *view = view_object(parent, key);
    view_text(view, "kind", kind);
    view_flag(view, "has_change", style->baseline && table.columns);
    View *columns = view_list(view, "columns");
    for (size_t i = 0; i < table.columns; i++) {
        add_metric_names(view_object(columns, NULL), table.metrics[i], sum->unit);
    }
    table.rows = view_list(view, "rows");
    return table;
}

static View *add_row(const Table *table, const Module *module, const SourceFile *file) {
    const Links *links = &table->style->links;
    const char *name = module ? module->name : file->path;
    g_autofree char *url = NULL;
    if (!module && links->file) {
        url = links->file(file, links->user);
    } else if (module && links->module) {
        url = links->module(module, links->user);
    }
    View *row = view_object(table->rows, NULL);
    view_code(row, "name", name);
    view_code(row, "label", table_label(name, table->within));
    view_url(row, "url", url);

    Change change = change_of(table->style, module, file);
    View *cells = view_list(row, "cells");
    for (size_t i = 0; i < table->columns; i++) {
        add_figures(view_object(cells, NULL), table->style, &change, table->metrics[i]);
    }
    add_bar(row, table->style, table->columns ? change.after.of[table->metrics[0]] : (Count){0});
    return row;
}

void table_add_modules(View *parent, const char *key, const TableStyle *style,
                       const GPtrArray *modules, const Module *within) {
    Totals sum = {0};
    for (unsigned i = 0; i < modules->len; i++) {
        totals_add(&sum, &((const Module *)modules->pdata[i])->totals);
    }
    Table table = table_start(parent, key, style, "Module", &sum, within);
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < modules->len; i++) {
        const Module *module = module_folded(modules->pdata[i]);
        if (!g_hash_table_add(shown, (void *)module)) {
            continue;
        }
        char indent[MOST_INDENTS * sizeof INDENT] = "";
        for (const Module *above = module->parent; above; above = above->parent) {
            if (g_hash_table_contains(shown, above) &&
                strlen(indent) < MOST_INDENTS * strlen(INDENT)) {
                g_strlcat(indent, INDENT, sizeof indent);
            }
        }
        View *row = add_row(&table, module, NULL);
        view_markup(row, "indent", indent);
        view_number(row, "file_count", module->file_count);
    }
}

void table_add_files(View *parent, const char *key, const TableStyle *style, const GPtrArray *files,
                     const Module *within) {
    Totals sum = {0};
    for (unsigned i = 0; i < files->len; i++) {
        totals_add(&sum, &((const SourceFile *)files->pdata[i])->totals);
    }
    Table table = table_start(parent, key, style, "File", &sum, within);
    for (unsigned i = 0; i < files->len; i++) {
        add_row(&table, NULL, files->pdata[i]);
    }
}
