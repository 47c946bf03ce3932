#include "views/tables/sheet.h"

#include "render/escape.h"

typedef struct {
    char *heading;
    Table *table;
} Section;

struct Sheet {
    char *title, *subtitle, *subtitle_name;
    GArray *sections;
};

static void section_clear(void *item) {
    Section *section = item;
    g_free(section->heading);
    table_free(section->table);
}

Sheet *sheet_new(const char *title) {
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){g_strdup(title), .sections = g_array_new(false, false, sizeof(Section))};
    g_array_set_clear_func(sheet->sections, section_clear);
    return sheet;
}

void sheet_free(Sheet *sheet) {
    g_array_unref(sheet->sections);
    g_free(sheet->title);
    g_free(sheet->subtitle);
    g_free(sheet->subtitle_name);
    g_free(sheet);
}

void sheet_subtitle(Sheet *sheet, const char *text, const char *name) {
    sheet->subtitle = g_strdup(text);
    sheet->subtitle_name = g_strdup(name);
}

Table *sheet_add(Sheet *sheet, const char *heading, Table *table) {
    g_array_append_vals(sheet->sections, &(Section){g_strdup(heading), table}, 1);
    return table;
}

static const Section *section_at(const Sheet *sheet, size_t index) {
    return &g_array_index(sheet->sections, Section, index);
}

static void append_line(GString *out, Tint tint, const char *text, bool color) {
    g_autoptr(TerminalTable) line = terminal_table_new("l");
    terminal_table_add(line, tint, "%s", text);
    terminal_table_append(line, color, out);
}

void sheet_append_terminal(const Sheet *sheet, bool color, GString *out) {
    append_line(out, TINT_BOLD, sheet->title, color);
    if (sheet->subtitle) {
        g_autofree char *line = g_strconcat(sheet->subtitle, sheet->subtitle_name, NULL);
        append_line(out, TINT_PLAIN, line, color);
    }
    for (size_t i = 0; i < sheet->sections->len; i++) {
        const Section *section = section_at(sheet, i);
        if (!section->table->rows->len) {
            continue;
        }
        g_string_append_c(out, '\n');
        if (section->heading) {
            append_line(out, TINT_BOLD, section->heading, color);
        }
        table_append_terminal(section->table, color, out);
    }
}

static int by_merit(const void *first, const void *second, void *table) {
    double a = table_row_at(table, *(const size_t *)first)->merit;
    double b = table_row_at(table, *(const size_t *)second)->merit;
    return (a > b) - (a < b);
}

/* The numbers of the rows, from the one that most deserves to stay. GLib's sort is stable. */
static GArray *rank_rows(const Table *table) {
    GArray *order = g_array_new(false, false, sizeof(size_t));
    for (size_t i = 0; i < table->rows->len; i++) {
        g_array_append_val(order, i);
    }
    g_array_sort_with_data(order, by_merit, (void *)table);
    return order;
}

static void append_section(GString *out, const Section *section, const GArray *order, size_t rows) {
    if (section->heading) {
        escape_markdown_text(g_string_append(out, "\n#### "), section->heading);
        g_string_append_c(out, '\n');
    }
    g_autofree bool *shown = g_new0(bool, order->len);
    for (size_t i = 0; i < rows; i++) {
        shown[g_array_index(order, size_t, i)] = true;
    }
    table_append_markdown_rows(section->table, shown, g_string_append_c(out, '\n'));
}

/* Replaces `text`, and returns its size. */
static size_t render(GString *text, const Sheet *sheet, const GPtrArray *orders, size_t most_rows) {
    escape_markdown_text(g_string_assign(text, "### "), sheet->title);
    g_string_append_c(text, '\n');
    if (sheet->subtitle && most_rows) {
        g_string_append_printf(text, "\n%s", sheet->subtitle);
        escape_markdown_code(text, sheet->subtitle_name);
        g_string_append_c(text, '\n');
    }
    size_t left_out = 0;
    for (size_t i = 0; i < orders->len; i++) {
        const GArray *order = orders->pdata[i];
        size_t rows = MIN(order->len, most_rows);
        left_out += order->len - rows;
        if (rows) {
            append_section(text, section_at(sheet, i), order, rows);
        }
    }
    if (left_out) {
        g_string_append_printf(text, "\n*%zu %s left out to fit the size limit.*\n", left_out,
                               left_out == 1 ? "row was" : "rows were");
    }
    return text->len;
}

void sheet_append_markdown(const Sheet *sheet, size_t most_bytes, GString *out) {
    g_autoptr(GPtrArray) orders = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    size_t too_many = 1;
    for (size_t i = 0; i < sheet->sections->len; i++) {
        const Table *table = section_at(sheet, i)->table;
        g_ptr_array_add(orders, rank_rows(table));
        too_many = MAX(too_many, table->rows->len);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    if (render(text, sheet, orders, too_many) > most_bytes) {
        size_t fitting = 0;
        while (fitting + 1 < too_many) {
            size_t rows = fitting + (too_many - fitting) / 2;
            if (render(text, sheet, orders, rows) <= most_bytes) {
                fitting = rows;
            } else {
                too_many = rows;
            }
        }
        render(text, sheet, orders, fitting);
    }
    g_string_append_len(out, text->str, (gssize)text->len);
}

static Table *last_table(const Sheet *sheet) {
    return section_at(sheet, sheet->sections->len - 1)->table;
}

void sheet_table(Sheet *sheet, const char *heading) {
    sheet_add(sheet, heading, table_new());
}

void sheet_column(Sheet *sheet, ColumnKind kind, const char *heading) {
    table_column(last_table(sheet), kind, heading);
}

void sheet_row(Sheet *sheet, double merit) {
    table_row(last_table(sheet))->merit = merit;
}

void sheet_cell(Sheet *sheet, Tint tint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    table_text(last_table(sheet), "%s", text)->tone = tint == TINT_RED     ? TONE_BAD
                                                      : tint == TINT_GREEN ? TONE_GOOD
                                                                           : TONE_PLAIN;
}
