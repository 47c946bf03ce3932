/* An HTML page as the lines of text that a browser shows, streamed.
 *
 * A table row is a line with tabs between its cells, and a nested table breaks it. That is also
 * what copying from a browser gives, so one reader serves for a page and for its copy. A cut-off
 * page parses without complaint: the reader must check for its end. */
#pragma once

#include "syntax/source.h"

/* A link, or a span with a tooltip, that starts in the line. */
typedef struct {
    const char *href;  /* "" when it has none */
    const char *title; /* likewise */
    size_t start, end; /* the bytes of the line that it covers */
} HtmlMark;

/* Valid during the callback. */
typedef struct {
    Text text;              /* never blank; a no-break space is a space */
    uint64_t number;        /* of the input's line where the text starts */
    const char *cell_class; /* of the cell where the text starts, or "" */
    const HtmlMark *marks;
    size_t mark_count;
} HtmlLine;

typedef bool (*HtmlLineHandler)(const HtmlLine *line, void *user, GError **error);

/* Whether the head of an input is HTML with a table. */
bool html_has_table(Text head);

bool html_read_lines(Source *source, HtmlLineHandler handler, void *user, GError **error);
