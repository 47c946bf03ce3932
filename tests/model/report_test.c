#include "support/support.h"

#define FILE_WITH(path) "SF:" path "\nDA:1,1\nDA:2,0\nend_of_record\n"

static const char tree[] = FILE_WITH("main.c") FILE_WITH("src/a/deep/x.c") FILE_WITH("src/a-b/y.c")
    FILE_WITH("src/a/deep/er/z.c") FILE_WITH("/opt/lib.h");

static void assert_names(const GPtrArray *modules, const char *expected) {
    g_autoptr(GString) names = g_string_new("");
    for (guint i = 0; i < modules->len; i++) {
        g_string_append_printf(names, "%s%s", i ? " " : "", ((Module *)modules->pdata[i])->name);
    }
    assert_string_equal(names->str, expected);
}

static void a_module_is_a_directory_with_all_below_it(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of(tree);
    assert_names(report->modules, "/opt . src src/a src/a/deep src/a/deep/er src/a-b");
    assert_names(report->top, "/opt . src");
    const Module *module = report_find_module(report, "src/a", NULL);
    assert_count(module->totals.of[METRIC_LINES], 2, 4);
    assert_int_equal(module->file_count, 2);
    assert_count(report_find_module(report, ".", NULL)->totals.of[METRIC_LINES], 1, 2);
}

static void an_outline_folds_chains_and_keeps_whole_levels(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of(tree);
    g_autoptr(GPtrArray) tight = report_outline(report, 4);
    assert_names(tight, "/opt . src");
    g_autoptr(GPtrArray) roomy = report_outline(report, 5);
    assert_names(roomy, "/opt . src src/a/deep src/a-b");
}

static void a_module_is_found_as_users_type_it(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of(tree);
    assert_string_equal(report_find_module(report, ".\\src\\a\\", NULL)->name, "src/a");
    g_autoptr(GError) error = NULL;
    assert_null(report_find_module(report, "src/a/depe", &error));
    assert_contains(error->message, "the nearest is 'src/a/deep'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_module_is_a_directory_with_all_below_it),
        cmocka_unit_test(an_outline_folds_chains_and_keeps_whole_levels),
        cmocka_unit_test(a_module_is_found_as_users_type_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
