#include "site/page_images.h"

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

static void add_badge(const Draft *draft, View *view, const char *name, Metric metric,
                      BadgeSubject subject) {
    const Rendering *rendering = draft->rendering;
    const Module *module = draft->planned->module;
    g_autofree char *slug = module ? site_slug(PAGE_MODULE, module->name) : NULL;
    g_autofree char *stem =
        slug ? g_strdup_printf("badges/%s/%s", slug, name) : g_strconcat("badges/", name, NULL);
    g_autoptr(Scene) scene = rendering_badge(rendering, &rendering->look, module, metric, subject);
    add_image(draft, view, g_strdelimit(stem, " ", '-'), scene, &rendering->look.png);
    if (subject.kind != BADGE_SPARKLINE) {
        g_autofree char *path = g_strconcat(stem, ".json", NULL);
        g_autoptr(GString) json = g_string_new(NULL);
        rendering_badge_json(rendering, module, metric, subject, json);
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
    const Module *module = draft->planned->module;
    const Totals *totals = module ? &module->totals : &report->totals;
    View *view = draft->view;
    View *badges = view_list(view, "badges");
    Metric metrics[METRIC_COUNT];
    for (size_t i = 0, count = table_metrics(report, totals, metrics); i < count; i++) {
        const char *label = metric_label(metrics[i], totals->unit);
        add_badge(draft, view_object(badges, NULL), label, metrics[i],
                  (BadgeSubject){.metric = label});
    }
    add_badge(draft, view_object(view, "coverage_badge"), "coverage", report->headline,
              (BadgeSubject){.kind = BADGE_VALUE});
    if (draft->rendering->trend) {
        add_badge(draft, view_object(view, "delta_badge"), "coverage-delta", report->headline,
                  (BadgeSubject){.kind = BADGE_DELTA});
        add_badge(draft, view_object(view, "sparkline_badge"), "coverage-sparkline",
                  report->headline, (BadgeSubject){.kind = BADGE_SPARKLINE});
    }
}

void page_add_trend(const Draft *draft) {
    const Module *module = draft->planned->module;
    g_autoptr(Scene) scene = rendering_trend(draft->rendering, module, EVERY_METRIC);
    if (!scene) {
        return;
    }
    g_autofree char *slug = module ? site_slug(PAGE_MODULE, module->name) : NULL;
    g_autofree char *stem = slug ? g_strconcat("charts/trends/", slug, NULL) : NULL;
    bool with_png = settings_flag(draft->rendering->project->settings, OPTION_TREND_PNG);
    add_image(draft, view_object(draft->view, "trend"), stem ? stem : "charts/trend", scene,
              with_png ? &chart_png : NULL);
}

void page_add_treemap(const Draft *draft) {
    Metric metric = table_lead_metric(draft->style.report);
    g_autoptr(Scene) scene = rendering_treemap(draft->rendering, NULL, metric);
    add_image(draft, view_object(draft->view, "treemap"), "charts/treemap", scene, &chart_png);
}
