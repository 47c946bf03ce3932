#include "views/badges/badge_counts.h"

static Count comparable(const Totals *then, const Totals *now, Metric metric) {
    /* A line keeps its past when the metric is no longer measured. */
    const Totals *latest = now->of[metric].total ? now : then;
    return totals_comparable(then, latest, metric) ? then->of[metric] : (Count){0};
}

void badge_find_counts(BadgeSubject *subject, const Report *report, const Module *module,
                       Metric metric, Past past, Count earlier[TREND_POINTS]) {
    const Totals *now = report_totals_of(report, module);
    size_t count = 0;
    if (subject->kind == BADGE_DELTA && past.baseline) {
        earlier[count++] = comparable(report_totals_of(past.baseline, module), now, metric);
    } else if (subject->kind == BADGE_SPARKLINE && past.trend) {
        const Totals *series = trend_series(past.trend, module ? module->name : NULL);
        /* So that the line is the same whether `record` runs before or after. */
        for (; count + past.is_recorded < past.trend->count; count++) {
            earlier[count] = comparable(&series[count], now, metric);
        }
    }
    subject->count = now->of[metric];
    subject->earlier = earlier;
    subject->earlier_count = count;
}
