#include "site/pages/page_images.h"

#include "site/pages/charts.h"
#include "site/pages/html_site.h"

enum {
    LEAST_TILES = 4 /* for a module's treemap to say more than its tables */
};

/* Sharp on a dense screen. */
static const PngOptions chart_png = {.scale = 2};

/* Writes STEM.svg, and STEM.png unless `png` is NULL. */
static void add_image(const Draft *draft, View *view, const char *stem, Scene *scene,
                      const PngOptions *png) {
    g_autofree char *svg_path = g_strconcat(stem, ".svg", NULL);
    output_add_image(draft->rendering->output, svg_path, scene, (PngOptions){0});
    draft_link(draft, view, "image", svg_path);
    view_text(view, "alt", scene->title);
    if (png) {
        g_autofree char *png_path = g_strconcat(stem, ".png", NULL);
        output_add_image(draft->rendering->output, png_path, scene, *png);
        draft_link(draft, view, "png", png_path);
    }
}

static Focus focus_of(const Draft *draft) {
    return (Focus){.report = draft->style.report, .module = draft->planned->module};
}

static void add_badge(const Draft *draft, View *view, const char *name, Focus focus, Metric metric,
                      BadgeSubject subject) {
    const Rendering *rendering = draft->rendering;
    g_autofree char *slug = focus.module ? site_slug(PAGE_MODULE, focus.module->name) : NULL;
    g_autofree char *stem =
        slug ? g_strdup_printf("badges/%s/%s", slug, name) : g_strconcat("badges/", name, NULL);
    Count earlier[TREND_POINTS];
    badge_find_counts(&subject, focus, metric, rendering_past(rendering), earlier);
    g_autoptr(Scene) scene = badge_scene(&rendering->look, &subject);
    add_image(draft, view, g_strdelimit(stem, " ", '-'), scene, &rendering->look.png);
    if (subject.kind != BADGE_SPARKLINE) {
        g_autofree char *path = g_strconcat(stem, ".json", NULL);
        g_autoptr(GString) json = g_string_new(NULL);
        badge_append_json(&rendering->look, &subject, json);
        output_add_text(rendering->output, path, (Text){json->str, json->len});
    }
}

static bool gets_badges(const Draft *draft) {
    const char *which = settings_text(draft->rendering->project->settings, OPTION_MODULE_BADGES);
    return !draft->planned->module || strcmp(which, "all") == 0 ||
           (strcmp(which, "overview") == 0 && draft->planned->in_outline);
}

void page_add_badges(const Draft *draft) {
    if (!gets_badges(draft)) {
        return;
    }
    const Report *report = draft->style.report;
    Focus focus = focus_of(draft);
    const Totals *totals = focus_totals(focus);
    View *view = draft->view;
    View *badges = view_list(view, "badges");
    Metric metrics[METRIC_COUNT];
    for (size_t i = 0, count = table_metrics(report, totals, metrics); i < count; i++) {
        const char *label = metric_label(metrics[i], totals->unit);
        add_badge(draft, view_object(badges, NULL), label, focus, metrics[i],
                  (BadgeSubject){.metric = label});
    }
    add_badge(draft, view_object(view, "coverage_badge"), "coverage", focus, report->headline,
              (BadgeSubject){.kind = BADGE_VALUE});
    if (draft->rendering->trend) {
        add_badge(draft, view_object(view, "delta_badge"), "coverage-delta", focus,
                  report->headline, (BadgeSubject){.kind = BADGE_DELTA});
        add_badge(draft, view_object(view, "sparkline_badge"), "coverage-sparkline", focus,
                  report->headline, (BadgeSubject){.kind = BADGE_SPARKLINE});
    }
    View *suite_badges = view_list(view, "suite_badges");
    for (guint i = 0; !focus.module && i < report->suites->len; i++) {
        focus.suite = report->suites->pdata[i];
        g_autofree char *name = g_strconcat("suite-", focus.suite->name, NULL);
        add_badge(draft, view_object(suite_badges, NULL), name, focus, report->headline,
                  (BadgeSubject){.suite = focus.suite->name});
    }
}

/* The HTML site knows its own width. Its style sheet shows one of the two drawings. */
static void add_inline_chart(const Draft *draft, View *image, const Chart *chart) {
    static const struct {
        const char *class;
        double width;
    } drawings[] = {{"wide", HTML_CHART_WIDTH}, {"narrow", HTML_NARROW_CHART_WIDTH}};
    GString *html = g_string_new("<figure class=\"chart\">");
    for (size_t i = 0; i < G_N_ELEMENTS(drawings); i++) {
        g_autoptr(Scene) scene = chart_for_page(chart, drawings[i].width, &draft->style.links);
        g_string_append_printf(html, "<div class=\"%s\">", drawings[i].class);
        scene_append_inline_svg(scene, html);
        g_string_append(html, "</div>\n");
    }
    draft_add_block(draft, image, "figure", g_string_append(html, "</figure>\n"));
}

/* Returns the image, or NULL when there is nothing to draw. */
static View *add_chart(const Draft *draft, const char *key, const char *stem, bool with_png,
                       ChartKind kind) {
    Chart chart = {.kind = kind, .rendering = draft->rendering, .focus = focus_of(draft)};
    if (!chart_has_data(&chart)) {
        return NULL;
    }
    g_autoptr(Scene) scene = chart_for_file(&chart);
    View *image = view_object(draft->view, key);
    add_image(draft, image, stem, scene, with_png ? &chart_png : NULL);
    if (draft->blocks) {
        add_inline_chart(draft, image, &chart);
    }
    return image;
}

void page_add_trend(const Draft *draft) {
    if (!draft->rendering->trend) {
        return;
    }
    const Module *module = draft->planned->module;
    g_autofree char *slug = module ? site_slug(PAGE_MODULE, module->name) : NULL;
    g_autofree char *stem = slug ? g_strconcat(CHARTS_DIRECTORY "trends/", slug, NULL) : NULL;
    bool with_png = settings_flag(draft->rendering->project->settings, OPTION_TREND_PNG);
    View *image =
        add_chart(draft, "trend", stem ? stem : CHARTS_DIRECTORY "trend", with_png, CHART_TREND);
    if (image) {
        const Trend *trend = draft->rendering->trend;
        const Totals *newest = &trend_series(trend, module ? module->name : NULL)[trend->count - 1];
        const Totals *now = module ? &module->totals : &draft->style.report->totals;
        view_flag(image, "is_behind", memcmp(newest->of, now->of, sizeof now->of) != 0);
    }
    add_chart(draft, "suites_trend", CHARTS_DIRECTORY "suites", with_png, CHART_SUITES);
}

/* A module's is a way to get about, which only the inlined drawing can be. */
void page_add_treemap(const Draft *draft) {
    const Module *module = draft->planned->module;
    if (!module) {
        add_chart(draft, "treemap", CHARTS_DIRECTORY "treemap", true, CHART_TREEMAP);
    } else if (draft->blocks && module->files->len + module->children->len >= LEAST_TILES) {
        Chart chart = {
            .kind = CHART_TREEMAP, .rendering = draft->rendering, .focus = focus_of(draft)};
        add_inline_chart(draft, view_object(draft->view, "treemap"), &chart);
    }
}
