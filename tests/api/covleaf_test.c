#include "covleaf/covleaf.h"
#include "support/support.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CovleafProject, covleaf_project_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CovleafVerdict, covleaf_verdict_free)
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
    assert_contains(warnings->str, "cut off");
    assert_true(covleaf_project_set(project, "strict", "true", NULL));
    assert_null(covleaf_read(project, NULL));
}

static void a_report_gives_its_files_headline_and_unit(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(CovleafProject) project =
        project_of(scratch, "mode: set\nb/x.go:1.1,2.2 3 1\na.go:1.1,1.9 1 0\n");
    g_autoptr(CovleafReport) report = covleaf_read(project, NULL);
    assert_string_equal(covleaf_report_file(report, 1), "b/x.go");
    assert_null(covleaf_report_file(report, 2));
    assert_string_equal(covleaf_report_file_module(report, "b/x.go"), "b");
    assert_null(covleaf_report_file_module(report, "absent"));
    assert_count(covleaf_report_count_file(report, "b/x.go", COVLEAF_REGIONS), 3, 3);
    assert_count(covleaf_report_count_file(report, "absent", COVLEAF_LINES), 0, 0);
    assert_int_equal(covleaf_report_headline(report), COVLEAF_REGIONS);
    assert_string_equal(covleaf_report_unit(report, NULL), "statements");
    assert_null(covleaf_report_unit(report, "absent"));
}

static void a_suite_is_a_report_of_its_own(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(CovleafProject) project = project_of(scratch, tracefile);
    const char *input = scratch_write(
        scratch, "b", "SF:c.c\nMCDC:1,1,t,1,0,a\nMCDC:1,1,f,0,0,a\nDA:1,1\nend_of_record\n");
    g_autofree char *suite = g_strconcat("unit=", input, NULL);
    assert_true(covleaf_project_set(project, "suites", suite, NULL));
    g_autoptr(CovleafReport) report = covleaf_read(project, NULL);
    assert_string_equal(covleaf_report_suite(report, 0), "unit");
    assert_null(covleaf_report_suite(report, 1));
    assert_null(covleaf_report_of_suite(report, "absent"));
    const CovleafReport *unit = covleaf_report_of_suite(report, "unit");
    assert_count(covleaf_report_count(report, NULL, COVLEAF_LINES), 3, 4);
    assert_count(covleaf_report_count(unit, NULL, COVLEAF_LINES), 1, 1);
    assert_count(covleaf_report_count(unit, NULL, COVLEAF_CONDITIONS), 1, 2);
}

static void absent_data_is_told_from_other_errors(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(CovleafProject) project = project_of(scratch, "SF:a.c\nDA:1,x\n");
    CovleafReport *report = NULL;
    assert_int_equal(covleaf_try_read(project, &report, NULL), COVLEAF_READ_FAILED);
    assert_true(covleaf_project_set(project, "inputs", scratch_path(scratch, "absent"), NULL));
    assert_int_equal(covleaf_try_read(project, &report, NULL), COVLEAF_READ_NO_DATA);
    assert_null(report);
}

static CovleafOutcome outcome_of(const CovleafVerdict *verdict, size_t index) {
    CovleafOutcome outcome = COVLEAF_GATE_NOT_JUDGED;
    assert_non_null(covleaf_verdict_gate(verdict, index, &outcome));
    return outcome;
}

static void a_gate_passes_only_on_evidence(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(CovleafProject) project = project_of(scratch, tracefile);
    g_autoptr(CovleafReport) report = covleaf_read(project, NULL);
    assert_null(covleaf_check(project, report, NULL, NULL, NULL));
    assert_true(covleaf_project_set(project, "gates.min", "lines=60", NULL));
    assert_true(covleaf_project_set(project, "gates.max-drop", "0", NULL));
    g_autoptr(CovleafVerdict) alone = covleaf_check(project, report, NULL, NULL, NULL);
    assert_false(covleaf_verdict_passed(alone));
    assert_int_equal(outcome_of(alone, 0), COVLEAF_GATE_PASSED);
    assert_int_equal(outcome_of(alone, 1), COVLEAF_GATE_NOT_JUDGED);
    assert_contains(covleaf_verdict_gate(alone, 0, NULL), "66.7%");
    assert_null(covleaf_verdict_gate(alone, 2, NULL));
    g_autoptr(CovleafVerdict) compared = covleaf_check(project, report, report, NULL, NULL);
    assert_true(covleaf_verdict_passed(compared));

    assert_true(covleaf_project_set(project, "gates.min-patch", "50", NULL));
    const char *patch = scratch_write(scratch, "patch",
                                      "--- a/src/a/one.c\n+++ b/src/a/one.c\n@@ -1,0 +2 @@\n+x\n");
    g_autoptr(CovleafVerdict) patched = covleaf_check(project, report, report, patch, NULL);
    assert_int_equal(outcome_of(patched, 2), COVLEAF_GATE_FAILED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_report_gives_modules_and_counts_after_its_project_is_gone),
        cmocka_unit_test(percentages_follow_the_rounding_rule),
        cmocka_unit_test(keys_may_change_between_calls),
        cmocka_unit_test(a_build_takes_what_is_not_set_from_the_config),
        cmocka_unit_test(errors_name_the_cause),
        cmocka_unit_test(warnings_reach_the_callback_and_fail_strict_mode),
        cmocka_unit_test(a_report_gives_its_files_headline_and_unit),
        cmocka_unit_test(a_suite_is_a_report_of_its_own),
        cmocka_unit_test(absent_data_is_told_from_other_errors),
        cmocka_unit_test(a_gate_passes_only_on_evidence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
