#include "support/items.h"
#include "support/support.h"

#define FILE_WITH(members) "{\"source_files\": [{" members ", \"name\": \"a.c\"}]}"

static void a_count_belongs_to_the_line_at_its_position(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_of_file("tests/fixtures/coveralls/a.json");
    assert_items(report, "fare.cc", METRIC_LINES,
                 "2:1500 3:1500 4:0 5:1500 7:0 8:1 9:1 10:1501 11:1500 12:1");
    assert_count(report->totals.of[METRIC_LINES], 10, 12);
}

static void branches_come_in_fours(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report =
        report_of(FILE_WITH("\"branches\": [2,0,0,5, 2,0,1,0, 2,1,0,1], \"coverage\": [null, 5],"
                            "\"functions\": [{\"exec\": true, \"name\": \"f\", \"start\": 1}]"));
    assert_items(report, "a.c", METRIC_BRANCHES, "2:5 2:0 2:1");
    assert_items(report, "a.c", METRIC_FUNCTIONS, "f@1:1");
}

static void damage_is_refused(void **state G_GNUC_UNUSED) {
    assert_refused(FILE_WITH("\"coverage\": [1], \"branches\": [1,0,0]"), "four numbers");
    assert_refused(FILE_WITH("\"source_digest\": \"0\""), "has no \"coverage\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_count_belongs_to_the_line_at_its_position),
        cmocka_unit_test(branches_come_in_fours),
        cmocka_unit_test(damage_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
