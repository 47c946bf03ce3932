#include "views/review/sections.h"

#include "model/suite.h"

void add_carried_sentences(Document *document, const Review *review) {
    for (size_t i = 0; i < review->report->suites->len; i++) {
        const Suite *suite = review->report->suites->pdata[i];
        if (suite->is_carried) {
            g_autofree char *prose = g_strdup_printf(
                "The suite %s did not run, and is carried forward from", suite->name);
            g_autofree char *origin = commit_describe(suite->carried_commit, suite->carried_date);
            document_say(document, prose, origin);
        }
    }
}

void add_suites(Document *document, const Review *review) {
    const Comparison *comparison = review->comparison;
    if (!comparison) {
        return;
    }
    int precision = review->project->precision;
    Table *table = document_section(document, "Suites");
    table_column(table, COLUMN_NAME, "Suite");
    table_column(table, COLUMN_FIGURE, "Base");
    table_column(table, COLUMN_FIGURE, "Now");
    table_column(table, COLUMN_CHANGE, "Change");
    table_column(table, COLUMN_FIGURE, "Covered");
    table_column(table, COLUMN_TEXT, "Data");
    for (size_t i = 0; i < comparison->suites->len; i++) {
        const Change *change = &g_array_index(comparison->suites, Change, i);
        const Suite *suite = report_find_suite(review->report, change->name, NULL);
        Count before, after;
        change_counts(change, suite ? suite->report->headline : comparison->metric, &before,
                      &after);
        table_row(table)->merit = change_points(change, comparison->metric);
        table_text(table, "%s", change->name);
        table_percent(table, before, precision);
        table_percent(table, after, precision);
        table_change(table, before, after, precision);
        table_fraction(table, after);
        table_text(table, "%s",
                   !suite              ? "none"
                   : suite->is_carried ? "carried forward"
                                       : "this run");
    }
}
