#include "support/items.h"
#include "support/support.h"

static void counters_give_the_totals_and_lines_the_detail(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/jacoco/a.xml");
    assert_items(report, "shop/Cart.java", METRIC_LINES, "2:0 4:1 5:0 6:1 8:0 9:1");
    assert_items(report, "shop/Cart.java", METRIC_BRANCHES, "4:2 9:1");
    assert_items(report, "shop/Cart.java", METRIC_FUNCTIONS,
                 "Cart.<init>()@2:0 Cart.fee(int, boolean)@4:1 Cart$Row.<init>()@8:0 "
                 "Cart$Row.size(String[])@8:0 Cart.main(String[])@9:1");
    assert_count(report->totals.of[METRIC_BRANCHES], 3, 6);
    assert_int_equal(report->totals.unit, UNIT_INSTRUCTIONS);
}

static void
two_runs_merge_to_the_lines_and_methods_of_jacocos_own_merge(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_set(sandbox, OPTION_INPUTS, "tests/fixtures/jacoco/a.xml");
    sandbox_set(sandbox, OPTION_INPUTS, "tests/fixtures/jacoco/b.xml");
    g_autoptr(Report) merged = sandbox_load(sandbox);
    g_autoptr(Report) both = report_of_file("tests/fixtures/jacoco/both.xml");
    assert_count(both->totals.of[METRIC_LINES], 4, 6);
    assert_count(merged->totals.of[METRIC_LINES], 4, 6);
    assert_count(merged->totals.of[METRIC_FUNCTIONS], 2, 5);
    /* The reports do not say which branches were taken. */
    assert_count(both->totals.of[METRIC_BRANCHES], 5, 6);
    assert_count(merged->totals.of[METRIC_BRANCHES], 3, 6);
}

#define PACKAGE                                                                                    \
    "<package name='p'><sourcefile name='A.java'><line nr='1' ci='1'/></sourcefile></package>"

static void one_path_in_two_groups_is_two_files(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report =
        report_of("<report><group name='all'><group name='a'>" PACKAGE "</group>"
                  "<group name='b'>" PACKAGE "</group></group>" PACKAGE "</report>");
    assert_non_null(report_find_file(report, "all/a/p/A.java"));
    assert_non_null(report_find_file(report, "all/b/p/A.java"));
    assert_non_null(report_find_file(report, "p/A.java"));
}

static void an_old_report_finds_the_file_by_the_outer_class(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of(
        "<report><package name=''><class name='A$1'><method name='run' desc='()V' line='3'>"
        "<counter type='METHOD' missed='0' covered='1'/></method></class>"
        "<sourcefile name='A.java'><line nr='3' mi='0' ci='2'/></sourcefile></package></report>");
    assert_items(report, "A.java", METRIC_FUNCTIONS, "A$1.run()@3:1");
}

static void a_directory_in_both_package_and_name_counts_once(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of(
        "<report><package name='top/sub'>"
        "<sourcefile name='sub/a.ps1'><line nr='1' ci='1'/></sourcefile></package></report>");
    assert_non_null(report_find_file(report, "top/sub/a.ps1"));
}

static void lines_without_instructions_leave_it_to_the_counter(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report =
        report_of("<report><package name='p'><sourcefile name='a.c'>"
                  "<line nr='1' mb='1' cb='1'/><counter type='LINE' missed='1' covered='2'/>"
                  "</sourcefile></package></report>");
    assert_items(report, "a.c", METRIC_LINES, "");
    assert_count(report->totals.of[METRIC_LINES], 2, 3);
    assert_count(report->totals.of[METRIC_BRANCHES], 1, 2);
}

static void damage_is_refused(void **state G_GNUC_UNUSED) {
    assert_refused("<report><package><sourcefile/></package></report>", "has no \"name\"");
    assert_refused("<report><package><sourcefile name='A'><line nr='1' ci='many'/>", "not a count");
    g_autofree char *name = g_strnfill(5000, 'g');
    g_autofree char *report = g_strdup_printf("<report><group name='%s'/></report>", name);
    assert_refused(report, "a group's name is longer than the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counters_give_the_totals_and_lines_the_detail),
        cmocka_unit_test(two_runs_merge_to_the_lines_and_methods_of_jacocos_own_merge),
        cmocka_unit_test(one_path_in_two_groups_is_two_files),
        cmocka_unit_test(an_old_report_finds_the_file_by_the_outer_class),
        cmocka_unit_test(a_directory_in_both_package_and_name_counts_once),
        cmocka_unit_test(lines_without_instructions_leave_it_to_the_counter),
        cmocka_unit_test(damage_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
