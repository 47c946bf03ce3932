/* covleaf's own summary JSON: the machine output, a site's summary.json or a history snapshot.
 * Only the files are read, since modules and totals are their sums. */
#include "export/summary_json.h"
#include "read/json_reading.h"
#include "read/summary_totals.h"

#include <inttypes.h>

typedef struct {
    char *path;
    char *module;
    Totals totals;
} Row;

static void row_clear(void *item) {
    Row *row = item;
    g_free(row->path);
    g_free(row->module);
}

static Row read_row(Json *json) {
    Row row = {0};
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (json_key_is(json, "path")) {
            json_copy(json, &row.path);
        } else if (json_key_is(json, "module")) {
            json_copy(json, &row.module);
        } else if (json_key_is(json, "totals")) {
            summary_read_totals(json, &row.totals);
        }
    }
    json_require(json, row.path, "path");
    return row;
}

static void commit_row(Json *json, Reading *reading, const Row *row, bool statements_headline) {
    Record *record = &reading->record;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (row->totals.of[metric].total) {
            record_state(record, metric, row->totals.of[metric]);
        }
    }
    record->unit = row->totals.unit;
    record->module = row->module;
    record->statements_headline = statements_headline;
    record->scope = row->path && g_str_has_suffix(row->path, "/") ? SCOPE_DIRECTORY : SCOPE_FILE;
    json_commit(json, reading, row->path);
}

static void check_schema(Json *json) {
    uint64_t schema = json_whole(json);
    if (schema > SUMMARY_SCHEMA) {
        json_fail(json,
                  "this summary has schema %" PRIu64 ", and this covleaf reads up to schema %d; "
                  "upgrade covleaf",
                  schema, SUMMARY_SCHEMA);
    }
}

static void read_document(Json *json, Reading *reading) {
    /* Rows wait for the headline, which follows them once keys are sorted. */
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(Row));
    g_array_set_clear_func(rows, row_clear);
    bool statements_headline = false;
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (json_key_is(json, "schema")) {
            check_schema(json);
        } else if (json_key_is(json, "headline")) {
            statements_headline = text_is(json_text(json), "statements");
        } else if (json_key_is(json, "files")) {
            for (JsonLoop files = json_array(json); json_next(&files);) {
                Row row = read_row(json);
                g_array_append_val(rows, row);
            }
        }
    }
    for (size_t i = 0; i < rows->len; i++) {
        commit_row(json, reading, &g_array_index(rows, Row, i), statements_headline);
    }
}

static bool read_summary(Reading *reading, GError **error) {
    return json_read_documents(reading, read_document, error);
}

static Bid bid(Text head) {
    if (json_head_has(head, "schema") && json_head_has(head, "totals.lines")) {
        return BID_CERTAIN;
    }
    return json_head_has(head, "files.*.totals.lines.hit") ? BID_LIKELY : BID_NONE;
}

const Reader reader_summary = {
    .format = {.name = "summary"},
    .description = "covleaf summary JSON",
    .paths = PATHS_RESOLVED,
    .richness = 10,
    .bid = bid,
    .read = read_summary,
};
