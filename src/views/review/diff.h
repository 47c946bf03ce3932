/* What `diff` and `check` print. */
#pragma once

#include "compare/diff/comparison.h"
#include "compare/gates/gate.h"
#include "history/base.h"
#include "views/tables/sheet.h"

/* It has a base and its comparison, a patch, or both. */
typedef struct {
    const Base *base;
    const Comparison *comparison;
    const PatchCoverage *patch;
    int precision;
} Diff;

Sheet *diff_sheet(const Diff *diff);
void diff_append_json(GString *out, const Diff *diff);

/* Of judged Gates. `patch` may be NULL. */
Sheet *check_sheet(const GPtrArray *gates, const PatchCoverage *patch, int precision);
void check_append_json(GString *out, const GPtrArray *gates, const PatchCoverage *patch);
