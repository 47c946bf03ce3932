#include "draw/chart.h"
#include "draw/image.h"
#include "draw/squarify.h"
#include "support/support.h"

enum {
    DAY = 86400,
    START = 1740787200, /* 1 March 2025 */
};

static const Shape *shape_at(const Scene *scene, unsigned index) {
    return &g_array_index(scene->shapes, Shape, index);
}

/* The first stroked path after `skipped` others, or NULL. */
static const PathShape *find_line(const Scene *scene, int skipped) {
    for (unsigned i = 0; i < scene->shapes->len; i++) {
        const Shape *shape = shape_at(scene, i);
        if (shape->kind == SHAPE_PATH && shape->stroke && skipped-- == 0) {
            return &shape->path;
        }
    }
    return NULL;
}

static const Shape *find_tile(const Scene *scene, const char *tooltip) {
    for (unsigned i = 0; i < scene->shapes->len; i++) {
        const Shape *shape = shape_at(scene, i);
        if (shape->kind == SHAPE_BOX && g_strcmp0(shape->box.tooltip, tooltip) == 0) {
            return shape;
        }
    }
    fail_msg("no tile says %s", tooltip);
    abort();
}

static Box text_box(const TextShape *text) {
    double width = font_text_width(text->font, text->size, text->text);
    return (Box){text->at.x - width * text->anchor / ANCHOR_END, text->at.y - text->size * 0.8,
                 width, text->size};
}

/* All its text, between bars. Asserts that none is cut off or overlaps, and that it makes a PNG. */
static char *legible_text(const Scene *scene) {
    GString *all = g_string_new("|");
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(Box));
    for (unsigned i = 0; i < scene->shapes->len; i++) {
        if (shape_at(scene, i)->kind != SHAPE_TEXT) {
            continue;
        }
        Box a = text_box(&shape_at(scene, i)->text);
        assert_true(a.x >= 0 && a.x + a.width <= scene->width);
        assert_true(a.y >= 0 && a.y + a.height <= scene->height);
        for (unsigned j = 0; j < boxes->len; j++) {
            Box b = g_array_index(boxes, Box, j);
            assert_true(a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height ||
                        b.y >= a.y + a.height);
        }
        g_array_append_val(boxes, a);
        g_string_append_printf(all, "%s|", shape_at(scene, i)->text.text);
    }
    g_autoptr(GString) png = g_string_new(NULL);
    assert_true(scene_append_png(scene, (PngOptions){.scale = 0.5}, png, NULL));
    return g_string_free(all, FALSE);
}

static ChartPoint lines_on(int day, uint64_t hit, uint64_t total) {
    return (ChartPoint){START + day * DAY, {.of[METRIC_LINES] = {hit, total}}};
}

static Scene *trend(const ChartPoint *points, size_t count) {
    return trend_chart_draw(&(TrendChart){points, count, EVERY_METRIC, .precision = 1});
}

static void points_are_placed_by_time_and_percentage(G_GNUC_UNUSED void **state) {
    ChartPoint points[] = {lines_on(0, 5, 10), lines_on(1, 6, 10), lines_on(10, 14, 20)};
    g_autoptr(Scene) scene = trend(points, 3);
    const Position *line = find_line(scene, 0)->points;
    assert_float_equal((line[1].x - line[0].x) / (line[2].x - line[0].x), 0.1, 0.001);
    assert_float_equal((line[1].y - line[0].y) / (line[2].y - line[0].y), 0.5, 0.001);
    assert_true(line[2].y < line[0].y);
    assert_string_equal(scene->title,
                        "Coverage from 1 Mar 2025 to 11 Mar 2025, ending at: Lines 70.0%");
    g_autofree char *text = legible_text(scene);
    assert_contains(text, "|Lines 70.0%|50%|55%|60%|65%|70%|");
}

static void an_unmeasured_point_breaks_the_line(G_GNUC_UNUSED void **state) {
    ChartPoint points[] = {lines_on(0, 1, 2), lines_on(1, 1, 2), lines_on(2, 0, 0),
                           lines_on(3, 1, 2), lines_on(4, 1, 2), lines_on(5, 1, 2)};
    g_autoptr(Scene) scene = trend(points, 6);
    assert_int_equal(find_line(scene, 0)->count, 2);
    assert_int_equal(find_line(scene, 1)->count, 3);
}

