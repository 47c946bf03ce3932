#include "support/items.h"
#include "support/support.h"

static void equal_ranges_each_count_and_branches_are_statements_too(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/scoverage/shop.xml");
    assert_count(report->totals.of[METRIC_REGIONS], 4, 6);
    assert_int_equal(report->totals.unit, UNIT_STATEMENTS);
    assert_items(report, "Cart.scala", METRIC_LINES, "4:3 5:2 6:0 9:0");
    assert_items(report, "Cart.scala", METRIC_BRANCHES, "5:2 6:0");
    assert_items(report, "Cart.scala", METRIC_FUNCTIONS, "Cart.fee@4:3 Cart.clear@9:0");
}

#define METHOD(statements)                                                                         \
    "<scoverage><class name='p.$anon'><method name='p/$anon/f'>" statements                        \
    "</method></class></scoverage>"
#define STATEMENT(file, start, more)                                                               \
    "<statement source='" file "' start='" #start "' end='99' line='2' " more "/>"

static void statements_name_their_file_and_may_be_ignored(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report =
        report_of(METHOD(STATEMENT("A.scala", 1, "invocation-count='1'")
                             STATEMENT("B.scala", 1, "invocation-count='0'")
                                 STATEMENT("C.scala", 1, "invocation-count='0' ignored='true'")));
    assert_int_equal(report->files->len, 2);
    assert_items(report, "B.scala", METRIC_LINES, "2:0");
    assert_count(report->totals.of[METRIC_FUNCTIONS], 1, 1);
}

static void shards_merge_by_position_in_any_order(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_add_input(sandbox, METHOD(STATEMENT("A.scala", 1, "invocation-count='1'")
                                          STATEMENT("A.scala", 5, "invocation-count='0'")));
    sandbox_add_input(sandbox, METHOD(STATEMENT("A.scala", 5, "invocation-count='1'")
                                          STATEMENT("A.scala", 1, "invocation-count='0'")));
    g_autoptr(Report) report = sandbox_load(sandbox);
    assert_count(report->totals.of[METRIC_REGIONS], 2, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_ranges_each_count_and_branches_are_statements_too),
        cmocka_unit_test(statements_name_their_file_and_may_be_ignored),
        cmocka_unit_test(shards_merge_by_position_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
