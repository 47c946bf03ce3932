#include "site/pages/rendering.h"

#include "draw/chart.h"
#include "views/badges/badge_counts.h"

static const Totals *series_of(const Rendering *rendering, const Module *module) {
    const Trend *trend = rendering->trend;
    return trend && trend->count ? trend_series(trend, module ? module->name : NULL) : NULL;
}

static Past past_of(const Rendering *rendering) {
    return (Past){rendering->baseline ? rendering->baseline->report : NULL, rendering->trend,
                  rendering->is_recorded};
}

Scene *rendering_badge(const Rendering *rendering, const BadgeLook *look, const Module *module,
                       Metric metric, BadgeSubject subject) {
    Count earlier[TREND_POINTS];
    badge_find_counts(&subject, rendering->plan->report, module, metric, past_of(rendering),
                      earlier);
    return badge_scene(look, &subject);
}

void rendering_badge_json(const Rendering *rendering, const Module *module, Metric metric,
                          BadgeSubject subject, GString *out) {
    Count earlier[TREND_POINTS];
    badge_find_counts(&subject, rendering->plan->report, module, metric, past_of(rendering),
                      earlier);
    badge_append_json(&rendering->look, &subject, out);
}

Scene *rendering_trend_sized(const Rendering *rendering, const Module *module, unsigned metrics,
                             double width) {
    const Totals *series = series_of(rendering, module);
    ChartPoint points[TREND_POINTS];
    TrendChart chart = {
        .points = points,
        .metrics = metrics,
        .precision = rendering->project->precision,
        .width = width,
    };
    for (size_t i = 0; series && i < rendering->trend->count; i++) {
        Metric measured[METRIC_COUNT];
        /* A module's chart starts when the module did. */
        if (chart.count || table_metrics(rendering->plan->report, &series[i], measured)) {
            points[chart.count++] = (ChartPoint){rendering->trend->dates[i], series[i]};
        }
    }
    return chart.count ? trend_chart_draw(&chart) : NULL;
}

Scene *rendering_trend(const Rendering *rendering, const Module *module, unsigned metrics) {
    return rendering_trend_sized(rendering, module, metrics, CHART_WIDTH);
}

static void add_tile(GArray *tiles, const char *name, const Module *within, Count count) {
    g_array_append_vals(tiles, &(TreemapTile){label_of(name, within), count}, 1);
}

static void add_module_tiles(GArray *tiles, const Module *module, Metric metric) {
    for (unsigned i = 0; i < module->files->len; i++) {
        const SourceFile *file = module->files->pdata[i];
        add_tile(tiles, file->path, module, file->totals.of[metric]);
    }
    for (unsigned i = 0; i < module->children->len; i++) {
        const Module *child = module_folded(module->children->pdata[i]);
        add_tile(tiles, child->name, module, child->totals.of[metric]);
    }
}

/* A module whose submodules have tiles of their own keeps only its files. Its tile says so, since
 * the figure is not the one in the module's row. */
static void add_outline_tile(GArray *tiles, GStringChunk *names, const Plan *plan,
                             const Module *module, Metric metric) {
    const GPtrArray *children = module->children;
    if (!children->len || !plan_find(plan, module_folded(children->pdata[0]))->in_outline) {
        add_tile(tiles, module->name, NULL, module->totals.of[metric]);
        return;
    }
    Count own = {0};
    for (unsigned i = 0; i < module->files->len; i++) {
        own = count_add(own, ((const SourceFile *)module->files->pdata[i])->totals.of[metric]);
    }
    g_autofree char *name = g_strconcat(label_of(module->name, NULL), " (own files)", NULL);
    add_tile(tiles, g_string_chunk_insert(names, name), NULL, own);
}

Scene *rendering_treemap_sized(const Rendering *rendering, const Module *module, Metric metric,
                               double width) {
    const Plan *plan = rendering->plan;
    g_autoptr(GArray) tiles = g_array_new(false, false, sizeof(TreemapTile));
    g_autoptr(GStringChunk) names = g_string_chunk_new(256);
    if (module || plan->outline->len == 1) {
        add_module_tiles(tiles, module ? module : plan->outline->pdata[0], metric);
    } else {
        for (unsigned i = 0; i < plan->outline->len; i++) {
            add_outline_tile(tiles, names, plan, plan->outline->pdata[i], metric);
        }
    }
    return treemap_draw(&(Treemap){
        .tiles = (const void *)tiles->data,
        .count = tiles->len,
        .unit = metric_label(metric, report_totals_of(plan->report, module)->unit),
        .bands = &rendering->look.bands,
        .precision = rendering->project->precision,
        .width = width,
    });
}

Scene *rendering_treemap(const Rendering *rendering, const Module *module, Metric metric) {
    return rendering_treemap_sized(rendering, module, metric, CHART_WIDTH);
}
