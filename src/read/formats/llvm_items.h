/* The arrays of numbers in llvm-cov's JSON, turned into a file's branches and regions. */
#pragma once

#include "read/formats/llvm_lines.h"

typedef struct {
    Count outcomes;
    uint32_t outside_macros; /* branches, each of two outcomes */
} LlvmBranches;

/* Of "branches", only those outside macros are added. A file's "expansions" have the others, which
 * count on the line that uses the macro. */
LlvmBranches llvm_read_branches(Json *json, Reading *reading, Points *branches);
void llvm_read_expansions(Json *json, Reading *reading, Points *branches);

/* Adds the code regions among a function's "regions" to the record, and gives the function its
 * range and lines. Fills `uses`, a table of direct keys, with where its macros are used. */
void llvm_read_regions(Json *json, Reading *reading, Function *function, GHashTable *uses);

/* The line of the function's own text for `line` of its `file`, which is a macro unless 0. */
uint32_t llvm_line_in_function(GHashTable *uses, uint64_t file, uint32_t line);
