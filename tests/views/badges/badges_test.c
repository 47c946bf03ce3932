#include "support/support.h"
#include "views/badges/badges.h"

static BadgeLook usual_look(void) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    BadgeLook look;
    assert_true(badge_look_init(&look, sandbox->project, NULL));
    return look;
}

static void assert_badge(const BadgeLook *look, BadgeSubject subject, const char *title,
                         const char *color) {
    g_autoptr(Scene) scene = badge_scene(look, &subject);
    assert_string_equal(scene->title, title);
    g_autoptr(GString) json = g_string_new(NULL);
    badge_append_json(look, &subject, json);
    g_autofree char *expected = g_strdup_printf("\"color\": \"%s\"", color);
    assert_contains(json->str, expected);
}

static BadgeSubject value(uint64_t hit, uint64_t total) {
    return (BadgeSubject){.count = {hit, total}};
}

static void the_band_follows_the_figure_as_printed(G_GNUC_UNUSED void **state) {
    BadgeLook look = usual_look();
    assert_badge(&look, value(0, 0), "coverage: n/a", "939393");
    assert_badge(&look, value(4994, 10000), "coverage: 49.9%", "dd4343");
    assert_badge(&look, value(4996, 10000), "coverage: 50.0%", "ea7233");
    assert_badge(&look, value(3, 4), "coverage: 75.0%", "d8b800");
    assert_badge(&look, value(9999, 10000), "coverage: 99.9%", "67ac09");
    assert_badge(&look, value(7, 7), "coverage: 100%", "44bb00");
    look.precision = 0;
    assert_badge(&look, value(896, 1000), "coverage: 90%", "67ac09");
}

static void bands_may_come_in_any_order_and_spelling(G_GNUC_UNUSED void **state) {
    BadgeLook look = usual_look();
    assert_true(badge_look_set(&look, "bands", "80.5% = #0F0, 60=Blue,60=123456,", NULL));
    assert_badge(&look, value(599, 1000), "coverage: 59.9%", "dd4343");
    assert_badge(&look, value(804, 1000), "coverage: 80.4%", "123456");
    assert_badge(&look, value(805, 1000), "coverage: 80.5%", "00ff00");
}

static void a_label_names_the_module_and_metric(G_GNUC_UNUSED void **state) {
    BadgeLook look = usual_look();
    BadgeSubject subject = {.metric = "branches", .module = "lib/net", .count = {1, 1}};
    assert_badge(&look, subject, "lib/net branches: 100%", "44bb00");
    g_autofree char *deep = g_strnfill(4000, 'd');
    g_autofree char *title = g_strdup_printf("…%.60s branches: 100%%", deep);
    subject.module = deep;
    assert_badge(&look, subject, title, "44bb00");
    assert_true(badge_look_set(&look, "label", "mine", NULL));
    assert_true(badge_look_set(&look, "color", "black", NULL));
    assert_badge(&look, subject, "mine: 100%", "000000");
}

static void a_delta_is_coloured_by_its_direction(G_GNUC_UNUSED void **state) {
    BadgeLook look = usual_look();
    Count earlier[] = {{0, 1}, {500, 1000}};
    BadgeSubject subject = {BADGE_DELTA, .count = {513, 1000}, earlier, 2};
    assert_badge(&look, subject, "coverage change: +1.3 pts", "67ac09");
    subject.count.hit = 498;
    assert_badge(&look, subject, "coverage change: -0.2 pts", "dd4343");
    subject.count.hit = 500;
    assert_badge(&look, subject, "coverage change: 0.0 pts", "007ec6");
    subject.earlier_count = 0;
    assert_badge(&look, subject, "coverage change: n/a", "939393");
}

static void a_bad_option_is_refused_with_its_remedy(G_GNUC_UNUSED void **state) {
    g_autofree char *long_label = g_strnfill(201, 'x');
    g_autoptr(GString) many = g_string_new(NULL);
    for (int i = 0; i <= MAX_BANDS; i++) {
        g_string_append_printf(many, "%d=red,", i);
    }
    const char *const cases[][3] = {
        {"style", "round", "use flat|flat-square"},
        {"color", "\"/><script>", "is not a colour"},
        {"label-color", "#12345", "is not a colour"},
        {"scale", "nan", "from 0.5 to 16"},
        {"scale", "17", "from 0.5 to 16"},
        {"bands", "101=red", "from 0 to 100"},
        {"bands", "red=50", "as in 80=green"},
        {"bands", "", "is not a band"},
        {"bands", many->str, "at most 32 bands"},
        {"label", long_label, "at most 200"},
        {"logo", "x", "no option \"logo\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        BadgeLook look = usual_look();
        g_autoptr(GError) error = NULL;
        assert_false(badge_look_set(&look, cases[i][0], cases[i][1], &error));
        assert_contains(error->message, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_band_follows_the_figure_as_printed),
        cmocka_unit_test(bands_may_come_in_any_order_and_spelling),
        cmocka_unit_test(a_label_names_the_module_and_metric),
        cmocka_unit_test(a_delta_is_coloured_by_its_direction),
        cmocka_unit_test(a_bad_option_is_refused_with_its_remedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
