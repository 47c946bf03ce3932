#include "read/published/page_table.h"

#include "base/path.h"
#include "read/published/page_figures.h"

#include <inttypes.h>

static const struct {
    const char *start;
    Metric metric;
} headings[] = {
    {"Line", METRIC_LINES},     {"Function", METRIC_FUNCTIONS}, {"Branch", METRIC_BRANCHES},
    {"Region", METRIC_REGIONS}, {"Inst", COLUMN_UNUSED},        {"MC/DC", METRIC_CONDITIONS},
};

void page_row_clear(PageRow *row) {
    g_free(row->name);
    g_free(row->cell_class);
    g_free(row->href);
    *row = (PageRow){0};
}

void page_table_clear(PageTable *table) {
    page_row_clear(&table->row);
    *table = (PageTable){0};
}

void page_table_add_column(PageTable *table, Text word) {
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++) {
        if (text_starts_with(word, headings[i].start) && table->column_count < MOST_COLUMNS) {
            table->columns[table->column_count++] = headings[i].metric;
        }
    }
}

void page_table_start(PageTable *table, Text heading) {
    page_table_clear(table);
    for (Text word; (word = page_next_word(&heading)).size;) {
        page_table_add_column(table, word);
    }
}

static void start_row(PageRow *row, const HtmlLine *line, Text name, Text figures) {
    page_row_clear(row);
    Text between = {name.bytes + name.size, (size_t)(figures.bytes - name.bytes) - name.size};
    text_cut(&between, '\t');
    *row = (PageRow){.name = text_copy(name),
                     .line = line->number,
                     .cell_class = g_strdup(line->cell_class),
                     .href = g_strdup(line->mark_count ? line->marks[0].href : ""),
                     .has_gap = !figures.size || text_contains(between, "\t")};
}

bool page_table_take(PageTable *table, Reading *reading, const HtmlLine *line, bool *complete,
                     GError **error) {
    PageRow *row = &table->row;
    Text name;
    Text figures;
    figures_split(line->text, &name, &figures);
    if (name.size) {
        start_row(row, line, name, figures);
    }
    *complete = false;
    while (row->name && row->filled < table->column_count && text_trim(figures).size) {
        if (!figures_take_rated(&figures, &row->cells[row->filled++])) {
            return fail_at(error, source_name(reading->source), line->number,
                           "the figures for \"%.200s\" are cut off or contradict each other; "
                           "save or copy the page again",
                           row->name);
        }
        *complete = row->filled == table->column_count;
    }
    return true;
}

Totals page_table_totals(const PageTable *table, const PageRow *row) {
    Totals totals = {0};
    for (size_t i = 0; i < table->column_count; i++) {
        if (table->columns[i] != COLUMN_UNUSED) {
            totals.of[table->columns[i]] = row->cells[i];
        }
    }
    return totals;
}

bool page_table_commit(PageTable *table, Reading *reading, const char *directory,
                       const PageRow *row, Scope scope, GError **error) {
    Totals totals = page_table_totals(table, row);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        table->sum.of[metric] = count_add(table->sum.of[metric], totals.of[metric]);
        if (totals.of[metric].total) {
            record_state(&reading->record, metric, totals.of[metric]);
        }
    }
    reading->record.unit = totals.of[METRIC_REGIONS].total ? UNIT_REGIONS : UNIT_NONE;
    reading->record.scope = scope;
    g_autofree char *path = path_join(*directory ? directory : ".", row->name);
    return reading_commit(reading, text_of(path), row->line, error);
}

bool page_table_check(const PageTable *table, Reading *reading, const Totals *expected,
                      const char *what, uint64_t line, GError **error) {
    for (size_t i = 0; i < table->column_count; i++) {
        Metric metric = table->columns[i];
        if (metric == COLUMN_UNUSED) {
            continue;
        }
        Count sum = table->sum.of[metric];
        Count stated = expected->of[metric];
        if (!count_equal(sum, stated)) {
            return fail_at(error, source_name(reading->source), line,
                           "the rows add up to %" PRIu64 "/%" PRIu64 " %s, but %s says %" PRIu64
                           "/%" PRIu64 ", so the table is cut off or altered; save or copy all "
                           "of it",
                           sum.hit, sum.total, metric_key(metric), what, stated.hit, stated.total);
        }
    }
    return true;
}
