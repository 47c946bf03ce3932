#include "base/date.h"

#include "support/support.h"

static void spellings_give_the_same_moment(G_GNUC_UNUSED void **state) {
    const char *const spellings[] = {
        "2025-03-01T14:30:00Z",      "2025-03-01t14:30:00z",      "2025-03-01T14:30",
        "2025-03-01 14:30:00",       " 2025-03-01 14:30 UTC\r\n", "2025-03-01T14:30:00.999Z",
        "20250301T143000Z",          "2025-03-01T143000Z",        "2025/3/1 14:30",
        "2025-03-01T16:30:00+02:00", "2025-03-01 09:00:00 -0530", "2025-03-02T03:30+13",
        "2025-03-01 15:30 GMT+1",    "2025-03-01T14:30:00,5",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        Moment moment = 0;
        bool whole_day = true;
        assert_true(date_parse(spellings[i], &moment, &whole_day));
        assert_int_equal(moment, 1740839400);
        assert_false(whole_day);
    }
}

static void a_date_alone_is_the_start_of_its_day_in_any_zone(G_GNUC_UNUSED void **state) {
    g_setenv("TZ", "XYZ-9", true);
    Moment moment = 0;
    bool whole_day = false;
    assert_true(date_parse("2024-02-29", &moment, &whole_day));
    assert_true(whole_day);
    assert_string_equal(date_iso(moment).text, "2024-02-29T00:00:00Z");
    assert_string_equal(date_day(moment + SECONDS_PER_DAY - 1).text, "2024-02-29");
}

static void impossible_and_ambiguous_dates_are_refused(G_GNUC_UNUSED void **state) {
    const char *const texts[] = {
        "",
        "yesterday",
        "01/03/2025",
        "2025-02-29",
        "2025-13-01",
        "2025-03",
        "2025-0301",
        "1740839400",
        "1969-12-31",
        "2025-03-01T",
        "2025-03-01T25:00",
        "2025-03-01T10:61",
        "2025-03-01T10:3",
        "2025-03-01 2:30 PM",
        "2025-03-01 14:30 CET",
        "2025-03-01T14:30+02x",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        Moment moment;
        assert_false(date_parse(texts[i], &moment, NULL));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_give_the_same_moment),
        cmocka_unit_test(a_date_alone_is_the_start_of_its_day_in_any_zone),
        cmocka_unit_test(impossible_and_ambiguous_dates_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
