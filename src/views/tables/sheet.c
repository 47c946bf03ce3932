#include "views/tables/sheet_private.h"

static const char *keep(Sheet *sheet, const char *text) {
    return text ? g_string_chunk_insert(sheet->texts, text) : NULL;
}

static void table_free(void *data) {
    SheetTable *table = data;
    g_array_unref(table->columns);
    g_array_unref(table->merits);
    g_array_unref(table->cells);
    g_free(table);
}

Sheet *sheet_new(const char *title) {
    Sheet *sheet = g_new0(Sheet, 1);
    sheet->tables = g_ptr_array_new_with_free_func(table_free);
    sheet->texts = g_string_chunk_new(4096);
    sheet->title = keep(sheet, title);
    return sheet;
}

void sheet_free(Sheet *sheet) {
    g_ptr_array_unref(sheet->tables);
    g_string_chunk_free(sheet->texts);
    g_free(sheet);
}

void sheet_subtitle(Sheet *sheet, const char *text, const char *name) {
    sheet->subtitle = keep(sheet, text);
    sheet->subtitle_name = keep(sheet, name);
}

void sheet_table(Sheet *sheet, const char *heading) {
    SheetTable *table = g_new(SheetTable, 1);
    *table = (SheetTable){.heading = keep(sheet, heading),
                          .columns = g_array_new(false, false, sizeof(SheetColumn)),
                          .merits = g_array_new(false, false, sizeof(double)),
                          .cells = g_array_new(false, false, sizeof(SheetCell))};
    g_ptr_array_add(sheet->tables, table);
}

static SheetTable *last_table(const Sheet *sheet) {
    return sheet->tables->pdata[sheet->tables->len - 1];
}

void sheet_column(Sheet *sheet, ColumnKind kind, const char *heading) {
    SheetColumn column = {kind, keep(sheet, heading)};
    g_array_append_val(last_table(sheet)->columns, column);
}

void sheet_row(Sheet *sheet, double merit) {
    g_array_append_val(last_table(sheet)->merits, merit);
}

void sheet_cell(Sheet *sheet, Tint tint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    SheetCell cell = {keep(sheet, text), tint};
    g_array_append_val(last_table(sheet)->cells, cell);
}

static void append_line(GString *out, Tint tint, const char *text, bool color) {
    g_autoptr(TerminalTable) line = terminal_table_new("l");
    terminal_table_add(line, tint, "%s", text);
    terminal_table_append(line, color, out);
}

static void append_table(GString *out, const SheetTable *table, bool color) {
    static const char letters[] = {[COLUMN_NAME] = 'L',
                                   [COLUMN_TEXT] = 'L',
                                   [COLUMN_FIGURE] = 'R',
                                   [COLUMN_FIGURE_BESIDE] = 'r'};
    const SheetColumn *columns = (const SheetColumn *)table->columns->data;
    g_autoptr(GString) layout = g_string_new(NULL);
    for (size_t i = 0; i < table->columns->len; i++) {
        g_string_append_c(layout, letters[columns[i].kind]);
    }
    g_autoptr(TerminalTable) shown = terminal_table_new(layout->str);
    for (size_t i = 0; i < table->columns->len; i++) {
        terminal_table_add(shown, TINT_DIM, "%s", columns[i].heading);
    }
    for (size_t i = 0; i < table->cells->len; i++) {
        const SheetCell *cell = &g_array_index(table->cells, SheetCell, i);
        terminal_table_add(shown, cell->tint, "%s", cell->text);
    }
    g_string_append_c(out, '\n');
    if (table->heading) {
        append_line(out, TINT_BOLD, table->heading, color);
    }
    terminal_table_append(shown, color, out);
}

void sheet_append_terminal(const Sheet *sheet, bool color, GString *out) {
    append_line(out, TINT_BOLD, sheet->title, color);
    if (sheet->subtitle) {
        g_autofree char *line = g_strconcat(sheet->subtitle, sheet->subtitle_name, NULL);
        append_line(out, TINT_PLAIN, line, color);
    }
    for (size_t i = 0; i < sheet->tables->len; i++) {
        const SheetTable *table = sheet->tables->pdata[i];
        if (table->merits->len) {
            append_table(out, table, color);
        }
    }
}
