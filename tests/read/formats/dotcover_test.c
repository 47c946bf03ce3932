#include "support/items.h"
#include "support/support.h"

static void statements_give_lines_and_functions(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/dotcover/shop.xml");
    assert_count(report->totals.of[METRIC_REGIONS], 3, 6);
    assert_int_equal(report->totals.unit, UNIT_STATEMENTS);
    assert_items(report, "Cart.cs", METRIC_LINES, "4:1 5:1 6:0 10:0");
    assert_items(report, "Cart.cs", METRIC_FUNCTIONS,
                 "Cart::Fee(System.Boolean)@4:1 Item::Clear()@10:0");
    assert_items(report, "Tax.cs", METRIC_LINES, "3:1");
}

static void what_names_no_file_is_refused(void **state G_GNUC_UNUSED) {
    assert_refused("<Root CoveredStatements=\"1\" ReportType=\"Xml\"><Assembly/></Root>",
                   "--reportType=DetailedXML");
    assert_refused("<Root CoveredStatements='1'><Method>\n<Statement FileIndex='4' Line='1' "
                   "Column='1' EndLine='1' EndColumn='2' "
                   "Covered='True'/></Method></Root>",
                   ":2: this refers to a source file that is not listed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statements_give_lines_and_functions),
        cmocka_unit_test(what_names_no_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
