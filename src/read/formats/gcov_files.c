#include "read/formats/gcov_files.h"

static bool marks_excluded(Json *json) {
    return (json_key_is(json, "gcovr/excluded") || json_key_is(json, "gcovr/noncode")) &&
           json_boolean(json);
}

static void read_branch(Json *json, Reading *reading, size_t position) {
    Point branch = {.id = position, .size = 1};
    bool excluded = false;
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (json_key_is(json, "count")) {
            branch.hits = json_hits(json, reading);
        } else if (json_key_is(json, "throw")) {
            branch.exception = json_boolean(json);
        } else {
            excluded |= marks_excluded(json);
        }
    }
    if (!excluded) {
        points_add(&reading->record.detail.points[METRIC_BRANCHES], branch);
    }
}

static void read_line(Json *json, Reading *reading, GcovDialect dialect) {
    Detail *detail = &reading->record.detail;
    size_t first_branch = detail->points[METRIC_BRANCHES].count;
    Line line = {0};
    bool excluded = false;
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (json_key_is(json, "line_number")) {
            line.number = json_line_number(json);
        } else if (json_key_is(json, "count")) {
            line.hits = json_hits(json, reading);
        } else if (json_key_is(json, "function_name") && dialect == DIALECT_GCOVR) {
            line.variant = text_hash(json_text(json), 0) & INT32_MAX;
        } else if (json_key_is(json, "branches")) {
            for (JsonLoop branches = json_array(json); json_next(&branches);) {
                read_branch(json, reading, branches.count - 1);
            }
        } else {
            excluded |= marks_excluded(json);
        }
    }
    if (excluded) {
        detail->points[METRIC_BRANCHES].count = first_branch;
        return;
    }
    lines_add(&detail->lines, line);
    for (size_t i = first_branch; i < detail->points[METRIC_BRANCHES].count; i++) {
        detail->points[METRIC_BRANCHES].items[i].line = line.number;
        detail->points[METRIC_BRANCHES].items[i].block = line.variant;
    }
}

static void read_function(Json *json, Reading *reading, GcovDialect dialect) {
    Detail *detail = &reading->record.detail;
    Function function = {0};
    bool excluded = false;
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (json_key_is(json, "name") || (json_key_is(json, "demangled_name") && !function.name)) {
            function.name = detail_keep_name(detail, json_text(json));
        } else if (json_key_is(json, "start_line") || json_key_is(json, "lineno")) {
            function.line = json_line_number(json);
        } else if (json_key_is(json, "execution_count")) {
            function.hits = json_hits(json, reading);
        } else {
            excluded |= marks_excluded(json);
        }
    }
    if (json_require(json, function.name, "name") && !excluded) {
        functions_add(&detail->functions, function);
        /* gcovr can list one name on several lines, as when #if chooses between definitions. */
        if (dialect == DIALECT_GCOVR) {
            Count so_far = reading->record.stated[METRIC_FUNCTIONS];
            record_state(&reading->record, METRIC_FUNCTIONS,
                         count_add(so_far, (Count){function.hits > 0, 1}));
        }
    }
}

static void read_file(Json *json, Reading *reading, GcovDialect dialect) {
    g_autofree char *path = NULL;
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (json_key_is(json, "file")) {
            json_copy(json, &path);
        } else if (json_key_is(json, "lines")) {
            for (JsonLoop lines = json_array(json); json_next(&lines);) {
                read_line(json, reading, dialect);
            }
        } else if (json_key_is(json, "functions")) {
            for (JsonLoop functions = json_array(json); json_next(&functions);) {
                read_function(json, reading, dialect);
            }
        }
    }
    json_require(json, path, "file");
    json_commit(json, reading, path);
}

void gcov_read_files(Json *json, Reading *reading, GcovDialect dialect) {
    for (JsonLoop files = json_array(json); json_next(&files);) {
        read_file(json, reading, dialect);
    }
}
