#include "support/items.h"
#include "support/support.h"

static void jests_items_are_kept(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_file("tests/fixtures/istanbul/both.json");
    assert_items(report, "fee.js", METRIC_LINES, "2:2 3:1 4:1 6:2");
    assert_items(report, "fee.js", METRIC_FUNCTIONS, "fee@1:2 (anonymous_1)@6:0");
    assert_items(report, "fee.js", METRIC_BRANCHES, "1:1 2:1 2:1 3:0 3:1 3:1 3:1");
    assert_items(report, "fee.js", METRIC_REGIONS,
                 "1:1 2:2 2:1 3:1 3:0 3:1 3:1 3:1 3:1 4:1 6:2 6:0");
}

static void runs_merge_by_place_and_not_by_id(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of("{\"a.js\": {\"statementMap\": {\"0\": {\"start\": "
                                         "{\"line\": 1}}, \"1\": {\"start\": {\"line\": 2}}},"
                                         "\"s\": {\"0\": 1, \"1\": 0}}}"
                                         "{\"a.js\": {\"s\": {\"7\": 4, \"x\": 0},"
                                         "\"statementMap\": {\"x\": {\"start\": {\"line\": 2}}, "
                                         "\"7\": {\"start\": {\"line\": 1}}}}}");
    assert_items(report, "a.js", METRIC_REGIONS, "1:5 2:0");
}

static void the_data_wrapper_and_odd_columns_are_accepted(void **state) {
    (void)state;
    g_autoptr(Report) report =
        report_of("{\"key\": {\"data\": {\"path\": \"a.ts\", \"s\": {\"0\": 2, \"1\": null}, "
                  "\"statementMap\": {"
                  "\"0\": {\"start\": {\"line\": 1, \"column\": -1}, \"end\": {\"line\": 1, "
                  "\"column\": null}},"
                  "\"1\": {\"start\": {\"line\": 2, \"column\": 0}, \"end\": {}}}}}}");
    assert_items(report, "a.ts", METRIC_LINES, "1:2 2:0");
}

static void items_with_one_place_count_apart_as_in_istanbul(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of("{\"a.js\": {\"statementMap\": {\"0\": {\"start\": "
                                         "{\"line\": 1}}, \"1\": {\"start\": {\"line\": 1}}},"
                                         "\"s\": {\"0\": 1, \"1\": 0}}}");
    assert_count(report->totals.of[METRIC_REGIONS], 1, 2);
    assert_count(report->totals.of[METRIC_LINES], 1, 1);
}

static void a_negative_count_is_a_miss_and_a_warning(void **state) {
    (void)state;
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_add_input(
        sandbox, "{\"a.js\": {\"branchMap\": {\"0\": {\"line\": 3}}, \"b\": {\"0\": [1e3, -2]}}}");
    g_autoptr(Report) report = sandbox_load(sandbox);
    assert_items(report, "a.js", METRIC_BRANCHES, "3:1000 3:0");
    assert_contains(sandbox->messages->str, "negative");
}

static void what_istanbul_0_skips_counts_as_hit(void **state) {
    (void)state;
    g_autoptr(Report) report =
        report_of("{\"a.js\": {\"s\": {\"1\": 0}, \"b\": {\"1\": [0, 0]}, \"f\": {\"1\": 0},"
                  "\"fnMap\": {\"1\": {\"name\": \"f\", \"line\": 1, \"skip\": true}},"
                  "\"statementMap\": {\"1\": {\"start\": {\"line\": 2}, \"skip\": true}},"
                  "\"branchMap\": {\"1\": {\"line\": 3, \"locations\": [{\"start\": {\"line\": "
                  "3}}, {\"skip\": true}]}}}}");
    assert_items(report, "a.js", METRIC_FUNCTIONS, "f@1:1");
    assert_items(report, "a.js", METRIC_LINES, "2:1");
    assert_items(report, "a.js", METRIC_BRANCHES, "3:0 3:1");
}

static void a_count_that_is_no_number_is_refused(void **state) {
    (void)state;
    assert_refused("{\"a.js\": {\"statementMap\": {},\n\"s\": {\"0\": \"many\"}}}",
                   ":2: column 17: \"0\" should be a whole number");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jests_items_are_kept),
        cmocka_unit_test(runs_merge_by_place_and_not_by_id),
        cmocka_unit_test(the_data_wrapper_and_odd_columns_are_accepted),
        cmocka_unit_test(items_with_one_place_count_apart_as_in_istanbul),
        cmocka_unit_test(a_negative_count_is_a_miss_and_a_warning),
        cmocka_unit_test(what_istanbul_0_skips_counts_as_hit),
        cmocka_unit_test(a_count_that_is_no_number_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
