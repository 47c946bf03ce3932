/* Which lines of a source file are code, and which of them make one statement. It knows comments,
 * strings and brackets, and no grammar. In doubt a line is code, and a statement of its own. */
#pragma once

#include "compare/patch/languages.h"

typedef struct Statements Statements;

/* Of a file in the checkout. One that cannot be read is all code. */
Statements *statements_read(const char *root, const char *path);
/* `language` may be NULL. */
Statements *statements_of_text(const Language *language, Text text);
void statements_free(Statements *statements);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Statements, statements_free)

typedef struct {
    uint32_t start; /* the first line of its statement */
    bool is_code;   /* neither blank nor only a comment */
    bool in_function;
} CodeLine;

CodeLine statements_line(const Statements *statements, uint32_t number);
/* 0 when the file could not be read. */
uint32_t statements_line_count(const Statements *statements);
/* Without its line ending; empty past the end. Borrowed. */
Text statements_text(const Statements *statements, uint32_t number);
