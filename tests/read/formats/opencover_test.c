#include "support/items.h"
#include "support/support.h"

#define SESSION(modules) "<CoverageSession><Modules>" modules "</Modules></CoverageSession>"
#define MODULE(name, method)                                                                       \
    "<Module><ModuleName>" name "</ModuleName><File uid='1' fullPath='a.cs'/>"                     \
    "<Method><Name>System.Void A::F()</Name>" method "</Method></Module>"
#define POINT(hits) "<SequencePoint vc='" #hits "' ordinal='0' sl='2' fileid='1'/>"

static void summaries_of_methods_add_up_by_file(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/opencover/shop.xml");
    assert_count(report->totals.of[METRIC_FUNCTIONS], 2, 3);
    assert_count(report->totals.of[METRIC_BRANCHES], 3, 5);
    assert_count(report->totals.of[METRIC_REGIONS], 4, 6);
    assert_int_equal(report->totals.unit, UNIT_SEQUENCE_POINTS);
    assert_items(report, "Cart.cs", METRIC_LINES, "4:2 5:0 6:2 10:0");
    assert_items(report, "Cart.cs", METRIC_BRANCHES, "4:0 4:2");
    assert_items(report, "Cart.cs", METRIC_FUNCTIONS,
                 "Shop.Cart::Fee(System.Boolean)@4:2 Shop.Cart::Clear()@10:0");
    assert_items(report, "Tax.cs", METRIC_LINES, "3:1");
}

static void points_merge_within_a_module_and_not_between_modules(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report =
        report_of(SESSION(MODULE("A", POINT(0)) MODULE("A", POINT(3)) MODULE("B", POINT(0))));
    assert_count(report->totals.of[METRIC_REGIONS], 1, 2);
    assert_count(report->totals.of[METRIC_FUNCTIONS], 1, 2);
    assert_items(report, "a.cs", METRIC_LINES, "2:3");
}

static void
hidden_lines_are_no_lines_and_their_branches_go_to_the_method(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of(SESSION(MODULE(
        "A", "<FileRef uid='1'/><SequencePoint vc='4' sl='16707566'/><SequencePoint vc='1' sl='7'/>"
             "<BranchPoint vc='1' ordinal='0' sl='16707566'/><BranchPoint vc='0' ordinal='1'/>")));
    assert_items(report, "a.cs", METRIC_LINES, "7:1");
    assert_items(report, "a.cs", METRIC_BRANCHES, "7:1 7:0");
    assert_items(report, "a.cs", METRIC_FUNCTIONS, "A::F()@7:4");
}

static void damage_is_refused(void **state G_GNUC_UNUSED) {
    assert_refused(SESSION(MODULE("A", "\n<SequencePoint vc='1' sl='2' fileid='9'/>")),
                   "not listed");
    assert_refused(SESSION(MODULE("A", "<SequencePoint sl='2'/>")), "has no \"vc\"");
    assert_refused(SESSION("<Module><File uid='1'/></Module>"), "has no \"fullPath\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(summaries_of_methods_add_up_by_file),
        cmocka_unit_test(points_merge_within_a_module_and_not_between_modules),
        cmocka_unit_test(hidden_lines_are_no_lines_and_their_branches_go_to_the_method),
        cmocka_unit_test(damage_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
