#include "support/items.h"
#include "support/support.h"

static void a_line_has_the_largest_count_of_its_blocks(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_file("tests/fixtures/go/both.out");
    assert_items(report, "fee.go", METRIC_LINES, "3:2 4:2 5:1 6:1 7:1 8:1 11:0");
    assert_items(report, "fee.go", METRIC_REGIONS, "3:2 4:1 7:1 11:0");
    assert_int_equal(report->headline, METRIC_REGIONS);
    assert_false(((SourceFile *)report->files->pdata[0])->hit_or_miss);
}

static void set_mode_has_no_hit_counts(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of_file("tests/fixtures/go/set.out");
    assert_true(((SourceFile *)report->files->pdata[0])->hit_or_miss);
}

static void many_repeats_of_a_block_add_up(void **state) {
    (void)state;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 500; i++) {
        g_string_append(text, "mode: atomic\r\n\r\nm/a.go:1.1,1.9 3 2\r\nm/a.go:2.1,2.9 1 0\r\n");
    }
    g_autoptr(Report) report = report_of(text->str);
    assert_items(report, "a.go", METRIC_LINES, "1:1000 2:0");
    assert_count(report->totals.of[METRIC_REGIONS], 3, 4);
}

static void paths_may_hold_separators_and_the_mode_may_be_missing(void **state) {
    (void)state;
    g_autoptr(Report) report =
        report_of("C:/my code, v1.2/a.go:1.1,1.9 1 1\n_/src/b.go:2.1,2.9 1 0");
    assert_non_null(report_find_file(report, "C:/my code, v1.2/a.go"));
    assert_non_null(report_find_file(report, "/src/b.go"));
}

static void only_spanned_lines_are_limited(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of("mode: set\na.go:4294967295.1,4294967295.9 1 1\n");
    assert_items(report, "a.go", METRIC_LINES, "4294967295:1");
    assert_refused("mode: set\na.go:1.1,2000000000.9 1 1\n", ":2: blocks of code span more than");
    assert_refused("mode: set\na.go:1.1,600000.9 1 1\nb.go:1.1,600000.9 1 1\n", ":3: blocks");
}

static void a_line_that_is_cut_off_is_refused(void **state) {
    (void)state;
    assert_refused("mode: set\na.go:1.1,2.9 1 1\na.go:3.1,4.9 1", ":3: expected a block");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_has_the_largest_count_of_its_blocks),
        cmocka_unit_test(set_mode_has_no_hit_counts),
        cmocka_unit_test(many_repeats_of_a_block_add_up),
        cmocka_unit_test(paths_may_hold_separators_and_the_mode_may_be_missing),
        cmocka_unit_test(only_spanned_lines_are_limited),
        cmocka_unit_test(a_line_that_is_cut_off_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
