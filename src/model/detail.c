#include "model/detail.h"

#include <stdlib.h>

void detail_reset(Detail *detail) {
    detail->lines.count = 0;
    detail->functions.count = 0;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        detail->points[metric].count = 0;
    }
    if (detail->names) {
        g_string_chunk_clear(detail->names);
    }
}

void detail_clear(Detail *detail) {
    g_free(detail->lines.items);
    g_free(detail->functions.items);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        g_free(detail->points[metric].items);
    }
    if (detail->names) {
        g_string_chunk_free(detail->names);
    }
    *detail = (Detail){0};
}

void *detail_grow(void *items, size_t *capacity, size_t item_size) {
    *capacity = MAX(*capacity * 2, 64);
    return g_realloc_n(items, *capacity, item_size);
}

const char *detail_keep_name(Detail *detail, Text name) {
    if (!detail->names) {
        detail->names = g_string_chunk_new(4096);
    }
    return name.size ? g_string_chunk_insert_len(detail->names, name.bytes, (gssize)name.size) : "";
}

static int compare_places(const void *left, const void *right) {
    const Function *a = left;
    const Function *b = right;
    if (a->line != b->line) {
        return a->line < b->line ? -1 : 1;
    }
    int by_name = strcmp(a->name, b->name);
    return by_name ? by_name : (a->id > b->id) - (a->id < b->id);
}

void functions_sort_by_line(Functions *functions) {
    if (functions->count) {
        qsort(functions->items, functions->count, sizeof(Function), compare_places);
    }
}

static Count count_points(const Points *points) {
    Count sum = {0, 0};
    for (size_t i = 0; i < points->count; i++) {
        /* Sizes have 32 bits, so these sums cannot overflow. */
        Count count = point_count(&points->items[i]);
        sum.hit += count.hit;
        sum.total += count.total;
    }
    return sum;
}

Count detail_count(const Detail *detail, Metric metric) {
    Count sum = {0, 0};
    switch (metric_table[metric].items) {
    case ITEMS_LINES:
        for (size_t i = 0; i < detail->lines.count; i++) {
            sum.hit += detail->lines.items[i].hits != 0;
            sum.total += line_is_code(&detail->lines.items[i]);
        }
        return sum;
    case ITEMS_FUNCTIONS:
        for (size_t i = 0; i < detail->functions.count; i++) {
            sum.hit += detail->functions.items[i].hits != 0;
        }
        return (Count){sum.hit, detail->functions.count};
    default:
        return count_points(&detail->points[metric]);
    }
}

void detail_simplify_lines(Detail *detail) {
    Lines *lines = &detail->lines;
    size_t kept = 0;
    for (size_t i = 0; i < lines->count; i++) {
        Line line = lines->items[i];
        Line *last = kept ? &lines->items[kept - 1] : NULL;
        if (last && last->number == line.number) {
            last->hits = saturating_add(last->hits, line.hits);
        } else if (line_is_code(&line)) {
            lines->items[kept++] = (Line){.number = line.number, .hits = line.hits};
        }
    }
    lines->count = kept;
}
