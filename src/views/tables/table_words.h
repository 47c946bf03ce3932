/* The words in tables, which parts/words.txt lets a user change. A cell keeps its meaning, and so
 * its style, whatever it says. */
#pragma once

#include "render/template/templates.h"
#include "views/tables/table.h"

/* Each phrase by its key. The caller frees the table. */
GHashTable *table_words_read(const Templates *templates, GError **error);

/* Rewords the headings, the notes and all cells but names. */
void table_reword(Table *table, GHashTable *words);
