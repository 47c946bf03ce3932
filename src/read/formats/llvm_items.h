/* The arrays of numbers in llvm-cov's JSON, turned into a file's items. */
#pragma once

#include "model/span.h"
#include "read/json_reading.h"

/* A file's "segments" give its lines, by the rule of `llvm-cov show`. */
void llvm_read_segments(Json *json, Reading *reading, SpanBudget *budget, Lines *lines);

/* Of "branches", only those outside macros are taken. A file's "expansions" have the others, which
 * count on the line that uses the macro. */
void llvm_read_branches(Json *json, Reading *reading, Points *branches);
void llvm_read_expansions(Json *json, Reading *reading, Points *branches);

/* Adds the code regions among a function's "regions", and returns the function's first line. */
uint32_t llvm_read_regions(Json *json, Reading *reading, Points *regions);
