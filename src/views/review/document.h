/* A title, some sentences and sections, built once and shown on a terminal or as Markdown. */
#pragma once

#include "views/tables/table.h"

typedef struct Document Document;

Document *document_new(const char *title);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* A line below the title: prose, then a name in code font, which may be NULL. */
void document_say(Document *document, const char *prose, const char *name);

/* Starts a section, whose `heading` may be NULL, and returns its table to fill. A section that gets
 * neither rows nor excerpts is not shown. */
Table *document_section(Document *document, const char *heading);
/* Takes the table in place of a new one. */
void document_add_table(Document *document, const char *heading, Table *table);
/* In Markdown, the sections from here on show only their headings until they are opened. */
void document_fold_rest(Document *document);

/* A piece of source. Its strings are not escaped. */
typedef struct {
    const char *place; /* in code font */
    const char *url;   /* may be NULL */
    const char *note;
    const char *code; /* lines that each start with a mark; may be empty */
} Excerpt;

/* Copies it into the last section. Where not all fit, the earliest stay. */
void document_excerpt(Document *document, Excerpt excerpt);

void document_append_terminal(const Document *document, bool color, GString *out);
/* At most `most_bytes`, given room for the title and a line that says how many rows are left out.
 * Every section may show the same number of rows or excerpts, chosen by merit. Where one
 * each is too much, the last sections go. */
void document_append_markdown(const Document *document, size_t most_bytes, GString *out);
