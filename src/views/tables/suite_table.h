/* Each suite's figures for the project, a module or a file. Suites that measured none of it are
 * left out. Safe on any thread. */
#pragma once

#include "views/tables/report_tables.h"

/* With the lines that each suite alone covers, and what was carried forward from when. */
Table *table_of_suites(const TableStyle *style, const Module *module, const SourceFile *file,
                       bool with_bars);

/* For parts/suites.md: adds `suites`, unless the project has none. */
void table_add_suites(View *parent, const TableStyle *style, const Module *module,
                      const SourceFile *file);

/* For parts/carried.md: adds the list `carried`, of one suite or, for NULL, of all. */
void view_add_carried(View *parent, const Report *report, const char *suite);
