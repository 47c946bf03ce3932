#include "site/directives/views.h"

#include "draw/chart.h"

#include <inttypes.h>

static const PngOptions chart_png = {.scale = 2};

/* Such as "branches-lib-nnc" or "delta-coverage". The caller frees it. */
static char *image_stem(const Request *request, const char *kind, const char *metric) {
    g_autofree char *slug = request->module ? site_slug(PAGE_MODULE, request->module->name) : NULL;
    char *stem = g_strconcat(kind ? kind : "", kind ? "-" : "", metric ? metric : "coverage",
                             slug ? "-" : "", slug, NULL);
    return g_strdelimit(stem, " ", '-');
}

static void add_image(const Request *request, View *images, const char *stem, Scene *scene,
                      PngOptions png) {
    const Embedding *embedding = request->embedding;
    bool is_png = directive_option_is(request->directive, "format", "png");
    /* GitHub caches an image by its URL. A query is best, since old links then go on working. */
    uint32_t hash = (uint32_t)scene_hash(scene, is_png ? png : (PngOptions){0});
    g_autoptr(GString) name = g_string_new(stem);
    if (embedding->hashes_file_names) {
        g_string_append_printf(name, "-%08" PRIx32, hash);
    }
    g_string_append(name, is_png ? ".png" : ".svg");
    output_add_image(embedding->images, name->str, scene, png);

    g_autoptr(GString) url = g_string_new(embedding->images_url);
    g_string_append(url, name->str);
    if (!embedding->is_in_site && !embedding->hashes_file_names) {
        g_string_append_printf(url, "?v=%08" PRIx32, hash);
    }
    View *image = view_object(images, NULL);
    view_url(image, "image", url->str);
    view_text(image, "alt", scene->title);
    view_url(image, "link", directive_option(request->directive, "link"));
}

/* `mark` tells this look from others in a file name, and stays 0 for the project's own. */
static bool read_look(const Request *request, BadgeLook *look, uint64_t *mark, GError **error) {
    *look = request->embedding->rendering->look;
    g_auto(GStrv) keys = g_strsplit(BADGE_LOOK_KEYS, "|", -1);
    for (char **key = keys; *key; key++) {
        const char *value = directive_option(request->directive, *key);
        if (!value) {
            continue;
        }
        if (!badge_look_set(look, *key, value, error)) {
            return false;
        }
        *mark = text_hash(text_of(value), text_hash(text_of(*key), *mark));
    }
    return true;
}

static bool add_badge(const Request *request, View *images, Metric metric, bool is_headline,
                      GError **error) {
    BadgeLook look;
    uint64_t mark = 0;
    if (!read_look(request, &look, &mark, error)) {
        return false;
    }
    const char *kind = directive_option(request->directive, "kind");
    BadgeSubject subject = {
        .metric = is_headline ? NULL : metric_label(metric, request->totals->unit),
        .module = request->module ? label_of(request->module->name, NULL) : NULL,
    };
    bool has_history = kind && badge_kind_parse(kind, &subject.kind) && subject.kind != BADGE_VALUE;
    g_autoptr(Scene) scene =
        rendering_badge(request->embedding->rendering, &look, request->module, metric, subject);
    g_autofree char *stem = image_stem(request, has_history ? kind : NULL, subject.metric);
    g_autofree char *marked = g_strdup_printf("%s-%08" PRIx32, stem, (uint32_t)mark);
    add_image(request, images, mark ? marked : stem, scene, look.png);
    return true;
}

bool view_badge(const Request *request, GError **error) {
    return add_badge(request, view_list(request->view, "images"), request->metric,
                     !directive_option(request->directive, "metric"), error);
}

bool view_badges(const Request *request, GError **error) {
    View *images = view_list(request->view, "images");
    Metric metrics[METRIC_COUNT];
    size_t count = table_metrics(request->report, request->totals, metrics);
    for (size_t i = 0; i < count; i++) {
        if (!add_badge(request, images, metrics[i], false, error)) {
            return false;
        }
    }
    return count || add_badge(request, images, request->metric, true, error);
}

bool view_chart(const Request *request, G_GNUC_UNUSED GError **error) {
    const Rendering *rendering = request->embedding->rendering;
    bool names_metric = directive_option(request->directive, "metric");
    const char *kind = "trend";
    g_autoptr(Scene) scene = NULL;
    if (!directive_option_is(request->directive, "kind", "treemap")) {
        unsigned metrics = names_metric ? METRIC_BIT(request->metric) : EVERY_METRIC;
        scene = rendering_trend(rendering, request->module, metrics);
    }
    if (!scene && directive_option_is(request->directive, "kind", "trend")) {
        scene = trend_chart_draw(&(TrendChart){0}); /* says that there is no history yet */
    }
    if (!scene) {
        kind = "treemap";
        Metric metric = names_metric ? request->metric : table_lead_metric(request->report);
        scene = rendering_treemap(rendering, request->module, metric);
    }
    const char *metric = names_metric ? metric_key(request->metric) : NULL;
    g_autofree char *stem = image_stem(request, kind, metric);
    add_image(request, view_list(request->view, "images"), stem, scene, chart_png);
    return true;
}
