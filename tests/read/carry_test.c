#include "read/load.h"
#include "support/support.h"

#define RAN(path) "SF:" path "\nDA:1,1\nDA:2,1\nDA:3,0\nend_of_record\n"

/* It recorded the suites "api" and "web". Since then, changed.js changed and deleted.js went. */
static bool find_ancestor(Project *project G_GNUC_UNUSED, Ancestor *ancestor,
                          GError **error G_GNUC_UNUSED) {
    g_autoptr(Sandbox) then = sandbox_new();
    const char *web =
        scratch_write(then->scratch, "web", RAN("same.js") RAN("changed.js") RAN("deleted.js"));
    g_autofree char *web_suite = g_strconcat("web=", web, NULL);
    g_autofree char *api_suite =
        g_strconcat("api=", scratch_write(then->scratch, "api", RAN("old.c")), NULL);
    sandbox_set(then, OPTION_SUITES, web_suite);
    sandbox_set(then, OPTION_SUITES, api_suite);
    *ancestor = (Ancestor){sandbox_load(then), g_strdup("abc1234"), SECONDS_PER_DAY,
                           g_hash_table_new(g_str_hash, g_str_equal)};
    g_hash_table_add(ancestor->changed, "changed.js");
    g_hash_table_add(ancestor->changed, "deleted.js");
    return true;
}

static Report *carry_beside(const char *api_content) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    scratch_write(sandbox->scratch, "changed.js", "");
    g_autofree char *api =
        g_strconcat("api=", scratch_write(sandbox->scratch, "api", api_content), NULL);
    sandbox_set(sandbox, OPTION_SUITES, api);
    sandbox_set(sandbox, OPTION_CARRY_FORWARD, "true");
    Report *report = load_report_carrying(sandbox->project, NULL, find_ancestor, NULL);
    assert_non_null(report);
    assert_contains(sandbox->messages->str,
                    "'web' did not run, so it was carried forward from 1970-01-02");
    assert_contains(sandbox->messages->str, "changed.js: changed since the suite 'web' ran");
    assert_int_equal(sandbox->project->messages.warnings, 0);
    return report;
}

static void changed_and_deleted_files_are_not_passed_off_as_covered(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = carry_beside(RAN("new.c"));
    assert_false(report_find_suite(report, "api", NULL)->is_carried);
    assert_string_equal(report_find_suite(report, "web", NULL)->carried_commit, "abc1234");
    assert_count(report_find_file(report, "same.js")->totals.of[METRIC_LINES], 2, 3);
    assert_count(report_find_file(report, "changed.js")->totals.of[METRIC_LINES], 0, 3);
    assert_int_equal(report_find_file(report, "changed.js")->detailed, 0);
    assert_null(report_find_file(report, "deleted.js"));
    assert_null(report_find_file(report, "old.c"));
}

static void a_changed_file_has_the_lines_of_the_suites_that_ran(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = carry_beside("SF:changed.js\nDA:7,0\nend_of_record\n");
    assert_count(report_find_file(report, "changed.js")->totals.of[METRIC_LINES], 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changed_and_deleted_files_are_not_passed_off_as_covered),
        cmocka_unit_test(a_changed_file_has_the_lines_of_the_suites_that_ran),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
