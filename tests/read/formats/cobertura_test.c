#include "support/items.h"
#include "support/support.h"

#define DOCUMENT(classes)                                                                          \
    "<coverage><packages><package><classes>" classes "</classes></package></packages></coverage>"
#define CLASS(name, path, content) "<class name='" name "' filename='" path "'>" content "</class>"
#define METHOD(name, signature, line)                                                              \
    "<method name='" name "' signature='" signature "'><lines><line number='" #line                \
    "' hits='1'/></lines></method>"
#define BRANCHES(pair) "<line number='1' hits='1' condition-coverage='" pair "'/>"

static void gcovr_and_coveragepy_give_lines_and_branches(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) gcovr = report_of_file("tests/fixtures/cobertura/gcovr.xml");
    assert_items(gcovr, "sign.c", METRIC_LINES, "1:1 2:1 3:0 4:1 6:1");
    assert_count(gcovr->totals.of[METRIC_BRANCHES], 1, 2);
    g_autoptr(Report) python = report_of_file("tests/fixtures/cobertura/coveragepy.xml");
    assert_count(python->totals.of[METRIC_LINES], 4, 5);
    assert_count(python->totals.of[METRIC_BRANCHES], 1, 2);
    assert_count(python->totals.of[METRIC_FUNCTIONS], 0, 0);
}

static void methods_of_one_name_stay_apart_and_follow_their_own_hits(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/cobertura/istanbul.xml");
    assert_items(report, "views.js", METRIC_FUNCTIONS, "render()@1:1 render() #2@4:0");
    assert_items(report, "views.js", METRIC_LINES, "1:1 2:1 4:1 5:0 7:1");
}

static void a_method_without_hits_ran_if_a_line_did(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of(DOCUMENT(CLASS(
        "a", "a.c",
        "<methods><method name='f'><lines><line number='3' hits='0'/><line number='2' hits='7'/>"
        "<line number='4' hits='9'/></lines></method><method name='abstract'><lines/></method>"
        "</methods><lines><line number='2' hits='7'/></lines>")));
    assert_items(report, "a.c", METRIC_FUNCTIONS, "f@2:7");
    assert_items(report, "a.c", METRIC_LINES, "2:7");
}

static void phpunit_has_its_own_figure_for_lines(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/cobertura/phpunit.xml");
    assert_count(report->totals.of[METRIC_LINES], 2, 4);
}

static void names_show_the_class_unless_the_file_is_named_after_it(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of(DOCUMENT(
        CLASS("shop.Cart", "Cart.java", METHOD("add", "(I[[Ljava/lang/String;)V", 1))
            CLASS("shop.Cart$Row", "Cart.java", METHOD("add", "(Lbroken)V", 2)) CLASS(
                "other.Cart", "Cart.java", METHOD("add", "(I[[Ljava/lang/String;)V", 3))
                CLASS("fn.php", "fn.php", METHOD("half", "half($x)", 1) METHOD("add", "int $k", 2))
                    CLASS("ns", "a.cc", METHOD("_ZN2ns1fEv", "()", 1))));
    assert_items(report, "Cart.java", METRIC_FUNCTIONS,
                 "add(int, String[][])@1:1 shop.Cart$Row.add(Lbroken)V@2:1 "
                 "other.Cart.add(int, String[][])@3:1");
    assert_items(report, "fn.php", METRIC_FUNCTIONS, "half($x)@1:1 add(int $k)@2:1");
    assert_items(report, "a.cc", METRIC_FUNCTIONS, "_ZN2ns1fEv@1:1");
}

static void
classes_of_one_file_add_hits_and_take_the_larger_branch_counts(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report =
        report_of(DOCUMENT(CLASS("a", "a.c", METHOD("f", "", 1) BRANCHES("25% (1/4)"))
                               CLASS("a", "a.c", METHOD("f", "", 1) BRANCHES("100,0% ( 2 / 2 )"))
                                   CLASS("b", "a.c", BRANCHES("100%"))));
    assert_items(report, "a.c", METRIC_LINES, "1:3");
    assert_items(report, "a.c", METRIC_FUNCTIONS, "f@1:2");
    assert_count(report->totals.of[METRIC_BRANCHES], 2, 4);
}

static void more_branches_hit_than_there_are_gives_a_warning(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_add_input(sandbox, DOCUMENT(CLASS("a", "a.c", BRANCHES("150% (3/2)"))));
    g_autoptr(Report) report = sandbox_load(sandbox);
    assert_count(report->totals.of[METRIC_BRANCHES], 2, 2);
    assert_contains(sandbox->messages->str, "more branches hit");
}

static void damage_is_refused_with_its_line(void **state G_GNUC_UNUSED) {
    assert_refused(DOCUMENT("\n<class name='a'/>"), ":2: <class> has no \"filename\"");
    assert_refused(DOCUMENT(CLASS("a", "a.c", "\n\n<line number='1'/>")),
                   ":3: <line> has no \"hits\"");
    assert_refused(DOCUMENT(CLASS("a", "a.c", "<line number='x' hits='1'/>")), "not a line number");
    assert_refused(DOCUMENT(CLASS("a", "a.c", BRANCHES("50% (1/x)"))), "'x' is not a count");
    assert_refused(DOCUMENT(CLASS("a", "a.c", BRANCHES("0% (0/5000000000)"))),
                   "that many branches");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gcovr_and_coveragepy_give_lines_and_branches),
        cmocka_unit_test(methods_of_one_name_stay_apart_and_follow_their_own_hits),
        cmocka_unit_test(a_method_without_hits_ran_if_a_line_did),
        cmocka_unit_test(phpunit_has_its_own_figure_for_lines),
        cmocka_unit_test(names_show_the_class_unless_the_file_is_named_after_it),
        cmocka_unit_test(classes_of_one_file_add_hits_and_take_the_larger_branch_counts),
        cmocka_unit_test(more_branches_hit_than_there_are_gives_a_warning),
        cmocka_unit_test(damage_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
