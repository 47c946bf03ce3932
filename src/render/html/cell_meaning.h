/* What a cell means in a table that a template spelled out in Markdown. It is known by the
 * variables that the template looked up while it printed the cell, so the words may be in any
 * language. */
#pragma once

#include <glib.h>

/* "rose", "fell", "never", "instantiation", "totals", "bars" or NULL, for the cell that was printed
 * from offset `start` up to `end`. `trace` holds the template's MustacheLookups. */
const char *cell_meaning(const GArray *trace, size_t start, size_t end);
