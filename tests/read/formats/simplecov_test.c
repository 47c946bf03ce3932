#include "support/items.h"
#include "support/support.h"

static void suites_add_up_and_branches_sit_on_their_condition(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_file("tests/fixtures/simplecov/both.json");
    assert_items(report, "fee.rb", METRIC_LINES, "1:2 2:2 3:1 5:1 12:2 13:0");
    assert_items(report, "fee.rb", METRIC_BRANCHES, "2:1 2:1 13:0 13:0");
}

static void null_cancels_a_guessed_zero_but_not_a_hit(void **state) {
    (void)state;
    g_autoptr(Report) report =
        report_of("{\"old\": {\"coverage\": {\"a.rb\": [null, null, 0]}, \"timestamp\": 1},"
                  "\"new\": {\"coverage\": {\"a.rb\": {\"lines\": [0, 3, 0]}}, \"timestamp\": 1}}");
    assert_items(report, "a.rb", METRIC_LINES, "2:3 3:0");
}

static void the_report_leaves_out_what_is_ignored(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of(
        "{\"meta\": {\"simplecov_version\": \"0.22.0\"}, \"coverage\": {\"a.rb\": {"
        "\"lines\": [1, null, \"ignored\", 0], \"branches\": ["
        "{\"type\": \"then\", \"start_line\": 3, \"end_line\": 3, \"coverage\": \"ignored\"},"
        "{\"type\": \"else\", \"start_line\": 4, \"end_line\": 4, \"coverage\": 0}]}}, \"groups\": "
        "{}}");
    assert_items(report, "a.rb", METRIC_LINES, "1:1 4:0");
    assert_items(report, "a.rb", METRIC_BRANCHES, "4:0");
}

static void an_unknown_branch_name_is_refused(void **state) {
    (void)state;
    assert_refused("{\"s\": {\"timestamp\": 1, \"coverage\": {\"a.rb\": {\"lines\": [1], "
                   "\"branches\": {\"if\": {}}}}}}",
                   "a name should look like");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(suites_add_up_and_branches_sit_on_their_condition),
        cmocka_unit_test(null_cancels_a_guessed_zero_but_not_a_hit),
        cmocka_unit_test(the_report_leaves_out_what_is_ignored),
        cmocka_unit_test(an_unknown_branch_name_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
