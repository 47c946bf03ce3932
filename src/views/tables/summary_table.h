/* The module table of `covleaf summary`, for a terminal and as Markdown. */
#pragma once

#include "model/report.h"

typedef struct {
    const GPtrArray *modules; /* each after its parent */
    bool with_files;
    int precision;
    bool color;
} SummaryLook;

void summary_append_table(GString *out, const Report *report, const SummaryLook *look);
void summary_append_markdown(GString *out, const Report *report, const SummaryLook *look);
