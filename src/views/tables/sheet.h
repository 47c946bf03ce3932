/* A title and some tables, built once and shown on a terminal or as Markdown. */
#pragma once

#include "render/terminal/terminal.h"

typedef struct Sheet Sheet;

Sheet *sheet_new(const char *title);
void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

/* A line below the title: prose, then a name in code font. */
void sheet_subtitle(Sheet *sheet, const char *text, const char *name);

/* Starts a table, whose `heading` may be NULL. One that gets no rows is not shown. */
void sheet_table(Sheet *sheet, const char *heading);

typedef enum {
    COLUMN_NAME, /* in code font */
    COLUMN_TEXT,
    COLUMN_FIGURE,
    COLUMN_FIGURE_BESIDE, /* belongs with the column before */
} ColumnKind;

void sheet_column(Sheet *sheet, ColumnKind kind, const char *heading);

/* Starts a row. Where not all fit, those with the lowest `merit` stay, then the earliest. */
void sheet_row(Sheet *sheet, double merit);
/* Markdown shows red as bold. */
void sheet_cell(Sheet *sheet, Tint tint, const char *format, ...) G_GNUC_PRINTF(3, 4);

void sheet_append_terminal(const Sheet *sheet, bool color, GString *out);
/* At most `most_bytes`, given room for the title and a line that says how many rows are left out.
 */
void sheet_append_markdown(const Sheet *sheet, size_t most_bytes, GString *out);
