/* The syntax colours of the standalone site: a script for each language, made of Prism's parts. */
#pragma once

#include <glib.h>

typedef struct Grammar Grammar;

/* By the file's ending. NULL for a language without colours. */
const Grammar *grammar_find(const char *path);

/* Prism's name for it. */
const char *grammar_language(const Grammar *grammar);
/* Of its script, in the output. The caller frees it. */
char *grammar_path(const Grammar *grammar);
void grammar_append_script(const Grammar *grammar, GString *out);
