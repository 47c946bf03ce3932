#include "model/metric.h"

#include <glib.h>

const MetricRow metric_table[METRIC_COUNT] = {
    [METRIC_LINES] = {"lines", "Lines", ITEMS_LINES, false},
    [METRIC_FUNCTIONS] = {"functions", "Functions", ITEMS_FUNCTIONS, false},
    [METRIC_BRANCHES] = {"branches", "Branches", ITEMS_POINTS, false},
    [METRIC_REGIONS] = {"regions", "Regions", ITEMS_POINTS, true},
    [METRIC_CONDITIONS] = {"conditions", "Conditions", ITEMS_POINTS, false},
};

static const struct {
    const char *label;
    const char *heading;
} units[UNIT_MIXED + 1] = {
    [UNIT_REGIONS] = {"regions", "Regions"},
    [UNIT_STATEMENTS] = {"statements", "Statements"},
    [UNIT_INSTRUCTIONS] = {"instructions", "Instructions"},
    [UNIT_SEQUENCE_POINTS] = {"sequence points", "Sequence points"},
    [UNIT_BLOCKS] = {"blocks", "Blocks"},
};

static bool goes_by_unit(Metric metric, Unit unit) {
    return metric_table[metric].has_unit && units[unit].label;
}

const char *metric_label(Metric metric, Unit unit) {
    return goes_by_unit(metric, unit) ? units[unit].label : metric_table[metric].key;
}

const char *metric_heading(Metric metric, Unit unit) {
    return goes_by_unit(metric, unit) ? units[unit].heading : metric_table[metric].heading;
}

bool metric_parse(const char *name, Metric *metric) {
    for (Metric each = 0; each < METRIC_COUNT; each++) {
        if (g_ascii_strcasecmp(name, metric_key(each)) == 0 ||
            (metric_table[each].has_unit && unit_parse(name) != UNIT_NONE)) {
            *metric = each;
            return true;
        }
    }
    return false;
}

Unit unit_parse(const char *label) {
    g_autofree char *spaced = g_strdelimit(g_strdup(label), "-_", ' ');
    for (Unit unit = UNIT_REGIONS; unit < UNIT_MIXED; unit++) {
        if (g_ascii_strcasecmp(spaced, units[unit].label) == 0) {
            return unit;
        }
    }
    return UNIT_NONE;
}
