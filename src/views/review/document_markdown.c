/* A document as Markdown within a size budget. */
#include "views/review/document_private.h"

#include "render/escape.h"

enum {
    OPEN_EXCERPTS = 5 /* in each section; the rest are folded, to keep a comment short */
};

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

static void append_rows(GString *out, const Table *table, const GArray *order, size_t count) {
    g_autofree bool *shown = g_new0(bool, order->len);
    for (size_t i = 0; i < count; i++) {
        shown[g_array_index(order, size_t, i)] = true;
    }
    table_append_markdown_rows(table, shown, g_string_append_c(out, '\n'));
}

/* No line of the code can end the fence, since each has its mark and number before it. */
static void append_excerpt(GString *out, const Excerpt *excerpt) {
    escape_markdown_code(g_string_append(out, excerpt->url ? "\n[" : "\n"), excerpt->place);
    if (excerpt->url) {
        escape_url(g_string_append(out, "]("), excerpt->url);
        g_string_append_c(out, ')');
    }
    escape_markdown_text(g_string_append_c(out, ' '), excerpt->note);
    g_string_append_c(out, '\n');
    if (*excerpt->code) {
        g_string_append_printf(out, "\n```diff\n%s```\n", excerpt->code);
    }
}

static void append_excerpts(GString *out, const GArray *excerpts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i == OPEN_EXCERPTS) {
            g_string_append_printf(out, "\n<details><summary>%zu more</summary>\n", count - i);
        }
        append_excerpt(out, &g_array_index(excerpts, Excerpt, i));
    }
    g_string_append(out, count > OPEN_EXCERPTS ? "\n</details>\n" : "");
}

static void append_section(GString *out, const Section *section, const GArray *order,
                           size_t count) {
    if (section->is_folded) {
        escape_html(g_string_append(out, "\n<details><summary>"), section->heading);
        g_string_append_printf(out, " (%zu)</summary>\n", section_size(section));
    } else if (section->heading) {
        escape_markdown_text(g_string_append(out, "\n#### "), section->heading);
        g_string_append_c(out, '\n');
    }
    if (section->excerpts->len) {
        append_excerpts(out, section->excerpts, count);
    } else {
        append_rows(out, section->table, order, count);
    }
    g_string_append(out, section->is_folded ? "\n</details>\n" : "");
}

typedef struct {
    size_t sections, rows_each;
} Room;

/* Replaces `text`, and returns its size. */
static size_t render(GString *text, const Document *document, const GPtrArray *orders, Room room) {
    escape_markdown_text(g_string_assign(text, "### "), document->title);
    g_string_append_c(text, '\n');
    for (size_t i = 0; room.sections && i < document->sentences->len; i++) {
        Sentence sentence = g_array_index(document->sentences, Sentence, i);
        escape_markdown_text(g_string_append_c(text, '\n'), sentence.prose);
        if (sentence.name) {
            escape_markdown_code(g_string_append_c(text, ' '), sentence.name);
        }
        g_string_append_c(text, '\n');
    }
    size_t left_out = 0;
    for (size_t i = 0; i < orders->len; i++) {
        const Section *section = document_section_at(document, i);
        size_t count = i < room.sections ? MIN(section_size(section), room.rows_each) : 0;
        left_out += section_size(section) - count;
        if (count) {
            append_section(text, section, orders->pdata[i], count);
        }
    }
    if (left_out) {
        g_string_append_printf(text, "\n*%zu %s left out to fit the size limit.*\n", left_out,
                               left_out == 1 ? "row was" : "rows were");
    }
    return text->len;
}

void document_append_markdown(const Document *document, size_t most_bytes, GString *out) {
    g_autoptr(GPtrArray) orders = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    size_t too_many = 1;
    for (size_t i = 0; i < document->sections->len; i++) {
        const Section *section = document_section_at(document, i);
        g_ptr_array_add(orders, rank_rows(section->table));
        too_many = MAX(too_many, section_size(section));
    }
    /* A row takes more than one byte, so no more than this can fit. */
    too_many = MIN(too_many, most_bytes);
    g_autoptr(GString) text = g_string_new(NULL);
    Room room = {orders->len, too_many};
    if (render(text, document, orders, room) > most_bytes) {
        size_t fitting = 1;
        while (fitting + 1 < too_many) {
            room.rows_each = fitting + (too_many - fitting) / 2;
            if (render(text, document, orders, room) <= most_bytes) {
                fitting = room.rows_each;
            } else {
                too_many = room.rows_each;
            }
        }
        room.rows_each = fitting;
        while (render(text, document, orders, room) > most_bytes && room.sections) {
            room.sections--;
        }
    }
    g_string_append_len(out, text->str, (gssize)text->len);
}
