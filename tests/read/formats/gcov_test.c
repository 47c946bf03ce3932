#include "support/items.h"
#include "support/support.h"

static void instantiations_add_up_on_their_lines(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_file("tests/fixtures/gcov/both.json");
    assert_items(report, "sign.h", METRIC_LINES, "2:2 3:2 4:1 5:1");
    assert_items(report, "sign.h", METRIC_BRANCHES, "3:1 3:1");
    assert_items(report, "sign.h", METRIC_FUNCTIONS, "_Z4signIdEiT_@2:1 _Z4signIiEiT_@2:1");
}

static void throw_branches_are_marked(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_file("tests/fixtures/gcov/both.json");
    assert_items(report, "main.cc", METRIC_BRANCHES, "3:0 3:2 13:2 13:0! 14:0 14:0 17:1 17:1");
}

static void each_document_has_its_own_working_directory(void **state) {
    (void)state;
    g_autoptr(Report) report =
        report_of("{\"gcc_version\": \"9\", \"files\": [{\"file\": \"a.c\", \"lines\": "
                  "[{\"line_number\": 1}]}]}\n"
                  "{\"files\": [{\"file\": \"../a.c\", \"lines\": [{\"line_number\": 2}]}],"
                  "\"current_working_directory\": \"/one/build\"}\n"
                  "{\"current_working_directory\": \"/two\","
                  "\"files\": [{\"file\": \"a.c\", \"lines\": [{\"line_number\": 3}]}]}\n");
    assert_int_equal(report->file_count, 3);
    assert_items(report, "/one/a.c", METRIC_LINES, "2:0");
    assert_items(report, "/two/a.c", METRIC_LINES, "3:0");
}

static void gcovr_leaves_out_what_is_excluded(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of(
        "{\"gcovr/format_version\": \"0.14\", \"files\": [{\"file\": \"a.c\", \"lines\": ["
        "{\"line_number\": 1, \"branches\": [{\"gcovr/excluded\": true}, {\"count\": 2}], "
        "\"count\": 2},"
        "{\"line_number\": 2, \"branches\": [{\"count\": 1}], \"gcovr/excluded\": true}],"
        "\"functions\": [{\"name\": \"f\", \"gcovr/excluded\": true},"
        "{\"demangled_name\": \"g()\", \"lineno\": 1, \"execution_count\": 2}]}]}");
    assert_items(report, "a.c", METRIC_LINES, "1:2");
    assert_items(report, "a.c", METRIC_BRANCHES, "1:2");
    assert_items(report, "a.c", METRIC_FUNCTIONS, "g()@1:2");
}

static void gcovr_counts_and_merges_a_line_for_each_function_on_it(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of(
        "{\"gcovr/format_version\": \"0.14\", \"files\": [{\"file\": \"a.c\", \"lines\": ["
        "{\"line_number\": 1, \"function_name\": \"f\", \"count\": 1, \"branches\": [{\"count\": "
        "1}]},"
        "{\"line_number\": 1, \"function_name\": \"g\", \"count\": 0, \"branches\": [{\"count\": "
        "0}]}]},"
        "{\"file\": \"a.c\", \"lines\": [{\"line_number\": 1, \"function_name\": \"f\", \"count\": "
        "1}]}]}");
    assert_count(report->totals.of[METRIC_LINES], 1, 2);
    assert_count(report->totals.of[METRIC_BRANCHES], 1, 2);
    assert_items(report, "a.c", METRIC_LINES, "1:2");
}

static void entries_without_a_name_are_refused(void **state) {
    (void)state;
    assert_refused("{\"gcc_version\": \"9\", \"files\": [{\"lines\": []}]}", "has no \"file\"");
    assert_refused("{\"gcc_version\": \"9\", \"files\": [{\"functions\": [{}]}]}",
                   "has no \"name\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instantiations_add_up_on_their_lines),
        cmocka_unit_test(throw_branches_are_marked),
        cmocka_unit_test(each_document_has_its_own_working_directory),
        cmocka_unit_test(gcovr_leaves_out_what_is_excluded),
        cmocka_unit_test(gcovr_counts_and_merges_a_line_for_each_function_on_it),
        cmocka_unit_test(entries_without_a_name_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
