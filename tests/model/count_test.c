#include "support/support.h"

static void assert_percent(uint64_t hit, uint64_t total, int precision, const char *expected) {
    assert_string_equal(count_percent((Count){hit, total}, precision).text, expected);
}

static void percentages_round_to_the_nearest(void **state G_GNUC_UNUSED) {
    assert_percent(352, 364, 1, "96.7%");
    assert_percent(1, 16, 1, "6.3%");
    assert_percent(2, 3, 0, "67%");
    assert_percent(2, 3, 4, "66.6667%");
    assert_percent(1, 2, 2, "50.00%");
    assert_percent(101, 10000, 2, "1.01%");
    assert_percent(UINT64_MAX / 2, UINT64_MAX, 1, "50.0%");
}

static void none_and_all_appear_only_when_exact(void **state G_GNUC_UNUSED) {
    assert_percent(9999, 10000, 1, "99.9%");
    assert_percent(9999, 10000, 0, "99%");
    assert_percent(1, 100000, 1, "0.1%");
    assert_percent(UINT64_MAX - 1, UINT64_MAX, 4, "99.9999%");
    assert_percent(7, 7, 1, "100%");
    assert_percent(0, 7, 1, "0%");
    assert_percent(0, 0, 1, "n/a");
}

static void a_change_is_the_difference_of_the_printed_figures(void **state G_GNUC_UNUSED) {
    assert_string_equal(count_change((Count){1, 3}, (Count){2, 3}, 1).text, "+33.4");
    assert_string_equal(count_change((Count){502, 1000}, (Count){1, 2}, 1).text, "-0.2");
    assert_string_equal(count_change((Count){1, 2}, (Count){2, 4}, 1).text, "0.0");
    assert_string_equal(count_change((Count){0, 0}, (Count){2, 4}, 1).text, "n/a");
}

static void fractions_compare_exactly(void **state G_GNUC_UNUSED) {
    assert_true(count_compare((Count){UINT64_MAX - 2, UINT64_MAX - 1},
                              (Count){UINT64_MAX - 1, UINT64_MAX}) < 0);
    assert_int_equal(count_compare((Count){1, 3}, (Count){2, 6}), 0);
    assert_true(count_compare((Count){0, 1}, (Count){0, 0}) > 0);
}

static void sums_saturate(void **state G_GNUC_UNUSED) {
    assert_count(count_add((Count){UINT64_MAX - 1, UINT64_MAX}, (Count){5, 5}), UINT64_MAX,
                 UINT64_MAX);
}

static void unlike_units_are_never_added(void **state G_GNUC_UNUSED) {
    Totals sum = {0};
    Totals statements = {.of[METRIC_REGIONS] = {1, 2}, .unit = UNIT_STATEMENTS};
    totals_add(&sum, &statements);
    totals_add(&sum, &(Totals){.of[METRIC_LINES] = {3, 4}});
    assert_count(sum.of[METRIC_REGIONS], 1, 2);
    totals_add(&sum, &(Totals){.of[METRIC_REGIONS] = {5, 6}, .unit = UNIT_INSTRUCTIONS});
    totals_add(&sum, &statements);
    assert_count(sum.of[METRIC_REGIONS], 0, 0);
    assert_count(sum.of[METRIC_LINES], 3, 4);
}

static void only_like_units_compare(void **state G_GNUC_UNUSED) {
    Totals go = {.of = {[METRIC_LINES] = {1, 2}, [METRIC_REGIONS] = {1, 2}}, UNIT_STATEMENTS};
    Totals java = go;
    java.unit = UNIT_INSTRUCTIONS;
    assert_true(totals_comparable(&go, &go, METRIC_REGIONS));
    assert_true(totals_comparable(&go, &java, METRIC_LINES));
    assert_false(totals_comparable(&go, &java, METRIC_REGIONS));
    assert_false(totals_comparable(&go, &go, METRIC_BRANCHES));
    assert_false(totals_comparable(NULL, &go, METRIC_LINES));
}

static void a_metric_goes_by_its_key_or_its_unit(void **state G_GNUC_UNUSED) {
    Metric metric = METRIC_LINES;
    assert_true(metric_parse("Branches", &metric));
    assert_int_equal(metric, METRIC_BRANCHES);
    assert_true(metric_parse("statements", &metric));
    assert_int_equal(metric, METRIC_REGIONS);
    assert_true(metric_parse("sequence-points", &metric));
    assert_false(metric_parse("classes", &metric));
    assert_string_equal(metric_heading(METRIC_REGIONS, UNIT_INSTRUCTIONS), "Instructions");
    assert_string_equal(metric_label(METRIC_REGIONS, UNIT_MIXED), "regions");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(percentages_round_to_the_nearest),
        cmocka_unit_test(none_and_all_appear_only_when_exact),
        cmocka_unit_test(a_change_is_the_difference_of_the_printed_figures),
        cmocka_unit_test(fractions_compare_exactly),
        cmocka_unit_test(sums_saturate),
        cmocka_unit_test(unlike_units_are_never_added),
        cmocka_unit_test(only_like_units_compare),
        cmocka_unit_test(a_metric_goes_by_its_key_or_its_unit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
