/* Hit/total pairs and the one rounding rule. Counts are added; percentages are derived last. */
#pragma once

#include "base/text.h"

typedef enum {
    METRIC_LINES,
    METRIC_FUNCTIONS,
    METRIC_BRANCHES,
    METRIC_REGIONS,
    METRIC_COUNT,
} Metric;

#define METRIC_BIT(metric) (1U << (metric))
#define EVERY_METRIC (METRIC_BIT(METRIC_COUNT) - 1)

/* What the fourth metric counts. */
typedef enum {
    UNIT_NONE,
    UNIT_REGIONS,
    UNIT_STATEMENTS,
    UNIT_INSTRUCTIONS,
    UNIT_SEQUENCE_POINTS,
    UNIT_MIXED, /* unlike units met in a sum, whose fourth metric is then 0/0 */
} Unit;

/* A total of 0 means "not measured". */
typedef struct {
    uint64_t hit;
    uint64_t total;
} Count;

typedef struct {
    Count of[METRIC_COUNT];
    Unit unit;
} Totals;

static inline uint64_t saturating_add(uint64_t a, uint64_t b) {
    return a + b < a ? UINT64_MAX : a + b;
}

static inline Count count_add(Count a, Count b) {
    return (Count){saturating_add(a.hit, b.hit), saturating_add(a.total, b.total)};
}

static inline uint64_t count_missed(Count count) {
    return count.total - count.hit;
}

/* Compares the exact fractions, like strcmp. 0/0 is below everything else. */
int count_compare(Count a, Count b);

enum {
    MAX_PRECISION = 4
};

/* The percentage as printed, times 10^precision: 588 for 58.8%. Nearest, but 0% and 100% only when
 * exact. -1 for 0/0. */
int64_t count_rounded(Count count, int precision);

/* "58.8%", "100%", "0%" or "n/a". */
Figure count_percent(Count count, int precision);

/* The change in points, such as "+1.3" or "-0.2": the difference of the two figures as printed, so
 * that a reader can check it. "0.0" for none, and "n/a" when either side is 0/0. */
Figure count_change(Count before, Count after, int precision);

void totals_add(Totals *sum, const Totals *part);

/* The JSON key: "lines", "functions", "branches" or "regions". */
const char *metric_key(Metric metric);
/* Like the key, but the fourth metric goes by its unit, such as "statements". */
const char *metric_label(Metric metric, Unit unit);
/* The label, capitalised for a column heading. */
const char *metric_heading(Metric metric, Unit unit);
/* Takes a key or a unit's label, in any letter case. */
bool metric_parse(const char *name, Metric *metric);
/* UNIT_NONE when `label` is no unit's. */
Unit unit_parse(const char *label);
