#include "support/support.h"

#define SECTION(records) "SF:a.c\n" records "end_of_record\n"

static Count count_of(const char *content, Metric metric) {
    g_autoptr(Report) report = report_of(content);
    return report->totals.of[metric];
}

static void a_checksum_is_not_a_count(void **state G_GNUC_UNUSED) {
    assert_count(count_of(SECTION("DA:1,0,123\nDA:2,5,abc\n"), METRIC_LINES), 1, 2);
}

static void counts_are_read_as_producers_write_them(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_add_input(sandbox, SECTION("DA:1,1e3\nDA:2,0.5\nDA:3,-7\nDA:4,-1\nDA:5,4294967296\n"
                                       "DA:6,99999999999999999999999\nDA:6,1\n"));
    g_autoptr(Report) report = sandbox_load(sandbox);
    g_auto(Detail) detail = {0};
    source_file_detail(report->files->pdata[0], &detail);
    const uint64_t expected[] = {1000, 1, 0, 0, UINT64_C(1) << 32, UINT64_MAX};
    assert_int_equal(detail.lines.count, G_N_ELEMENTS(expected));
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        assert_int_equal(detail.lines.items[i].hits, expected[i]);
    }
    assert_contains(sandbox->messages->str, "input1:4: a negative count");
    assert_contains(sandbox->messages->str, "(2 times)");
}

static void a_function_name_runs_to_the_end_of_the_line(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of(
        SECTION("FN:1,4,max<a, b>\nFN:5,max<a, c>\nFN:9,404\nFNDA:2,404\nFNDA:3,max<a, b>\n"));
    g_auto(Detail) detail = {0};
    source_file_detail(report->files->pdata[0], &detail);
    assert_count(report->totals.of[METRIC_FUNCTIONS], 2, 3);
    assert_string_equal(detail.functions.items[1].name, "max<a, b>");
    assert_int_equal(detail.functions.items[1].line, 1);
    assert_int_equal(detail.functions.items[1].hits, 3);
}

static void aliases_count_by_name_and_not_by_leader(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report =
        report_of(SECTION("FNL:0,7,9\nFNA:0,1,a\nFNA:0,0,b\nFNF:1\nFNH:1\n"));
    g_auto(Detail) detail = {0};
    source_file_detail(report->files->pdata[0], &detail);
    assert_count(report->totals.of[METRIC_FUNCTIONS], 1, 2);
    assert_int_equal(detail.functions.items[1].line, 7);
}

static void branches_are_told_apart_by_block_and_text(void **state G_GNUC_UNUSED) {
    assert_count(count_of(SECTION("BRDA:1,0,0,-\nBRDA:1,f0,0,2\nBRDA:1,1,0,0\nBRDA:1,U0,1,0\n"
                                  "BRDA:2,0,f(a, b) == True,1\nBRDA:2,e0,f(a, b) == False,-\n"
                                  "BRDA:3,-1,0,0\nMCDC:2,2,t,1,0,a\n"),
                          METRIC_BRANCHES),
                 2, 5);
}

static void files_read_the_same_however_they_were_saved(void **state G_GNUC_UNUSED) {
    static const char *const spellings[] = {
        "\xef\xbb\xbfTN:\r\nSF:a.c\r\nDA:1,1\r\nDA:2,0\r\nend_of_record\r\n",
        "\n# note\nSF:a.c\n\nDA:1,1\nDA:2,0\nend_of_record",
        "  sf: a.c \n  da: 1, 1 \n  Da:2,0\t\n  END_OF_RECORD\n",
        "Coverage of Monday\nSF:a.c\nDA:1,1\nDA:2,0\nend_of_record\nDone.\n",
        "SF:a.c\nDA:1,1\nend_of_recordSF:./a.c\nDA:2,0\nend_of_record\n\xef\xbb\xbfTN:\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(Report) report = report_of(spellings[i]);
        assert_non_null(report_find_file(report, "a.c"));
        assert_count(report->totals.of[METRIC_LINES], 1, 2);
    }
}

