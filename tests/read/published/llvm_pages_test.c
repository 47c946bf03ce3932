#include "support/support.h"

static void every_form_has_the_figures_that_llvm_cov_printed(void **state G_GNUC_UNUSED) {
    static const char *const paths[] = {
        "tests/fixtures/llvm-index/index.html", "tests/fixtures/llvm-index/index.txt",
        "tests/fixtures/llvm-report/report.txt", "tests/fixtures/llvm-report/colored.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(Report) report = report_of_file(paths[i]);
        assert_int_equal(report->file_count, 3);
        assert_count(report->totals.of[METRIC_LINES], 8, 14);
        assert_count(report->totals.of[METRIC_FUNCTIONS], 2, 4);
        assert_count(report->totals.of[METRIC_BRANCHES], 2, 4);
        assert_count(report->totals.of[METRIC_REGIONS], 6, 10);
        assert_count(report_find_file(report, "lib/math/sign.h")->totals.of[METRIC_LINES], 4, 6);
    }
}

#define INDEX "Filename | Function Coverage | Line Coverage\n"
#define REPORT "Filename Functions Missed Functions Executed Lines Missed Lines Cover\n"

static void a_directory_page_names_its_files_and_subtrees(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report =
        report_of("Coverage Report (src/)\n" INDEX
                  "a b.c | 100.00% (1/1) | 50.00% (1/2)\nio/ | 0.00% (0/1) | 0.00% (0/2)\n"
                  "Totals | 50.00% (1/2) | 25.00% (1/4)\n");
    assert_non_null(report_find_file(report, "src/a b.c"));
    assert_count(report_find_module(report, "src/io", NULL)->totals.of[METRIC_LINES], 0, 2);
}

static void a_report_is_found_in_a_log_that_stamps_each_line(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report =
        report_of("12:00 running tests\n12:01 " REPORT
                  "12:01 a b.c 1 0 100.00% 4 1 75.00%\n12:01 empty.h 0 0 - 0 0 -\n"
                  "12:01 TOTAL 1 0 100.00% 4 1 75.00%\n12:02 done\n");
    assert_int_equal(report->file_count, 1);
    assert_count(report_find_file(report, "a b.c")->totals.of[METRIC_LINES], 3, 4);
}

static void a_table_that_lacks_rows_is_refused(void **state G_GNUC_UNUSED) {
    assert_refused(INDEX "a.c | 100.00% (1/1) | 50.00% (1/2)\n",
                   "cut off before the end of its Totals");
    assert_refused(INDEX "Totals | 100.00% (1/1) | 50.00% (1/2)\n", "the rows add up to 0/0");
    assert_refused(REPORT "a.c 1 0 100.00% 4 1 75.00%\n", "cut off before the end of its TOTAL");
    assert_refused(REPORT "a.c 1 0 100.00% 4 3 75.00%\nTOTAL 1 0 100.00% 4 1 75.00%\n",
                   "add up to 0/0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_has_the_figures_that_llvm_cov_printed),
        cmocka_unit_test(a_directory_page_names_its_files_and_subtrees),
        cmocka_unit_test(a_report_is_found_in_a_log_that_stamps_each_line),
        cmocka_unit_test(a_table_that_lacks_rows_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
