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
 * range and lines. */
void llvm_read_regions(Json *json, Reading *reading, Function *function);
