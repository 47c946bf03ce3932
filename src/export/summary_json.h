/* Summary JSON: the machine output, the published summary.json and the history snapshot. */
#pragma once

#include "model/suite.h"
#include "syntax/json_write.h"

#define SUMMARY_FORMAT "summary"

enum {
    SUMMARY_SCHEMA = 1
};

void summary_json_append(GString *out, const Report *report);

/* The same in two steps, between which a snapshot puts members of its own. Totals and modules
 * precede files, so that a trend reads only the head of a snapshot. */
void summary_json_begin(JsonWriter *json);
void summary_json_end(JsonWriter *json, const Report *report);

/* The summary with every item of every file and suite, so that reading it gives the same report. */
void lossless_json_append(GString *out, const Report *report);

/* "carried_from": {"commit": ..., "date": ...}, or null for a suite that ran. */
void json_put_carried_from(JsonWriter *json, const Suite *suite);
/* {"hit": 1, "total": 2}, or null when it was not measured. */
void json_put_count(JsonWriter *json, const char *key, Count count);
/* {"lines": {"hit": 1, "total": 2}, "functions": null, ...}, or null for NULL. */
void json_put_totals(JsonWriter *json, const char *key, const Totals *totals);
