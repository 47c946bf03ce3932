/* A title and some tables, built once and shown on a terminal or as Markdown. */
#pragma once

#include "render/terminal/terminal.h"
#include "views/tables/table.h"

typedef struct Sheet Sheet;

Sheet *sheet_new(const char *title);
void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

/* A line below the title: prose, then a name in code font. */
void sheet_subtitle(Sheet *sheet, const char *text, const char *name);

/* Takes the table and returns it. `heading` may be NULL. One that gets no rows is not shown. */
Table *sheet_add(Sheet *sheet, const char *heading, Table *table);

void sheet_append_terminal(const Sheet *sheet, bool color, GString *out);
/* At most `most_bytes`, given room for the title and a line that says how many rows are left out.
 * Every table may show the same number of rows, chosen by merit. */
void sheet_append_markdown(const Sheet *sheet, size_t most_bytes, GString *out);

/* The older way to fill a sheet, which sheet_add replaces. */
#define COLUMN_FIGURE_BESIDE COLUMN_FIGURE
void sheet_table(Sheet *sheet, const char *heading);
void sheet_column(Sheet *sheet, ColumnKind kind, const char *heading);
void sheet_row(Sheet *sheet, double merit);
void sheet_cell(Sheet *sheet, Tint tint, const char *format, ...) G_GNUC_PRINTF(3, 4);
