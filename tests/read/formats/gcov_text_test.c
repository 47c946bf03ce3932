#include "support/items.h"
#include "support/support.h"

#define SOURCE "-: 0:Source:a.c\n"

static void instances_give_branches_and_functions_but_no_more_lines(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/gcov-text/a.gcov");
    assert_items(report, "clamp.h", METRIC_LINES, "1:1500 2:1500");
    assert_items(report, "clamp.h", METRIC_BRANCHES, "2:1500 2:0");
    assert_items(report, "fare.cc", METRIC_FUNCTIONS, "_ZL4fareib@2:1500 _Z6unusedd@7:0 main@8:1");
    assert_count(report->totals.of[METRIC_LINES], 10, 12);
    assert_count(report->totals.of[METRIC_FUNCTIONS], 3, 5);
    assert_count(report->totals.of[METRIC_BRANCHES], 6, 12);
}

static void options_for_human_readers_change_no_total(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) exact = report_of_file("tests/fixtures/gcov-text/both.gcov");
    g_autoptr(Report) readable = report_of_file("tests/fixtures/gcov-text/readable.gcov");
    assert_memory_equal(readable->totals.of, exact->totals.of, sizeof exact->totals.of);
    assert_items(readable, "fare.cc", METRIC_FUNCTIONS,
                 "fare(int, bool)@2:3000 unused(double)@7:0 main@8:2");
    g_autoptr(Report) plain = report_of_file("tests/fixtures/gcov-text/plain.gcov");
    assert_count(plain->totals.of[METRIC_LINES], 11, 12);
    assert_count(plain->totals.of[METRIC_BRANCHES], 0, 0);
}

static void conditions_are_counted_for_each_instance(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/gcov-text/a.gcov");
    assert_count(report->totals.of[METRIC_CONDITIONS], 6, 14);
    assert_items(report, "fare.cc", METRIC_CONDITIONS,
                 "3:0 3:1 3:0 3:1 3:0 3:0 10:1 10:1 11:0 11:1");
    assert_refused(SOURCE
                   "1: 1:a\ncondition outcomes covered 1/2\ncondition  1 not covered (true)\n",
                   ":4: this row fits no decision");
}

static void source_text_is_never_taken_for_a_row(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of(
        SOURCE "2*: 1:branch 0 taken 1\r\n=====: 2:-: 0:Source:b.c\r\n"
               "branch 0 taken 3% (throw)\r\n-: 3:------------------\r\n1.2M: 4:label:\r\n");
    assert_items(report, "a.c", METRIC_LINES, "1:2 2:0 4:1200000");
    assert_items(report, "a.c", METRIC_BRANCHES, "2:1!");
}

static void lost_rows_are_reported(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {
        {SOURCE "1: 1:a\n1: 9:b\n", "input1:3: rows are missing"},
        {SOURCE "1: 1:a\n1: 2:b", "ends in mid-line"},
        {SOURCE "-: 0:Runs:1\n", "listed without its lines"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Sandbox) sandbox = sandbox_new();
        sandbox_add_input(sandbox, cases[i][0]);
        report_free(sandbox_load(sandbox));
        assert_contains(sandbox->messages->str, cases[i][1]);
    }
    assert_refused(SOURCE "1x: 1:a\n", "is not a count");
    assert_refused("-: 0:Colorization: profile count\n" SOURCE "\x1b[41m0\x1b[m: 1:a\n",
                   "without -k");
    assert_refused(SOURCE "1: 1:a\nbranch\xc2\xa0 0 taken 1\n", ":3: gcov writes no such row");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instances_give_branches_and_functions_but_no_more_lines),
        cmocka_unit_test(options_for_human_readers_change_no_total),
        cmocka_unit_test(conditions_are_counted_for_each_instance),
        cmocka_unit_test(source_text_is_never_taken_for_a_row),
        cmocka_unit_test(lost_rows_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
