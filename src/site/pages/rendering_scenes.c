#include "site/pages/rendering.h"

#include "views/badges/badge_counts.h"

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
