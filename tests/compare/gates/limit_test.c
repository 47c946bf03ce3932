#include "compare/gates/limit.h"

#include "support/support.h"

static Limit limit_of(const char *text) {
    Limit limit;
    assert_true(limit_parse(text, &limit));
    return limit;
}

static void limits_print_as_they_were_meant(G_GNUC_UNUSED void **state) {
    const char *const pairs[][2] = {{"80", "80"},  {" 80.50 % ", "80.5"},
                                    {".5", "0.5"}, {"100.0", "100"},
                                    {"0", "0"},    {"66.6666666667", "66.6666666667"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        assert_string_equal(limit_figure(limit_of(pairs[i][0])).text, pairs[i][1]);
    }
}

static void what_is_no_percentage_is_refused(G_GNUC_UNUSED void **state) {
    const char *const texts[] = {"",
                                 ".",
                                 "%",
                                 "-1",
                                 "100.01",
                                 "101",
                                 "1e1",
                                 "nan",
                                 "80,5",
                                 "1.2.3",
                                 "18446744073709551617",
                                 "1.0000000000000001"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        Limit limit;
        assert_false(limit_parse(texts[i], &limit));
    }
}

static void minimums_are_exact_for_any_count(G_GNUC_UNUSED void **state) {
    assert_int_equal(limit_needed_to_reach((Count){9999, 10000}, limit_of("100")), 1);
    assert_int_equal(limit_needed_to_reach((Count){57, 100}, limit_of("57")), 0);
    assert_int_equal(limit_needed_to_reach((Count){2, 3}, limit_of("66.666666666666667")), 1);
    assert_int_equal(limit_needed_to_reach((Count){UINT64_MAX - 1, UINT64_MAX}, limit_of("100")),
                     1);
    assert_int_equal(limit_needed_to_reach((Count){0, UINT64_MAX}, limit_of("50")), UINT64_C(1)
                                                                                        << 63);
}

static bool drop_passes(Count now, Count base, uint64_t tenths) {
    return 1000 * base.hit * now.total <= (1000 * now.hit + tenths * now.total) * base.total;
}

static Count random_count(GRand *random) {
    int total = g_rand_int_range(random, 1, 60);
    return (Count){g_rand_int_range(random, 0, total + 1), total};
}

static void needed_is_the_fewest_hits_that_pass_a_drop(G_GNUC_UNUSED void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int round = 0; round < 20000; round++) {
        Count now = random_count(random), base = random_count(random), passing = now;
        uint64_t tenths = 25 * (uint64_t)g_rand_int_range(random, 0, 12);
        while (!drop_passes(passing, base, tenths)) {
            passing.hit++;
        }
        assert_int_equal(limit_needed_after_drop(now, base, (Limit){tenths, 1000}),
                         passing.hit - now.hit);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limits_print_as_they_were_meant),
        cmocka_unit_test(what_is_no_percentage_is_refused),
        cmocka_unit_test(minimums_are_exact_for_any_count),
        cmocka_unit_test(needed_is_the_fewest_hits_that_pass_a_drop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
