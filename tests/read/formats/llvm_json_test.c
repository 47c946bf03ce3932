#include "support/items.h"
#include "support/support.h"

static Report *report_of_segments(const char *segments) {
    g_autofree char *text = g_strdup_printf(
        "{\"data\": [{\"files\": [{\"filename\": \"a.c\", \"segments\": [%s]}]}]}", segments);
    return report_of(text);
}

static void lines_and_functions_are_those_of_llvm_covs_own_lcov(void **state) {
    (void)state;
    const char *inputs[] = {"tests/fixtures/llvm-json/b.json", "tests/fixtures/llvm-json/b.info"};
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
        g_autoptr(Report) report = report_of_file(inputs[i]);
        assert_items(report, "main.cc", METRIC_LINES,
                     "2:1 3:1 4:0 5:1 6:1 7:0 8:1 12:1 13:1 14:1 15:0 16:0 17:1 18:1");
        assert_items(report, "sign.h", METRIC_LINES, "1:1 2:1 3:1 4:1 5:0 6:1");
        assert_items(report, "sign.h", METRIC_FUNCTIONS, "_Z4signIdEiT_@2:1 _Z4signIiEiT_@2:0");
    }
}

static void a_macros_branches_count_where_it_is_used(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_file("tests/fixtures/llvm-json/b.json");
    assert_items(report, "main.cc", METRIC_BRANCHES, "3:0 3:1 5:0 5:1 17:1 17:0");
    assert_items(report, "sign.h", METRIC_BRANCHES, "3:1 3:0");
}

static void instantiations_share_their_regions(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_file("tests/fixtures/llvm-json/b.json");
    assert_items(report, "sign.h", METRIC_REGIONS, "2:1 3:1 4:1 5:0");
}

static void old_versions_write_flags_as_numbers(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_segments("[1,5,3,1,1],[3,2,0,0,0]");
    assert_items(report, "a.c", METRIC_LINES, "1:3 2:3 3:3");
}

static void a_region_that_starts_after_a_comment_makes_its_line_code(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_segments(
        "[1,1,2,true,true,false],[2,1,0,false,true,false],[2,9,5,true,true,false],"
        "[2,20,0,false,false,false]");
    assert_items(report, "a.c", METRIC_LINES, "1:2 2:5");
}

static void functions_of_files_that_were_filtered_out_are_dropped(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of("{\"data\": [{\"functions\": ["
                                         "{\"name\": \"f\", \"count\": 1, \"filenames\": "
                                         "[\"a.c\"], \"regions\": [[4,1,5,1,1,0,0,0]]},"
                                         "{\"name\": \"g\", \"count\": 1, \"filenames\": "
                                         "[\"b.c\"], \"regions\": [[4,1,5,1,1,0,0,0]]}],"
                                         "\"files\": [{\"filename\": \"a.c\"}]}]}");
    assert_int_equal(report->file_count, 1);
    assert_items(report, "a.c", METRIC_FUNCTIONS, "f@4:1");
}

static void a_files_list_of_branches_serves_only_without_functions(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of(
        "{\"data\": [{\"files\": ["
        "{\"filename\": \"a.c\", \"branches\": [[1,1,1,2,0,0,0,0,4], [2,1,2,2,3,0,0,0,4]]},"
        "{\"filename\": \"b.c\", \"branches\": [[7,1,7,2,0,4,0,0,4]]}], \"functions\": ["
        "{\"name\": \"f\", \"filenames\": [\"a.c\"], \"branches\": [[2,1,2,2,3,0,0,0,4]]}]}]}");
    assert_items(report, "a.c", METRIC_BRANCHES, "2:3 2:0");
    assert_items(report, "b.c", METRIC_BRANCHES, "7:0 7:4");
}

static void only_spanned_lines_are_limited(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_segments("[2000000000,1,1,true,true],[2000000000,9,0]");
    assert_items(report, "a.c", METRIC_LINES, "2000000000:1");
    assert_refused(
        "{\"data\": [{\"files\": [{\"segments\": [[1,1,1,true,true],[2000000000,1,0]]}]}]}",
        "span more than the limit of 1,000,000 lines");
}

static void damaged_entries_are_refused(void **state) {
    (void)state;
    assert_refused("{\"data\": [{\"files\": [{\"segments\": [[2,1,1],[1,1,0]]}]}]}",
                   "out of order");
    assert_refused("{\"data\": [{\"files\": [{\"segments\": [[2,1,1]]}]}]}", "has no \"filename\"");
    assert_refused("{\"data\": [{\"files\": [{\"segments\": [[4294967296,1,1]]}]}]}",
                   "a line number");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_and_functions_are_those_of_llvm_covs_own_lcov),
        cmocka_unit_test(a_macros_branches_count_where_it_is_used),
        cmocka_unit_test(instantiations_share_their_regions),
        cmocka_unit_test(old_versions_write_flags_as_numbers),
        cmocka_unit_test(a_region_that_starts_after_a_comment_makes_its_line_code),
        cmocka_unit_test(functions_of_files_that_were_filtered_out_are_dropped),
        cmocka_unit_test(a_files_list_of_branches_serves_only_without_functions),
        cmocka_unit_test(only_spanned_lines_are_limited),
        cmocka_unit_test(damaged_entries_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
