/* Summary JSON: the machine output, the published summary.json and the history snapshot. */
#pragma once

#include "model/report.h"
#include "syntax/json_write.h"

enum {
    SUMMARY_SCHEMA = 1
};

void summary_json_append(GString *out, const Report *report, const char *extra_members);

/* The same in two steps, between which a snapshot puts members of its own. Totals and modules
 * precede files, so that a trend reads only the head of a snapshot. */
void summary_json_begin(JsonWriter *json);
void summary_json_end(JsonWriter *json, const Report *report);

/* {"hit": 1, "total": 2}, or null when it was not measured. */
void json_put_count(JsonWriter *json, const char *key, Count count);
/* {"lines": {"hit": 1, "total": 2}, "functions": null, ...}, or null for NULL. */
void json_put_totals(JsonWriter *json, const char *key, const Totals *totals);
