/* Summary JSON: the machine output, the published summary.json and the history snapshot. */
#pragma once

#include "model/report.h"

enum {
    SUMMARY_SCHEMA = 1
};

/* `extra_members` is NULL, or members to put after "schema", each followed by a comma.
 * Totals and modules precede files, so that a trend reads only the head of a snapshot. */
void summary_json_append(GString *out, const Report *report, const char *extra_members);

/* {"lines": {"hit": 1, "total": 2}, "functions": null, ...} */
void summary_json_append_totals(GString *out, const Totals *totals);
