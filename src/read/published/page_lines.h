/* A published page as lines of text, whether it is HTML or a copy of what a browser showed. */
#pragma once

#include "read/reader.h"
#include "syntax/html.h"

/* Lines of plain text have no class and no marks. In them too, no-break spaces become spaces; the
 * bars of "a | b" become tabs, a word processor's dashes hyphens, and a terminal's colour codes go.
 */
bool page_read_lines(Reading *reading, HtmlLineHandler handler, void *user, GError **error);

/* For a bid: what `shows` says of the head, once its no-break spaces are spaces. */
bool page_head_shows(Text head, bool (*shows)(Text head));

/* Takes the next run of characters other than white space off `rest`. Empty at the end. */
Text page_next_word(Text *rest);
/* The same from the other end. */
Text page_last_word(Text *rest);

/* Always false. `missing` names what should have come, such as "its Totals row". */
bool page_fail_cut_off(Reading *reading, uint64_t line, const char *missing, GError **error);
