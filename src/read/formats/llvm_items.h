/* The arrays of numbers in llvm-cov's JSON, turned into a file's items. */
#pragma once

#include "read/json_reading.h"
#include "read/span.h"

/* A file's "segments" give its lines, by the rule of `llvm-cov show`. */
void llvm_read_segments(Json *json, Reading *reading, SpanBudget *budget, Lines *lines);

/* A file's "branches" are those written in it; its "expansions" have those of the macros it uses,
 * which count on the line of use. */
void llvm_read_branches(Json *json, Reading *reading, Points *branches);
void llvm_read_expansions(Json *json, Reading *reading, Points *branches);

/* Adds the code regions among a function's "regions", and returns the function's first line. */
uint32_t llvm_read_regions(Json *json, Reading *reading, Points *regions);
