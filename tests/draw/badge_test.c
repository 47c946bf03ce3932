#include "draw/badge.h"
#include "draw/image.h"
#include "support/support.h"

static Scene *draw(BadgeStyle style, const char *label, const char *message) {
    return badge_draw(&(Badge){style, label, message, COLOR_GREY, .color = COLOR_YELLOW});
}

static char *svg_of(const Badge *badge) {
    g_autoptr(Scene) scene = badge_draw(badge);
    GString *svg = g_string_new(NULL);
    scene_append_svg(scene, svg);
    return g_string_free(svg, FALSE);
}

static double label_width(const char *label) {
    g_autoptr(Scene) scene = draw(STYLE_FLAT, label, "1%");
    return scene->width;
}

/* The figures are those of badge-maker 6.0.0, which draws shields.io's badges. */
static void sizes_equal_those_of_shields(G_GNUC_UNUSED void **state) {
    static const char *const messages[] = {"58%", "58.8%", "100%"};
    static const struct {
        double widths[3], height;
    } expected[STYLE_COUNT] = {
        [STYLE_FLAT] = {{96, 108, 104}, 20},    [STYLE_FLAT_SQUARE] = {{96, 108, 104}, 20},
        [STYLE_PLASTIC] = {{96, 108, 104}, 18}, [STYLE_FOR_THE_BADGE] = {{142.75, 156.25, 152}, 28},
        [STYLE_SOCIAL] = {{99, 109, 105}, 20},
    };
    for (BadgeStyle style = 0; style < STYLE_COUNT; style++) {
        for (size_t i = 0; i < G_N_ELEMENTS(messages); i++) {
            g_autoptr(Scene) scene = draw(style, "coverage", messages[i]);
            assert_float_equal(scene->width, expected[style].widths[i], 0.001);
            assert_float_equal(scene->height, expected[style].height, 0.001);
        }
    }
    g_autoptr(Scene) just_short = draw(STYLE_FOR_THE_BADGE, "~wBb_Gy<A,<%{", "50.0%");
    assert_float_equal(just_short->width, 202.5, 0.001);
}

static void text_sits_where_shields_puts_it(G_GNUC_UNUSED void **state) {
    static const char *const expected[STYLE_COUNT][2] = {
        [STYLE_FLAT] = {"x=\"315\" y=\"140\"", "x=\"835\" y=\"140\""},
        [STYLE_FLAT_SQUARE] = {"x=\"315\" y=\"140\"", "x=\"835\" y=\"140\""},
        [STYLE_PLASTIC] = {"x=\"315\" y=\"130\"", "x=\"835\" y=\"130\""},
        [STYLE_FOR_THE_BADGE] = {"x=\"445\" y=\"175\"", "x=\"1226.25\" y=\"175\""},
        [STYLE_SOCIAL] = {"x=\"305\" y=\"140\"", "x=\"875\" y=\"140\""},
    };
    for (BadgeStyle style = 0; style < STYLE_COUNT; style++) {
        g_autofree char *svg = svg_of(&(Badge){style, "coverage", "58.8%", .color = COLOR_RED});
        assert_contains(svg, expected[style][0]);
        assert_contains(svg, expected[style][1]);
    }
}

static void the_title_says_what_the_badge_shows(G_GNUC_UNUSED void **state) {
    g_autofree char *svg = svg_of(&(Badge){STYLE_SOCIAL, "étage", "5%", .color = COLOR_RED});
    assert_contains(svg, "role=\"img\" aria-label=\"Étage: 5%\"><title>Étage: 5%</title>");
}

static void an_empty_label_leaves_the_left_half_out(G_GNUC_UNUSED void **state) {
    g_autoptr(Scene) scene = draw(STYLE_FLAT, " ", "58.8%");
    assert_float_equal(scene->width, 47, 0.001);
    assert_string_equal(scene->title, "58.8%");
}

static void a_hostile_label_stays_text(G_GNUC_UNUSED void **state) {
    Badge badge = {STYLE_FLAT, "<script>\"&\x01\xff\xef\xbf\xbf\r\n$@~^", "5%", .color = COLOR_RED};
    g_autofree char *svg = svg_of(&badge);
    assert_contains(svg, ">&lt;script&gt;&quot;&amp;\xef\xbf\xbd $@~^</text>");
    assert_null(strstr(svg, "<script"));
}

static void other_alphabets_get_a_fitting_width(G_GNUC_UNUSED void **state) {
    assert_float_equal(label_width("éléphant"), label_width("elephant"), 0.001);
    assert_float_equal(label_width("e\xcc\x81t"), label_width("et"), 0.001);
    assert_float_equal(label_width("Тест"), label_width("Nnnn"), 0.001);
    assert_float_equal(label_width("覆盖率"), label_width("mmm"), 0.001);
}

static void text_is_dark_on_a_light_colour(G_GNUC_UNUSED void **state) {
    Badge badge = {STYLE_FLAT, "a", "b", RGB(0xb1b1b1), .color = RGB(0xb2b2b2)};
    g_autofree char *svg = svg_of(&badge);
    assert_contains(svg, "fill=\"#ffffff\">a<");
    assert_contains(svg, "fill=\"#333333\">b<");
}

static void a_sparkline_rises_with_coverage_and_skips_gaps(G_GNUC_UNUSED void **state) {
    Count counts[] = {{1, 4}, {0, 0}, {2, 4}, {3, 4}};
    g_autofree char *svg =
        svg_of(&(Badge){STYLE_FLAT, "coverage", "58.8%", COLOR_GREY, COLOR_RED, counts, 4, NULL});
    assert_contains(svg, "width=\"155\"");
    assert_contains(svg, "points=\"67,15 87,10 107,5\"");
}

static void a_sparkline_does_not_magnify_noise(G_GNUC_UNUSED void **state) {
    Count counts[] = {{500, 1000}, {501, 1000}};
    g_autofree char *svg =
        svg_of(&(Badge){STYLE_FLAT, "coverage", "58.8%", COLOR_GREY, COLOR_RED, counts, 2, NULL});
    assert_contains(svg, "points=\"67,10.25 107,9.75\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_equal_those_of_shields),
        cmocka_unit_test(text_sits_where_shields_puts_it),
        cmocka_unit_test(the_title_says_what_the_badge_shows),
        cmocka_unit_test(an_empty_label_leaves_the_left_half_out),
        cmocka_unit_test(a_hostile_label_stays_text),
        cmocka_unit_test(other_alphabets_get_a_fitting_width),
        cmocka_unit_test(text_is_dark_on_a_light_colour),
        cmocka_unit_test(a_sparkline_rises_with_coverage_and_skips_gaps),
        cmocka_unit_test(a_sparkline_does_not_magnify_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