static void a_section_with_no_end_is_kept_with_a_warning(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_add_input(sandbox, "SF:a.c\nDA:1,1\nSF:b.c\nDA:1,0\n");
    g_autoptr(Report) report = sandbox_load(sandbox);
    assert_count(report->totals.of[METRIC_LINES], 1, 2);
    assert_contains(sandbox->messages->str, "input1:1: this section has no end_of_record");
}

static void an_odd_record_does_not_cost_the_file(void **state G_GNUC_UNUSED) {
    assert_count(
        count_of(SECTION("BRDA:2,0,0,3\nBRDA:2,0,1,NaN\nBRDA:undefined,1,0,1\n"), METRIC_BRANCHES),
        2, 3);
    assert_count(
        count_of(SECTION("FN:1,\nFN:2,\nFNDA:1,\nFNDA:0,\nFNF:2\nFNH:1\n"), METRIC_FUNCTIONS), 1,
        2);
    assert_count(count_of(SECTION("DA:1,1\n") "SF:\nDA:1,0\nend_of_record\n", METRIC_LINES), 1, 2);
}

static void a_branch_text_that_recurs_is_another_branch(void **state G_GNUC_UNUSED) {
    assert_count(count_of(SECTION("BRDA:6,0,a,1\nBRDA:6,0,b,0\nBRDA:6,0,a,0\nBRDA:6,0,a,0\n")
                              SECTION("BRDA:6,0,a,0\nBRDA:6,0,b,0\nBRDA:6,0,a,0\nBRDA:6,0,a,1\n"),
                          METRIC_BRANCHES),
                 2, 4);
}

static void namesakes_stay_apart_where_the_producer_counts_each(void **state G_GNUC_UNUSED) {
    assert_count(
        count_of(
            SECTION("FN:2,f\nFN:6,f\nFN:9,f\nFNDA:1,f\nFNDA:0,f\nFNDA:0,f\nFNF:3\nFNH:1\n")
                SECTION("FN:9,f\nFNDA:0,f\nFN:6,f\nFNDA:1,f\nFN:2,f\nFNDA:0,f\nFNF:3\nFNH:1\n"),
            METRIC_FUNCTIONS),
        2, 3);
    assert_count(count_of(SECTION("FN:2,f\nFN:6,f\nFNDA:1,f\nFNDA:0,f\n"), METRIC_FUNCTIONS), 1, 1);
}

static void damage_is_refused_at_its_line(void **state G_GNUC_UNUSED) {
    assert_refused(SECTION("DA:1,1\nDA:2,x\n"), "input1:3: 'x' is not a count");
    assert_refused(SECTION("DA:1\n"), "input1:2: '' is not a count");
    assert_refused(SECTION("DA:4294967296,1\n"), "input1:2: '4294967296' is not a line number");
    assert_refused(SECTION("BRDA:1,0,1\n"), "input1:2: expected BRDA:line,block,branch,taken");
    assert_refused(SECTION("<<<<<<< HEAD\n"), "input1:2: this is not an LCOV record");
    assert_refused(SECTION("") "DA:1,1\n", "input1:3: this record follows no SF line");
    assert_refused("TN:\n", "lists no source file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_checksum_is_not_a_count),
        cmocka_unit_test(counts_are_read_as_producers_write_them),
        cmocka_unit_test(a_function_name_runs_to_the_end_of_the_line),
        cmocka_unit_test(aliases_count_by_name_and_not_by_leader),
        cmocka_unit_test(branches_are_told_apart_by_block_and_text),
        cmocka_unit_test(files_read_the_same_however_they_were_saved),
        cmocka_unit_test(a_section_with_no_end_is_kept_with_a_warning),
        cmocka_unit_test(an_odd_record_does_not_cost_the_file),
        cmocka_unit_test(a_branch_text_that_recurs_is_another_branch),
        cmocka_unit_test(namesakes_stay_apart_where_the_producer_counts_each),
        cmocka_unit_test(damage_is_refused_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
