/* Why coverage moved, in words: for the digest, the overview and the review. */
#pragma once

#include "compare/diff/causes.h"
#include "syntax/json_write.h"
#include "views/tables/report_tables.h"

/* What follows the cause's name in a sentence: "lost tests for 40 lines". The caller frees it. */
char *cause_phrase(const Causes *causes, const Cause *cause);

/* A row for each cause and one for those left out, so that the effects add up. It has no rows when
 * there is no cause worth one. */
Table *table_of_causes(const Causes *causes);

/* Adds an object under `key` that has `table`. It is false where the table has no rows. */
void causes_add(View *parent, const char *key, const TableStyle *style, const Causes *causes);

/* {"rows": [{"kind", "name", "is_module", "count", "effect"}], "more": N, "more_effect": X} */
void json_put_causes(JsonWriter *json, const char *key, const Causes *causes);
