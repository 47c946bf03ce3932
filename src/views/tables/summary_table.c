#include "views/tables/summary_table.h"

#include "render/escape.h"
#include "render/terminal/terminal.h"

#include <inttypes.h>

typedef struct {
    const char *name;
    const char *short_name; /* without what the row above it already says */
    int depth;
    const Totals *totals;
} Row;

/* The measured metrics, the headline first. */
typedef struct {
    Metric metrics[METRIC_COUNT];
    size_t count;
} Columns;

static Columns columns_of(const Report *report) {
    Columns columns = {{report->headline}, 1};
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (metric != report->headline && report->totals.of[metric].total) {
            columns.metrics[columns.count++] = metric;
        }
    }
    return columns;
}

static void add_row(GArray *rows, const char *name, const Module *above, int depth,
                    const Totals *totals) {
    size_t size = above ? strlen(above->name) : 0;
    bool is_below = above && g_str_has_prefix(name, above->name) && name[size] == '/';
    Row row = {name, is_below && name[size + 1] ? name + size + 1 : name, depth, totals};
    g_array_append_val(rows, row);
}

static GArray *rows_of(const SummaryLook *look) {
    GArray *rows = g_array_new(false, false, sizeof(Row));
    g_autoptr(GHashTable) depths = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < look->modules->len; i++) {
        const Module *module = look->modules->pdata[i];
        const Module *above = module->parent;
        while (above && !g_hash_table_contains(depths, above)) {
            above = above->parent;
        }
        int depth = above ? GPOINTER_TO_INT(g_hash_table_lookup(depths, above)) + 1 : 0;
        g_hash_table_insert(depths, (void *)module, GINT_TO_POINTER(depth));
        add_row(rows, module->name, above, depth, &module->totals);
        for (guint j = 0; look->with_files && j < module->files->len; j++) {
            const SourceFile *file = module->files->pdata[j];
            add_row(rows, file->path, module, depth + 1, &file->totals);
        }
    }
    return rows;
}

static void add_figures(TerminalTable *table, const Totals *totals, Columns columns,
                        int precision) {
    for (size_t i = 0; i < columns.count; i++) {
        Count count = totals->of[columns.metrics[i]];
        terminal_table_add(table, tint_for(count, precision), "%s",
                           count_percent(count, precision).text);
        terminal_table_add(table, TINT_DIM, " %" PRIu64 "/%" PRIu64, count.hit, count.total);
    }
}

void summary_append_table(GString *out, const Report *report, const SummaryLook *look) {
    Columns columns = columns_of(report);
    g_autofree char *alignment = g_strndup("lRrRrRrRr", 1 + 2 * columns.count);
    g_autoptr(TerminalTable) table = terminal_table_new(alignment);
    terminal_table_add(table, TINT_BOLD, "Module");
    for (size_t i = 0; i < columns.count; i++) {
        terminal_table_add(table, TINT_BOLD, "%s",
                           metric_heading(columns.metrics[i], report->totals.unit));
        terminal_table_add(table, TINT_PLAIN, "%s", "");
    }
    terminal_table_rule(table);
    g_autoptr(GArray) rows = rows_of(look);
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        terminal_table_add(table, TINT_PLAIN, "%*s%s", 2 * row->depth, "", row->short_name);
        add_figures(table, row->totals, columns, look->precision);
    }
    terminal_table_rule(table);
    terminal_table_add(table, TINT_BOLD, "Total");
    add_figures(table, &report->totals, columns, look->precision);
    terminal_table_append(table, look->color, out);
    for (guint i = 0; i < report->unloaded->len; i++) {
        g_string_append(out, i ? "  " : "\nNo test loaded these files:\n  ");
        terminal_append_text(out, report->unloaded->pdata[i]);
        g_string_append_c(out, '\n');
    }
}

static void append_cells(GString *out, const Totals *totals, Columns columns, int precision,
                         const char *emphasis) {
    for (size_t i = 0; i < columns.count; i++) {
        Count count = totals->of[columns.metrics[i]];
        g_string_append_printf(out, " | %s%s%s", emphasis, count_percent(count, precision).text,
                               emphasis);
        if (count.total) {
            g_string_append_printf(out, " (%" PRIu64 "/%" PRIu64 ")", count.hit, count.total);
        }
    }
    g_string_append(out, " |\n");
}

void summary_append_markdown(GString *out, const Report *report, const SummaryLook *look) {
    Columns columns = columns_of(report);
    g_autoptr(GString) rule = g_string_new("| :--- |");
    g_string_append(out, "| Module |");
    for (size_t i = 0; i < columns.count; i++) {
        g_string_append_printf(out, " %s |",
                               metric_heading(columns.metrics[i], report->totals.unit));
        g_string_append(rule, " ---: |");
    }
    g_string_append_printf(out, "\n%s\n", rule->str);
    g_autoptr(GArray) rows = rows_of(look);
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        escape_markdown_code(g_string_append(out, "| "), row->name);
        append_cells(out, row->totals, columns, look->precision, "");
    }
    append_cells(g_string_append(out, "| **Total**"), &report->totals, columns, look->precision,
                 "**");
    for (guint i = 0; i < report->unloaded->len; i++) {
        g_string_append(out, i ? "- " : "\nNo test loaded these files:\n\n- ");
        escape_markdown_code(out, report->unloaded->pdata[i]);
        g_string_append_c(out, '\n');
    }
}
