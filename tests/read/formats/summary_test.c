#include "export/summary_json.h"
#include "support/support.h"

static void a_summary_reads_back_as_itself(void **state) {
    (void)state;
    const char *inputs[] = {"tests/fixtures/go/both.out", "tests/fixtures/llvm-json/a.json",
                            "tests/fixtures/istanbul/a.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
        g_autoptr(Report) report = report_of_file(inputs[i]);
        g_autoptr(GString) first = g_string_new(NULL);
        summary_json_append(first, report);
        g_autoptr(Report) read_back = report_of(first->str);
        g_autoptr(GString) second = g_string_new(NULL);
        summary_json_append(second, read_back);
        assert_string_equal(second->str, first->str);
    }
}

static void modules_and_directory_rows_are_kept_and_unknown_keys_skipped(void **state) {
    (void)state;
    g_autoptr(Report) report =
        report_of("{\"schema\": 1, \"later\": [{}], \"totals\": {\"lines\": null}, \"files\": ["
                  "{\"path\": \"a/b.c\", \"module\": \"core\", \"totals\": {\"regions\": {\"hit\": "
                  "1, \"total\": 2}}},"
                  "{\"path\": \"lib/\", \"module\": \"lib\", \"totals\": {\"lines\": {\"hit\": 3, "
                  "\"total\": 4}}}]}");
    assert_string_equal(report_find_file(report, "a/b.c")->module->name, "core");
    assert_int_equal(report_find_file(report, "a/b.c")->totals.unit, UNIT_REGIONS);
    assert_true(report_find_file(report, "lib/")->is_directory);
    assert_count(report->totals.of[METRIC_LINES], 3, 4);
}

static void a_newer_schema_is_refused_by_name(void **state) {
    (void)state;
    assert_refused("{\"schema\": 2, \"totals\": {\"lines\": null}, \"files\": {}}", "has schema 2");
}

static void damaged_rows_are_refused(void **state) {
    (void)state;
    assert_refused("{\"files\": [{\"totals\": {\"lines\": {\"hit\": 1, \"total\": 1}}}]}",
                   "no \"path\"");
    assert_refused(
        "{\"files\": [{\"path\": \"a\", \"totals\": {\"lines\": {\"hit\": 2, \"total\": 1}}}]}",
        "more lines are hit than there are");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_summary_reads_back_as_itself),
        cmocka_unit_test(modules_and_directory_rows_are_kept_and_unknown_keys_skipped),
        cmocka_unit_test(a_newer_schema_is_refused_by_name),
        cmocka_unit_test(damaged_rows_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
