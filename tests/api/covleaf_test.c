#include "covleaf/covleaf.h"
#include "support/support.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CovleafProject, covleaf_project_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CovleafReport, covleaf_report_free)

static const char tracefile[] = "SF:src/a/one.c\nFN:1,f\nFNDA:2,f\nDA:1,2\nDA:2,0\nend_of_record\n"
                                "SF:src/two.c\nDA:1,1\nend_of_record\n";

static CovleafProject *project_of(Scratch *scratch, const char *content) {
    CovleafProject *project = covleaf_project_new();
    const char *config = scratch_write(scratch, "covleaf.yml", "title: From the config\n");
    assert_true(covleaf_project_set(project, "config", config, NULL));
    assert_true(covleaf_project_set(project, "inputs", scratch_write(scratch, "a", content), NULL));
    return project;
}

static void assert_file_contains(const char *path, const char *expected) {
    g_autofree char *content = NULL;
    assert_true(g_file_get_contents(path, &content, NULL, NULL));
    assert_contains(content, expected);
}

static void
a_report_gives_modules_and_counts_after_its_project_is_gone(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    CovleafProject *project = project_of(scratch, tracefile);
    g_autoptr(CovleafReport) report = covleaf_read(project, NULL);
    covleaf_project_free(project);
    assert_string_equal(covleaf_report_module(report, 0), "src");
    assert_string_equal(covleaf_report_module(report, 1), "src/a");
    assert_null(covleaf_report_module(report, 2));
    assert_count(covleaf_report_count(report, NULL, COVLEAF_LINES), 2, 3);
    assert_count(covleaf_report_count(report, "src/a", COVLEAF_LINES), 1, 2);
    assert_count(covleaf_report_count(report, "src", COVLEAF_FUNCTIONS), 1, 1);
    assert_count(covleaf_report_count(report, "src", COVLEAF_BRANCHES), 0, 0);
    assert_count(covleaf_report_count(report, "absent", COVLEAF_LINES), 0, 0);
}

static void percentages_follow_the_rounding_rule(void **state G_GNUC_UNUSED) {
    assert_true(covleaf_percent((CovleafCount){2, 3}, 1) == 66.7);
    assert_true(covleaf_percent((CovleafCount){9999, 10000}, 1) == 99.9);
    assert_true(covleaf_percent((CovleafCount){5, 5}, 99) == 100);
    assert_true(covleaf_percent((CovleafCount){0, 0}, 1) < 0);
}

static void keys_may_change_between_calls(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(CovleafProject) project = project_of(scratch, tracefile);
    g_autoptr(CovleafReport) report = covleaf_read(project, NULL);
    const char *badge = scratch_path(scratch, "badge.svg");
    assert_true(covleaf_write_badge(project, report, badge, NULL));
    assert_file_contains(badge, "coverage: 66.7%");
    assert_true(covleaf_project_set(project, "badge.metric", "functions", NULL));
    assert_true(covleaf_write_badge(project, report, badge, NULL));
    assert_file_contains(badge, "functions: 100%");
}

static void a_build_takes_what_is_not_set_from_the_config(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(CovleafProject) project = project_of(scratch, tracefile);
    g_autoptr(CovleafReport) report = covleaf_read(project, NULL);
    g_autofree char *error = NULL;
    assert_false(covleaf_build(project, report, &error));
    assert_contains(error, "out");
    assert_true(covleaf_project_set(project, "out", scratch_path(scratch, "site"), NULL));
    assert_true(covleaf_build(project, report, NULL));
    assert_file_contains(scratch_path(scratch, "site/README.md"), "From the config");
}

static void errors_name_the_cause(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(CovleafProject) project = project_of(scratch, "SF:a.c\nDA:1,x\n");
    g_autofree char *key = NULL;
    g_autofree char *value = NULL;
    g_autofree char *input = NULL;
    assert_false(covleaf_project_set(project, "titel", "x", &key));
    assert_contains(key, "did you mean 'title'");
    assert_false(covleaf_project_set(project, "precision", "9", &value));
    assert_contains(value, "from 0 to 4");
    assert_null(covleaf_read(project, &input));
    assert_contains(input, "/a:2: 'x' is not a count");
}

static void keep_warning(const char *text, void *user) {
    g_string_append(user, text);
}

static void warnings_reach_the_callback_and_fail_strict_mode(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(CovleafProject) project = project_of(scratch, "SF:a.c\nDA:1,1\n");
    g_autoptr(GString) warnings = g_string_new("");
    covleaf_project_on_warning(project, keep_warning, warnings);
    g_autoptr(CovleafReport) report = covleaf_read(project, NULL);
    assert_non_null(report);
    assert_contains(warnings->str, "may be cut off");
    assert_true(covleaf_project_set(project, "strict", "true", NULL));
    assert_null(covleaf_read(project, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_report_gives_modules_and_counts_after_its_project_is_gone),
        cmocka_unit_test(percentages_follow_the_rounding_rule),
        cmocka_unit_test(keys_may_change_between_calls),
        cmocka_unit_test(a_build_takes_what_is_not_set_from_the_config),
        cmocka_unit_test(errors_name_the_cause),
        cmocka_unit_test(warnings_reach_the_callback_and_fail_strict_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