static void one_point_is_a_marker_with_its_date(G_GNUC_UNUSED void **state) {
    ChartPoint point = lines_on(0, 7, 7);
    g_autoptr(Scene) scene = trend(&point, 1);
    g_autofree char *text = legible_text(scene);
    assert_string_equal(text, "|Lines 100%|98.0%|98.5%|99.0%|99.5%|100%|1 Mar|2025|");
    assert_null(find_line(scene, 0));
}

static void a_chart_of_nothing_says_so(G_GNUC_UNUSED void **state) {
    g_autoptr(Scene) scene = trend(NULL, 0);
    g_autofree char *text = legible_text(scene);
    assert_string_equal(text, "|No coverage history yet|");
}

static void labels_never_collide_for_any_span_or_width(G_GNUC_UNUSED void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int round = 0; round < 120; round++) {
        size_t count = round ? g_rand_int_range(random, 1, 40) : 1000;
        int64_t step = 1 << g_rand_int_range(random, 4, 24);
        g_autofree ChartPoint *points = g_new0(ChartPoint, count);
        for (size_t i = 0; i < count; i++) {
            points[i] = (ChartPoint){START + round * 7919 + i * step, {.unit = UNIT_STATEMENTS}};
            for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
                points[i].totals.of[metric] = (Count){g_rand_int_range(random, 0, 9 + round), 128};
            }
        }
        double width = round % 2 ? CHART_PHONE_WIDTH : CHART_WIDTH;
        g_autoptr(Scene) scene =
            trend_chart_draw(&(TrendChart){points, count, EVERY_METRIC, 1, .width = width});
        g_autofree char *text = legible_text(scene);
        assert_contains(text, "|Statements ");
    }
}

static void another_unit_is_a_gap(G_GNUC_UNUSED void **state) {
    ChartPoint points[4];
    for (int i = 0; i < 4; i++) {
        points[i] = (ChartPoint){START + i * DAY, {.of[METRIC_REGIONS] = {1, 2}}};
        points[i].totals.unit = i ? UNIT_STATEMENTS : UNIT_INSTRUCTIONS;
    }
    g_autoptr(Scene) scene = trend(points, 4);
    assert_int_equal(find_line(scene, 0)->count, 3);
}

static void a_point_tells_its_caption_and_each_line(G_GNUC_UNUSED void **state) {
    ChartPoint points[] = {lines_on(0, 0, 0), lines_on(1, 0, 0)};
    Totals unit[] = {{.of[METRIC_LINES] = {1, 2}}, {.of[METRIC_LINES] = {3, 4}}};
    Totals slow[] = {{.of[METRIC_LINES] = {0, 0}}, {.of[METRIC_LINES] = {1, 4}}};
    g_autoptr(Scene) scene = trend_chart_draw(&(TrendChart){
        points, 2, METRIC_BIT(METRIC_LINES), .lines = (ChartLine[]){{"unit", unit}, {"slow", slow}},
        .line_count = 2, .captions = (const char *[]){"Sat", "Sun"}});
    Box first = find_tile(scene, "Sat: unit 50%, slow n/a")->box.box;
    Box second = find_tile(scene, "Sun: unit 75%, slow 25%")->box.box;
    assert_float_equal(first.x + first.width, second.x, 0.001);
}

static Scene *treemap(const TreemapTile *tiles, size_t count) {
    return treemap_draw(&(Treemap){tiles, count, "lines", &default_bands, .precision = 1});
}

static void a_tile_has_its_size_colour_name_and_figure(G_GNUC_UNUSED void **state) {
    TreemapTile tiles[] = {
        {"b", .count = {10, 100}}, {"empty", .count = {0, 0}}, {"a", .count = {285, 300}}};
    g_autoptr(Scene) scene = treemap(tiles, 3);
    const Shape *large = find_tile(scene, "a: 95.0%, 285 of 300 lines");
    const Shape *small = find_tile(scene, "b: 10.0%, 10 of 100 lines");
    assert_float_equal(large->box.box.width / small->box.box.width, 3, 0.05);
    assert_true(color_channel(small->fill, CHANNEL_RED) >
                color_channel(small->fill, CHANNEL_GREEN));
    assert_true(color_channel(large->fill, CHANNEL_RED) <
                color_channel(large->fill, CHANNEL_GREEN));
    g_autofree char *text = legible_text(scene);
    assert_string_equal(text, "|<50%|≥50%|≥75%|≥90%|100%|Area: lines|a|95.0%|b|10.0%|");
}

