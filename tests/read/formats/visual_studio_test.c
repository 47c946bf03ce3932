#include "support/items.h"
#include "support/support.h"

static void both_kinds_count_lines_for_each_function(void **state G_GNUC_UNUSED) {
    static const char *const paths[] = {"tests/fixtures/visual-studio/results.xml",
                                        "tests/fixtures/visual-studio/data-set.coveragexml"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(Report) report = report_of_file(paths[i]);
        assert_count(report->totals.of[METRIC_LINES], 6, 9);
        assert_count(report->totals.of[METRIC_REGIONS], 6, 9);
        assert_int_equal(report->totals.unit, UNIT_BLOCKS);
        assert_items(report, "Cart.cs", METRIC_LINES, "2:1 4:1 5:0 6:1 7:1 8:1");
        assert_items(report, "Cart.cs", METRIC_FUNCTIONS,
                     "Cart::Fee(bool)@4:1 Cart::<Fee>b__0(int)@7:0");
        assert_items(report, "Tax.cs", METRIC_LINES, "3:1");
    }
}

#define RESULTS(functions)                                                                         \
    "<results><modules><module name='m'>" functions                                                \
    "<source_file id='0' path='a.cs'/></module></modules></results>"
#define FUNCTION(name, hit, missed, covered, last)                                                 \
    "<function name='" name "' blocks_covered='" #hit "' blocks_not_covered='" #missed             \
    "' lines_covered='" #hit "' lines_partially_covered='0' lines_not_covered='" #missed "'>"      \
    "<range source_id='0' start_line='1' end_line='" #last "' covered='" covered "'/></function>"

static void shards_keep_the_better_run_of_each_function(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_add_input(sandbox, RESULTS(FUNCTION("f", 1, 0, "yes", 1) FUNCTION("g", 0, 1, "no", 1)));
    sandbox_add_input(sandbox, RESULTS(FUNCTION("f", 0, 1, "no", 1) FUNCTION("g", 1, 0, "yes", 1)));
    g_autoptr(Report) report = sandbox_load(sandbox);
    assert_count(report->totals.of[METRIC_LINES], 2, 2);
    assert_count(report->totals.of[METRIC_REGIONS], 2, 2);
}

static void a_range_of_millions_of_lines_is_refused(void **state G_GNUC_UNUSED) {
    assert_refused(RESULTS(FUNCTION("f", 1, 0, "yes", 4000000000)), "span more than the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_kinds_count_lines_for_each_function),
        cmocka_unit_test(shards_keep_the_better_run_of_each_function),
        cmocka_unit_test(a_range_of_millions_of_lines_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
