#include "draw/axes.h"
#include "support/support.h"

static int64_t at(const char *iso) {
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(iso, NULL);
    return g_date_time_to_unix(time);
}

static void assert_ticks(const char *first, const char *last, const char *expected) {
    TimeAxis axis = time_axis(at(first), at(last), 5);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const TimeTick *tick = axis.ticks; tick < axis.ticks + axis.count; tick++) {
        g_string_append_printf(text, "%s%s%s|", tick->label, *tick->context ? " " : "",
                               tick->context);
    }
    assert_string_equal(text->str, expected);
}

static void time_ticks_fall_on_the_calendar(G_GNUC_UNUSED void **state) {
    assert_ticks("2025-03-05T22:10:00Z", "2025-03-06T01:00:00Z",
                 "23:00 5 Mar UTC|00:00 6 Mar UTC|01:00|");
    assert_ticks("2024-12-30T00:00:00Z", "2025-01-02T09:00:00Z",
                 "30 Dec 2024|31 Dec|1 Jan 2025|2 Jan|");
    assert_ticks("2025-03-01T00:00:00Z", "2025-03-30T00:00:00Z",
                 "3 Mar 2025|10 Mar|17 Mar|24 Mar|");
    assert_ticks("2024-07-01T00:00:00Z", "2025-06-15T00:00:00Z", "Jul 2024|Oct|Jan 2025|Apr|");
    assert_ticks("1965-07-01T00:00:00Z", "1972-06-15T00:00:00Z", "1966|1968|1970|1972|");
}

static void an_instant_is_labelled_with_its_day(G_GNUC_UNUSED void **state) {
    assert_ticks("2025-03-05T10:00:00Z", "2025-03-05T10:00:00Z", "5 Mar 2025|");
    assert_ticks("2025-03-05T10:00:10Z", "2025-03-05T10:00:20Z", "5 Mar 2025|");
}

static void any_span_has_ticks_inside_it(G_GNUC_UNUSED void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 2000; i++) {
        int64_t first = g_rand_int(random);
        int64_t last =
            first + (((int64_t)g_rand_int(random) << 5) >> g_rand_int_range(random, 0, 37));
        TimeAxis axis = time_axis(first, last, 5);
        assert_in_range(axis.count, 1, 5);
        assert_in_range(axis.ticks[0].time, first, last);
        assert_in_range(axis.ticks[axis.count - 1].time, first, last);
    }
}

static void percent_ticks_are_round_and_take_in_the_data(G_GNUC_UNUSED void **state) {
    for (int low = 0; low <= 1000; low += 7) {
        for (int high = low; high <= 1000; high += 1 + (high - low) / 3) {
            PercentAxis axis = percent_axis(low / 10.0, high / 10.0);
            assert_in_range(axis.low, 0, low);
            assert_in_range(axis.low + axis.steps * axis.step, MAX(high, axis.low + 20), 1000);
            assert_in_range(axis.steps, 2, 5);
            assert_int_equal(axis.low % axis.step, 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_ticks_fall_on_the_calendar),
        cmocka_unit_test(an_instant_is_labelled_with_its_day),
        cmocka_unit_test(any_span_has_ticks_inside_it),
        cmocka_unit_test(percent_ticks_are_round_and_take_in_the_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