static void only_inline_tiles_are_links(G_GNUC_UNUSED void **state) {
    g_autoptr(Scene) scene = treemap(&(TreemapTile){"<a>", {1, 2}, "a.html?\"&"}, 1);
    g_autoptr(GString) svg = g_string_new(NULL);
    scene_append_svg(scene, svg);
    assert_null(strstr(svg->str, "href"));
    scene_append_inline_svg(scene, g_string_truncate(svg, 0));
    assert_contains(svg->str, "<a href=\"a.html?&quot;&amp;\" aria-label=\"&lt;a&gt;: 50.0%");
    assert_contains(svg->str, "role=\"group\"");
    assert_null(strstr(svg->str, "<style"));
}

static void long_names_lose_their_directories_first(G_GNUC_UNUSED void **state) {
    g_autofree char *long_name = g_strnfill(4000, 'x');
    TreemapTile tiles[] = {{long_name, .count = {1, 4}},
                           {"some/very/long/way/down/to/the/parser", .count = {1, 1}}};
    g_autoptr(Scene) scene = treemap(tiles, 2);
    g_autofree char *text = legible_text(scene);
    assert_contains(text, "xxx…|25.0%|…/to/the/parser|100%|");
}

static void tiles_too_small_to_see_are_counted_together(G_GNUC_UNUSED void **state) {
    TreemapTile tiles[301] = {{"core", .count = {1, 10000}}};
    for (size_t i = 1; i < G_N_ELEMENTS(tiles); i++) {
        tiles[i] = (TreemapTile){"leaf", .count = {1, 4}};
    }
    g_autoptr(Scene) scene = treemap(tiles, G_N_ELEMENTS(tiles));
    find_tile(scene, "300 others: 25.0%, 300 of 1200 lines");
}

static void crowded_and_lopsided_treemaps_stay_legible(G_GNUC_UNUSED void **state) {
    TreemapTile tiles[300];
    for (size_t i = 0; i < G_N_ELEMENTS(tiles); i++) {
        tiles[i] = (TreemapTile){"src/module", .count = {i % 50, 50 + 9000 / (i + 1)}};
    }
    g_autoptr(Scene) crowded = treemap(tiles, G_N_ELEMENTS(tiles));
    g_autofree char *text = legible_text(crowded);
    assert_contains(text, "|src/module|0%|");
    tiles[0].count.total = UINT64_MAX;
    g_autoptr(Scene) lopsided = treemap(tiles, 2);
    g_autofree char *few = legible_text(lopsided);
    assert_contains(few, "|Area: lines|src/module|0%|");
}

/* The example in the paper that describes the layout. */
static void squarify_gives_the_published_layout(G_GNUC_UNUSED void **state) {
    static const double weights[] = {6, 6, 4, 3, 2, 2, 1};
    Box boxes[G_N_ELEMENTS(weights)];
    squarify((Box){0, 0, 6, 4}, weights, G_N_ELEMENTS(weights), boxes);
    for (size_t i = 0; i < G_N_ELEMENTS(weights); i++) {
        assert_float_equal(boxes[i].width * boxes[i].height, weights[i], 0.001);
    }
    assert_float_equal(boxes[1].width, 3, 0.001);
    assert_float_equal(boxes[3].height, 7 / 3.0, 0.001);
    assert_float_equal(boxes[6].x, 5.4, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_are_placed_by_time_and_percentage),
        cmocka_unit_test(an_unmeasured_point_breaks_the_line),
        cmocka_unit_test(one_point_is_a_marker_with_its_date),
        cmocka_unit_test(a_chart_of_nothing_says_so),
        cmocka_unit_test(labels_never_collide_for_any_span_or_width),
        cmocka_unit_test(a_tile_has_its_size_colour_name_and_figure),
        cmocka_unit_test(another_unit_is_a_gap),
        cmocka_unit_test(a_point_tells_its_caption_and_each_line),
        cmocka_unit_test(only_inline_tiles_are_links),
        cmocka_unit_test(long_names_lose_their_directories_first),
        cmocka_unit_test(tiles_too_small_to_see_are_counted_together),
        cmocka_unit_test(crowded_and_lopsided_treemaps_stay_legible),
        cmocka_unit_test(squarify_gives_the_published_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
