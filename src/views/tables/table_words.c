#include "views/tables/table_words.h"

#define WORDS_TEMPLATE "parts/words.txt"

GHashTable *table_words_read(const Templates *templates, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (!templates_render(templates, WORDS_TEMPLATE, NULL, text, error)) {
        return NULL;
    }
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (Text rest = {text->str, text->len}; rest.size;) {
        Text phrase = text_trim(text_cut(&rest, '\n'));
        Text key = text_trim(text_cut(&phrase, '='));
        phrase = text_trim(phrase);
        if (key.size && !phrase.size) {
            error_set(error, WORDS_TEMPLATE, 0, "\"%.*s\" has no words; write KEY = WORDS",
                      (int)MIN(key.size, 80), key.bytes);
            return NULL;
        }
        if (key.size) {
            g_hash_table_insert(words, text_copy(key), text_copy(phrase));
        }
    }
    return g_steal_pointer(&words);
}

#define NUMBER_CHARACTERS G_CSET_DIGITS "-"

/* "n_of_n_called" for "3 of 5 called". A date counts as one number. */
static void make_key(GString *key, const char *text) {
    g_string_truncate(key, 0);
    for (const char *at = text; *at; at++) {
        if (g_ascii_isdigit(*at)) {
            g_string_append_c(key, 'n');
            at += strspn(at, NUMBER_CHARACTERS) - 1;
        } else if (*at != '(' && *at != ')') {
            g_string_append_c(key, g_ascii_isalpha(*at) ? g_ascii_tolower(*at) : '_');
        }
    }
}

/* strpbrk would first build a table of the letters, for every cell. */
static bool has_letter(const char *text) {
    while (*text && !g_ascii_isalpha(*text)) {
        text++;
    }
    return *text;
}

static const char *reworded(Table *table, GHashTable *words, const char *text, GString *scratch) {
    if (!text || !has_letter(text)) {
        return text;
    }
    make_key(scratch, text);
    const char *phrase = g_hash_table_lookup(words, scratch->str);
    if (!phrase) {
        return text;
    }
    g_string_truncate(scratch, 0);
    for (; *phrase; phrase++) {
        const char *number = *phrase == '#' ? strpbrk(text, G_CSET_DIGITS) : NULL;
        if (number) {
            text = number + strspn(number, NUMBER_CHARACTERS);
            g_string_append_len(scratch, number, text - number);
        } else {
            g_string_append_c(scratch, *phrase);
        }
    }
    return table_keep(table, scratch->str);
}

void table_reword(Table *table, GHashTable *words) {
    g_autoptr(GString) scratch = g_string_new(NULL);
    for (guint i = 0; i < table->columns->len; i++) {
        Column *column = &g_array_index(table->columns, Column, i);
        column->heading = reworded(table, words, column->heading, scratch);
    }
    for (guint i = 0; table->columns->len && i < table->cells->len; i++) {
        Cell *cell = &g_array_index(table->cells, Cell, i);
        cell->note = reworded(table, words, cell->note, scratch);
        if (table_column_at(table, i % table->columns->len)->kind != COLUMN_NAME) {
            cell->text = reworded(table, words, cell->text, scratch);
        }
    }
}
