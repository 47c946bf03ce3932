/* SimpleCov's two files, which give a file's lines as an array with null for what is not code.
 *
 * .resultset.json is Ruby's raw data: {SUITE: {"coverage": {PATH: FILE}, "timestamp": 1}}.
 * coverage.json is the report, after filters and :nocov: marks: {"coverage": {PATH: FILE}}.
 * They name branches differently and lie side by side, so each is a format of its own. */
#include "read/json_reading.h"

/* The report has "ignored" in place of a count that :nocov: hides. */
static bool is_counted(const Json *json) {
    return !json_is(json, JSON_NULL) && !text_is(json->value->text, "ignored");
}

static void read_lines(Json *json, Reading *reading) {
    for (JsonLoop items = json_array(json); json_next(&items);) {
        bool counted = is_counted(json);
        lines_add(&reading->record.detail.lines,
                  (Line){.number = items.count,
                         .not_code = !counted,
                         .hits = counted ? json_hits(json, reading) : 0});
    }
}

typedef struct {
    uint64_t id, line;
} BranchKey;

/* Ruby's "[:if, ID, LINE, COLUMN, END_LINE, END_COLUMN]". */
static BranchKey read_branch_key(Json *json) {
    Text rest = json->value->key;
    BranchKey key = {0};
    text_cut(&rest, ',');
    if (!text_to_whole(text_trim(text_cut(&rest, ',')), &key.id) ||
        !text_to_whole(text_trim(text_cut(&rest, ',')), &key.line) || key.line > UINT32_MAX) {
        json_fail(json, "a branch's name should look like \"[:if, 0, 6, 4, 6, 32]\"; write the "
                        "file again");
    }
    return key;
}

static void read_condition(Json *json, Reading *reading) {
    BranchKey condition = read_branch_key(json);
    for (JsonLoop outcomes = json_object(json); json_next(&outcomes);) {
        Point branch = {.line = condition.line, .block = condition.id, .size = 1};
        branch.id = read_branch_key(json).id;
        branch.hits = json_hits(json, reading);
        points_add(&reading->record.detail.points[METRIC_BRANCHES], branch);
    }
}

static void read_reported_branch(Json *json, Reading *reading, size_t position) {
    Point branch = {.id = position};
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (json_key_is(json, "start_line")) {
            branch.line = json_line_number(json);
        } else if (json_key_is(json, "coverage") && is_counted(json)) {
            branch.hits = json_hits(json, reading);
            branch.size = 1;
        }
    }
    if (branch.size) {
        points_add(&reading->record.detail.points[METRIC_BRANCHES], branch);
    }
}

static void read_file(Json *json, Reading *reading) {
    /* Before 0.18 a file is just its lines. */
    if (json_is(json, JSON_ARRAY)) {
        read_lines(json, reading);
        return;
    }
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (json_key_is(json, "lines")) {
            read_lines(json, reading);
        } else if (json_key_is(json, "branches") && json_is(json, JSON_ARRAY)) {
            for (JsonLoop branches = json_array(json); json_next(&branches);) {
                read_reported_branch(json, reading, branches.count - 1);
            }
        } else if (json_key_is(json, "branches")) {
            for (JsonLoop conditions = json_object(json); json_next(&conditions);) {
                read_condition(json, reading);
            }
        }
    }
}

static void read_run(Json *json, Reading *reading) {
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (!json_key_is(json, "coverage")) {
            continue;
        }
        for (JsonLoop files = json_object(json); json_next(&files);) {
            g_autofree char *path = text_copy(json->value->key);
            read_file(json, reading);
            json_commit(json, reading, path);
        }
    }
}

static void read_suites(Json *json, Reading *reading) {
    for (JsonLoop suites = json_object(json); json_next(&suites);) {
        read_run(json, reading);
    }
}

static bool read_resultset(Reading *reading, GError **error) {
    return json_read_documents(reading, read_suites, error);
}

static bool read_report(Reading *reading, GError **error) {
    return json_read_documents(reading, read_run, error);
}

/* Settings files have "coverage" keys too. The key that tells them apart can follow the head. */
static Bid bid_resultset(Text head) {
    bool has_lines = json_head_has(head, "*.coverage.*.lines.#", "*.coverage.*.#");
    return has_lines && (head.size == SOURCE_HEAD_BYTES || json_head_has(head, "*.timestamp"))
               ? BID_CERTAIN
               : BID_NONE;
}

static Bid bid_report(Text head) {
    if (json_head_has(head, "meta.simplecov_version")) {
        return BID_CERTAIN;
    }
    return head.size == SOURCE_HEAD_BYTES && json_head_has(head, "coverage.*.lines.#") ? BID_LIKELY
                                                                                       : BID_NONE;
}

const Reader reader_simplecov = {
    .format = {.name = "simplecov"},
    .description = "SimpleCov result set",
    .richness = 80,
    .bid = bid_resultset,
    .read = read_resultset,
};

const Reader reader_simplecov_json = {
    .format = {.name = "simplecov-json"},
    .description = "SimpleCov JSON report",
    .richness = 85,
    .bid = bid_report,
    .read = read_report,
};
