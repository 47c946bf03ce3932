#include "support/items.h"
#include "support/support.h"

static void excluded_lines_are_left_out_even_if_they_ran(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_file("tests/fixtures/coveragepy/a.json");
    assert_items(report, "fee.py", METRIC_LINES, "1:1 4:1 5:1 6:0 7:1 8:1 15:1");
    assert_items(report, "fee.py", METRIC_BRANCHES, "5:0 5:1 7:1 7:0");
    assert_true(((SourceFile *)report->files->pdata[0])->hit_or_miss);
}

static void functions_need_a_name_and_a_statement(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of(
        "{\"files\": {\"a.py\": {\"executed_lines\": [0, 1], \"functions\": {"
        "\"\": {\"summary\": {\"covered_lines\": 1, \"num_statements\": 1}},"
        "\"empty\": {\"summary\": {\"covered_lines\": 0, \"num_statements\": 0}},"
        "\"Cart.add\": {\"executed_lines\": [6], \"missing_lines\": [], \"start_line\": 4,"
        "\"summary\": {\"covered_lines\": 1, \"num_statements\": 1}},"
        "\"older\": {\"executed_lines\": [], \"missing_lines\": [9, 10],"
        "\"summary\": {\"covered_lines\": 0, \"num_statements\": 2}}}}}}");
    assert_items(report, "a.py", METRIC_FUNCTIONS, "Cart.add@4:1 older@9:0");
    assert_items(report, "a.py", METRIC_LINES, "1:1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(excluded_lines_are_left_out_even_if_they_ran),
        cmocka_unit_test(functions_need_a_name_and_a_statement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
