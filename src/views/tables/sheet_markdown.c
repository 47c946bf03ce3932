/* A sheet as Markdown within a size budget. Every table may show the same number of rows, its
 * worst, and that number is the largest that fits. */
#include "views/tables/sheet_private.h"

#include "render/escape.h"

static int by_merit(const void *first, const void *second, void *merits) {
    size_t a = *(const size_t *)first, b = *(const size_t *)second;
    double merit_a = ((const double *)merits)[a], merit_b = ((const double *)merits)[b];
    return merit_a != merit_b ? (merit_a < merit_b ? -1 : 1) : (a > b) - (a < b);
}

/* For each row, how many are worse. The caller frees it. */
static size_t *rank_rows(const SheetTable *table) {
    size_t count = table->merits->len;
    g_autofree size_t *order = g_new(size_t, count);
    for (size_t i = 0; i < count; i++) {
        order[i] = i;
    }
    g_qsort_with_data(order, (int)count, sizeof *order, by_merit, table->merits->data);
    size_t *ranks = g_new(size_t, count);
    for (size_t i = 0; i < count; i++) {
        ranks[order[i]] = i;
    }
    return ranks;
}

static void append_head(GString *out, const SheetTable *table) {
    const SheetColumn *columns = (const SheetColumn *)table->columns->data;
    if (table->heading) {
        g_string_append(out, "\n#### ");
        escape_markdown_text(out, table->heading);
        g_string_append_c(out, '\n');
    }
    g_string_append(out, "\n|");
    for (size_t i = 0; i < table->columns->len; i++) {
        g_string_append_printf(out, " %s |", columns[i].heading);
    }
    g_string_append(out, "\n|");
    for (size_t i = 0; i < table->columns->len; i++) {
        g_string_append(out, columns[i].kind >= COLUMN_FIGURE ? "--:|" : ":--|");
    }
    g_string_append_c(out, '\n');
}

static void append_row(GString *out, const SheetTable *table, size_t row) {
    for (size_t i = 0; i < table->columns->len; i++) {
        const SheetCell *cell =
            &g_array_index(table->cells, SheetCell, row * table->columns->len + i);
        bool is_name = g_array_index(table->columns, SheetColumn, i).kind == COLUMN_NAME;
        g_string_append(out, cell->tint == TINT_RED ? "| **" : "| ");
        (is_name ? escape_markdown_code : escape_markdown_text)(out, cell->text);
        g_string_append(out, cell->tint == TINT_RED ? "** " : " ");
    }
    g_string_append(out, "|\n");
}

static void append_titles(GString *out, const Sheet *sheet, bool with_subtitle) {
    g_string_append(out, "### ");
    escape_markdown_text(out, sheet->title);
    g_string_append_c(out, '\n');
    if (sheet->subtitle && with_subtitle) {
        g_string_append_printf(out, "\n%s", sheet->subtitle);
        escape_markdown_code(out, sheet->subtitle_name);
        g_string_append_c(out, '\n');
    }
}

/* Replaces `text`, and says whether it fits. */
static bool render(GString *text, const Sheet *sheet, const GPtrArray *ranks, size_t most_rows,
                   size_t most_bytes) {
    size_t left_out = 0;
    g_string_truncate(text, 0);
    append_titles(text, sheet, most_rows > 0);
    for (size_t i = 0; i < sheet->tables->len; i++) {
        const SheetTable *table = sheet->tables->pdata[i];
        const size_t *rank = ranks->pdata[i];
        size_t shown = MIN(table->merits->len, most_rows);
        left_out += table->merits->len - shown;
        if (shown) {
            append_head(text, table);
        }
        for (size_t row = 0; row < table->merits->len && text->len <= most_bytes; row++) {
            if (rank[row] < most_rows) {
                append_row(text, table, row);
            }
        }
    }
    if (left_out) {
        g_string_append_printf(text, "\n*%zu %s left out to fit the size limit.*\n", left_out,
                               left_out == 1 ? "row was" : "rows were");
    }
    return text->len <= most_bytes;
}

void sheet_append_markdown(const Sheet *sheet, size_t most_bytes, GString *out) {
    g_autoptr(GPtrArray) ranks = g_ptr_array_new_with_free_func(g_free);
    size_t too_many = 1;
    for (size_t i = 0; i < sheet->tables->len; i++) {
        const SheetTable *table = sheet->tables->pdata[i];
        g_ptr_array_add(ranks, rank_rows(table));
        too_many = MAX(too_many, table->merits->len);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    if (!render(text, sheet, ranks, too_many, most_bytes)) {
        size_t fitting = 0;
        while (fitting + 1 < too_many) {
            size_t rows = fitting + (too_many - fitting) / 2;
            *(render(text, sheet, ranks, rows, most_bytes) ? &fitting : &too_many) = rows;
        }
        render(text, sheet, ranks, fitting, SIZE_MAX);
    }
    g_string_append_len(out, text->str, (gssize)text->len);
}
