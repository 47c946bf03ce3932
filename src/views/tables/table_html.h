/* A table as the standalone site shows it. docs/reference/templates.md lists its classes. */
#pragma once

#include "views/tables/table.h"

/* `class` is the table's: "totals" for one that is shown as cards, otherwise "data". */
void table_append_html(const Table *table, const char *class, GString *out);
