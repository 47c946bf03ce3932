/* The ```covleaf fences of a site's page. No I/O. */
#pragma once

#include "site/directives/splice.h"

/* Appends the Markdown for a fence's `content`, which starts on `line` of the document. */
typedef bool (*FenceExpander)(const Document *document, Text content, unsigned line, GString *out,
                              void *user, GError **error);

/* Appends the document, with each fence replaced. A fence inside other code is left alone. */
bool fences_expand(const Document *document, FenceExpander expand, void *user, GString *out,
                   GError **error);
