#include "support/items.h"
#include "support/support.h"

static void phpunit_counts_a_method_only_when_all_of_it_ran(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/clover/phpunit.xml");
    assert_count(report->totals.of[METRIC_LINES], 2, 4);
    assert_count(report->totals.of[METRIC_FUNCTIONS], 0, 2);
    assert_items(report, "src/Stock.php", METRIC_FUNCTIONS, "add@3:1 clear@8:0");
    assert_items(report, "src/Stock.php", METRIC_LINES, "4:1 5:0 6:1 9:0");
}

static void istanbuls_conditions_are_statements_with_a_tally(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/clover/istanbul.xml");
    assert_items(report, "views.js", METRIC_LINES, "1:1 2:1 4:1 5:0 7:1");
    assert_items(report, "views.js", METRIC_BRANCHES, "2:1");
    assert_count(report->totals.of[METRIC_BRANCHES], 1, 2);
    assert_count(report->totals.of[METRIC_FUNCTIONS], 1, 2);
}

static void
openclovers_conditions_have_two_outcomes_and_its_tests_are_left_out(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/clover/openclover.xml");
    assert_int_equal(report->file_count, 1);
    assert_count(report->totals.of[METRIC_LINES], 3, 4);
    assert_items(report, "Cart.java", METRIC_LINES, "4:5 5:3 9:0");
    assert_items(report, "Cart.java", METRIC_BRANCHES, "4:2 4:3 4:0 4:2");
    assert_items(report, "Cart.java", METRIC_FUNCTIONS, "size() : int@3:5 size() : int@8:0");
}

#define RUN(line, methods)                                                                         \
    "<coverage><project><file name='a.php'><line num='" #line "' type='stmt' count='1'/>"          \
    "<metrics statements='1' coveredstatements='1' methods='4' coveredmethods='" #methods          \
    "'/></file></project></coverage>"

static void
runs_unite_their_lines_and_take_the_better_total_of_methods(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_add_input(sandbox, RUN(1, 3));
    sandbox_add_input(sandbox, RUN(2, 1));
    g_autoptr(Report) report = sandbox_load(sandbox);
    assert_count(report->totals.of[METRIC_LINES], 2, 2);
    assert_count(report->totals.of[METRIC_FUNCTIONS], 3, 4);
}

static void damage_is_refused(void **state G_GNUC_UNUSED) {
    assert_refused("<coverage><project><file/></project></coverage>", "has no \"name\"");
    assert_refused("<coverage><project><file name='a'><line num='1'/>", "has no \"count\"");
    assert_refused("<coverage><project><file name='a'><metrics coveredmethods='1'/>",
                   "has no \"methods\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(phpunit_counts_a_method_only_when_all_of_it_ran),
        cmocka_unit_test(istanbuls_conditions_are_statements_with_a_tally),
        cmocka_unit_test(openclovers_conditions_have_two_outcomes_and_its_tests_are_left_out),
        cmocka_unit_test(runs_unite_their_lines_and_take_the_better_total_of_methods),
        cmocka_unit_test(damage_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
