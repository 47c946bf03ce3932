#include "render/html/cell_meaning.h"

#include "render/template/mustache.h"

static const struct {
    const char *variable;
    bool is_true;
    const char *meaning;
} rules[] = {
    {"rose", true, "rose"},
    {"fell", true, "fell"},
    {"hits", false, "never"},
    {"called", false, "never"},
    {"instantiations", true, "instantiation"},
    {"metrics.length", true, "totals"},
    {"bar_image", true, "bars"},
};

static size_t first_from(const GArray *trace, size_t offset) {
    size_t low = 0;
    for (size_t high = trace->len; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (g_array_index(trace, MustacheLookup, middle).offset < offset) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const char *cell_meaning(const GArray *trace, size_t start, size_t end) {
    for (size_t i = first_from(trace, start); i < trace->len; i++) {
        const MustacheLookup *lookup = &g_array_index(trace, MustacheLookup, i);
        if (lookup->offset >= end) {
            break;
        }
        for (size_t rule = 0; rule < G_N_ELEMENTS(rules); rule++) {
            if (lookup->is_true == rules[rule].is_true &&
                strcmp(lookup->name, rules[rule].variable) == 0) {
                return rules[rule].meaning;
            }
        }
    }
    return NULL;
}
