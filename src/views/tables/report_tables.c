#include "views/tables/report_tables.h"

#include "views/tables/table_variables.h"

size_t table_metrics(const Report *report, const Totals *totals, Metric metrics[METRIC_COUNT]) {
    size_t count = 0;
    Metric lead = report_lead_metric(report);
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

static Measured measured_by(const Report *report, const Totals *totals) {
    Measured metrics = {.unit = totals->unit};
    metrics.count = table_metrics(report, totals, metrics.of);
    return metrics;
}

void table_add(View *object, const TableStyle *style, const Table *table) {
    if (style->add_table) {
        style->add_table(object, "table", table, style->links.user);
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    table_append_markdown(table, text);
    view_markup(object, "table", g_strchomp(text->str));
}

static void add_bar(Table *table, const Links *links, Count count) {
    g_autofree char *image = links->bar && count.total ? links->bar(count, links->user) : NULL;
    table_bar(table, count, image);
}

static void add_change(Table *table, const TableStyle *style, const Change *change, Metric metric) {
    Count before, after;
    change_counts(change, metric, &before, &after);
    Cell *cell = table_change(table, before, after, style->precision);
    cell->text = change->is_new ? "new" : cell->text;
}

static Table *table_of_totals(const TableStyle *style, const Change *change,
                              const Measured *metrics) {
    Table *table = table_new();
    table_column(table, COLUMN_TEXT, "Metric");
    table_column(table, COLUMN_BAR, "Bar");
    table_column(table, COLUMN_FIGURE, "Coverage");
    table_column(table, COLUMN_FIGURE, "Hit/total");
    table_column(table, COLUMN_FIGURE, "Missed");
    if (style->baseline) {
        table_column(table, COLUMN_CHANGE, "Change");
    }
    for (size_t i = 0; i < metrics->count; i++) {
        Count count = change->after.of[metrics->of[i]];
        table_row(table);
        table_text(table, "%s", metric_heading(metrics->of[i], metrics->unit));
        add_bar(table, &style->links, count);
        table_percent(table, count, style->precision)->tone = TONE_STRONG;
        table_fraction(table, count);
        table_number(table, count_missed(count));
        if (style->baseline) {
            add_change(table, style, change, metrics->of[i]);
        }
    }
    return table;
}

void table_add_totals(View *parent, const char *key, const TableStyle *style, const Module *module,
                      const SourceFile *file) {
    Subject subject = subject_of(style, module, file);
    Measured metrics = measured_by(style->report, &subject.change.after);
    g_autoptr(Table) table = table_of_totals(style, &subject.change, &metrics);
    View *object = view_object(parent, key);
    table_add(object, style, table);
    variables_add_totals(object, style, &subject, &metrics);
}

static void add_name(Table *table, const TableStyle *style, const Subject *subject) {
    bool is_total = !subject->module && !subject->file;
    *table_row(table) = (Row){.depth = subject->depth, .is_total = is_total};
    g_autofree char *url = subject_url(subject, &style->links);
    table_link(table, subject->label, url)->tone = is_total ? TONE_STRONG : TONE_PLAIN;
}

static void add_row(Table *table, const TableStyle *style, const Subject *subject,
                    const Measured *metrics, bool with_bar) {
    add_name(table, style, subject);
    for (size_t i = 0; i < metrics->count; i++) {
        Count count = subject->change.after.of[metrics->of[i]];
        if (i == 0 && with_bar) {
            add_bar(table, &style->links, count);
        }
        table_share(table, count, style->precision);
        if (i == 0 && style->baseline) {
            add_change(table, style, &subject->change, metrics->of[i]);
        }
    }
}

static Table *table_of_list(const TableStyle *style, const char *kind, const GArray *subjects,
                            const Measured *metrics, bool with_bars) {
    Table *table = table_new();
    table_column(table, COLUMN_NAME, kind);
    for (size_t i = 0; i < metrics->count; i++) {
        if (i == 0 && with_bars) {
            table_column(table, COLUMN_BAR, "Bar");
        }
        table_column(table, COLUMN_SHARE, metric_heading(metrics->of[i], metrics->unit));
        if (i == 0 && style->baseline) {
            table_column(table, COLUMN_CHANGE, "Change");
        }
    }
    for (unsigned i = 0; i < subjects->len; i++) {
        add_row(table, style, &g_array_index(subjects, Subject, i), metrics, with_bars);
    }
    return table;
}

Table *table_of_summary(const TableStyle *style, const GPtrArray *modules, bool with_files,
                        bool short_names) {
    g_autoptr(GArray) subjects =
        subjects_of_modules(style, modules, (Nesting){NULL, with_files, short_names});
    Subject total = subject_of(style, NULL, NULL);
    g_array_append_val(subjects, total);
    Measured metrics = measured_by(style->report, &style->report->totals);
    return table_of_list(style, "Module", subjects, &metrics, false);
}

static Measured measured_by_any(const Report *report, const GArray *subjects) {
    Totals sum = {0};
    for (unsigned i = 0; i < subjects->len; i++) {
        totals_add(&sum, &g_array_index(subjects, Subject, i).change.after);
    }
    return measured_by(report, &sum);
}

static void add_list(View *object, const TableStyle *style, const char *kind,
                     const GArray *subjects) {
    Measured metrics = measured_by_any(style->report, subjects);
    g_autoptr(Table) table = table_of_list(style, kind, subjects, &metrics, true);
    table_add(object, style, table);
    variables_add_list(object, style, kind, subjects, &metrics);
}

void table_add_modules(View *parent, const char *key, const TableStyle *style,
                       const GPtrArray *modules, const Module *within) {
    g_autoptr(GArray) subjects = subjects_of_modules(style, modules, (Nesting){.within = within});
    add_list(view_object(parent, key), style, "Module", subjects);
}

void table_add_files(View *parent, const char *key, const TableStyle *style, const GPtrArray *files,
                     const Module *within) {
    g_autoptr(GArray) subjects = subjects_of_files(style, files, within);
    add_list(view_object(parent, key), style, "File", subjects);
}

void table_add_gaps(View *object, const TableStyle *style, const GPtrArray *files,
                    const Module *within, const Churn *churn) {
    g_autoptr(GArray) subjects = subjects_of_files(style, files, within);
    Measured metrics = measured_by_any(style->report, subjects);
    Metric lead = report_lead_metric(style->report);
    g_autofree char *missed = g_strconcat("Missed ", metric_label(lead, metrics.unit), NULL);
    g_autoptr(Table) table = table_new();
    table_column(table, COLUMN_NAME, "File");
    table_column(table, COLUMN_BAR, "Bar");
    table_column(table, COLUMN_SHARE, metric_heading(lead, metrics.unit));
    table_column(table, COLUMN_FIGURE, missed);
    if (churn->commits) {
        table_column(table, COLUMN_FIGURE, "Recent commits");
    }
    for (unsigned i = 0; i < subjects->len; i++) {
        const Subject *subject = &g_array_index(subjects, Subject, i);
        Count count = subject->change.after.of[lead];
        add_name(table, style, subject);
        add_bar(table, &style->links, count);
        table_share(table, count, style->precision);
        table_number(table, count_missed(count));
        if (churn->commits) {
            table_number(table, churn_of(churn, subject->file));
        }
    }
    table_add(object, style, table);
    variables_add_list(object, style, "File", subjects, &metrics);
}
