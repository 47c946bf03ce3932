#include "model/count.h"

#include <glib.h>

__extension__ typedef unsigned __int128 Wide;

typedef struct {
    const char *label;
    const char *heading;
} Name;

static const Name metric_names[METRIC_COUNT] = {
    [METRIC_LINES] = {"lines", "Lines"},
    [METRIC_FUNCTIONS] = {"functions", "Functions"},
    [METRIC_BRANCHES] = {"branches", "Branches"},
    [METRIC_REGIONS] = {"regions", "Regions"},
};

static const Name unit_names[UNIT_MIXED + 1] = {
    [UNIT_REGIONS] = {"regions", "Regions"},
    [UNIT_STATEMENTS] = {"statements", "Statements"},
    [UNIT_INSTRUCTIONS] = {"instructions", "Instructions"},
    [UNIT_SEQUENCE_POINTS] = {"sequence points", "Sequence points"},
};

static int64_t power_of_ten(int exponent) {
    int64_t power = 1;
    while (exponent-- > 0) {
        power *= 10;
    }
    return power;
}

int count_compare(Count a, Count b) {
    if (!a.total || !b.total) {
        return (a.total != 0) - (b.total != 0);
    }
    Wide left = (Wide)a.hit * b.total;
    Wide right = (Wide)b.hit * a.total;
    return (left > right) - (left < right);
}

int64_t count_rounded(Count count, int precision) {
    int64_t full = 100 * power_of_ten(precision);
    if (!count.total) {
        return -1;
    }
    if (!count.hit || count.hit >= count.total) {
        return count.hit ? full : 0;
    }
    int64_t nearest = (int64_t)(((Wide)count.hit * full * 2 + count.total) / count.total / 2);
    return CLAMP(nearest, 1, full - 1);
}

/* Large tables hold so many figures that printf would take a tenth of a build. */
static Figure figure(const char *sign, int64_t scaled, int precision, const char *suffix) {
    char digits[sizeof(Figure) / 2] = {0};
    char *first = digits + sizeof digits - 1;
    for (int place = 0; scaled || place <= precision; place++, scaled /= 10) {
        if (place && place == precision) {
            *--first = '.';
        }
        *--first = (char)('0' + scaled % 10);
    }
    Figure result;
    g_stpcpy(g_stpcpy(g_stpcpy(result.text, sign), first), suffix);
    return result;
}

Figure count_percent(Count count, int precision) {
    if (!count.total) {
        return (Figure){"n/a"};
    }
    int decimals = !count.hit || count.hit >= count.total ? 0 : precision;
    return figure("", count_rounded(count, decimals), decimals, "%");
}

Figure count_change(Count before, Count after, int precision) {
    if (!before.total || !after.total) {
        return (Figure){"n/a"};
    }
    int64_t change = count_rounded(after, precision) - count_rounded(before, precision);
    return figure(change > 0 ? "+" : change < 0 ? "-" : "", ABS(change), precision, "");
}

void totals_add(Totals *sum, const Totals *part) {
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        sum->of[metric] = count_add(sum->of[metric], part->of[metric]);
    }
    if (part->unit != UNIT_NONE && part->unit != sum->unit) {
        sum->unit = sum->unit == UNIT_NONE ? part->unit : UNIT_MIXED;
    }
    if (sum->unit == UNIT_MIXED) {
        sum->of[METRIC_REGIONS] = (Count){0, 0};
    }
}

static const Name *name_of(Metric metric, Unit unit) {
    bool by_unit = metric == METRIC_REGIONS && unit_names[unit].label;
    return by_unit ? &unit_names[unit] : &metric_names[metric];
}

const char *metric_key(Metric metric) {
    return metric_names[metric].label;
}

const char *metric_label(Metric metric, Unit unit) {
    return name_of(metric, unit)->label;
}

const char *metric_heading(Metric metric, Unit unit) {
    return name_of(metric, unit)->heading;
}

bool metric_parse(const char *name, Metric *metric) {
    for (*metric = 0; *metric < METRIC_REGIONS; (*metric)++) {
        if (g_ascii_strcasecmp(name, metric_key(*metric)) == 0) {
            return true;
        }
    }
    return unit_parse(name) != UNIT_NONE;
}

Unit unit_parse(const char *label) {
    for (Unit unit = UNIT_REGIONS; unit < UNIT_MIXED; unit++) {
        if (g_ascii_strcasecmp(label, unit_names[unit].label) == 0) {
            return unit;
        }
    }
    return UNIT_NONE;
}
