#include "compare/gates/drop.h"

static uint64_t excess(uint64_t a, uint64_t b) {
    return a > b ? a - b : 0;
}

/* 0/0 for a file that is absent, or outside the module. */
static Count count_within(const SourceFile *file, const char *module, Metric metric) {
    const Module *holder = file ? file->module : NULL;
    while (holder && module && !g_str_equal(holder->name, module)) {
        holder = holder->parent;
    }
    return holder ? file->totals.of[metric] : (Count){0};
}

/* How many of the hits that `larger` has over `smaller` are in items that only it has. */
static uint64_t hits_with_items(Count larger, Count smaller, uint64_t known_elsewhere) {
    return MIN(excess(larger.total, smaller.total),
               excess(excess(larger.hit, smaller.hit), known_elsewhere));
}

/* Hits that went with deleted code, less those that came with added code, which may be the same
 * code in another file. */
static uint64_t deleted_hits(const Report *base, const Report *report, const Losses *losses,
                             const char *module, Metric metric) {
    g_autoptr(GHashTable) missing = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < losses->missing->len; i++) {
        g_hash_table_add(missing, (void *)g_array_index(losses->missing, MissingFile, i).before);
    }
    uint64_t went = 0, came = 0;
    for (size_t i = 0; i < base->files->len; i++) {
        const SourceFile *file = base->files->pdata[i];
        Count now = count_within(report_find_file(report, file->path), module, metric);
        uint64_t lost = GPOINTER_TO_UINT(g_hash_table_lookup(losses->lost_from, file));
        if (!g_hash_table_contains(missing, file)) {
            went = saturating_add(went,
                                  hits_with_items(count_within(file, module, metric), now, lost));
        }
    }
    for (size_t i = 0; i < report->files->len; i++) {
        const SourceFile *file = report->files->pdata[i];
        Count before = count_within(report_find_file(base, file->path), module, metric);
        came = saturating_add(came, hits_with_items(count_within(file, module, metric), before, 0));
    }
    return excess(went, came);
}

static Count count_of(const Report *report, const char *module, Metric metric) {
    return (module ? report_find_module(report, module, NULL)->totals : report->totals).of[metric];
}

Drop drop_measure(const Report *base, const Report *report, const Losses *losses,
                  const char *module, Metric metric) {
    Drop drop = {.now = count_of(report, module, metric), .base = count_of(base, module, metric)};
    for (size_t i = 0; i < losses->missing->len; i++) {
        const MissingFile *file = &g_array_index(losses->missing, MissingFile, i);
        uint64_t total = count_within(file->before, module, metric).total;
        drop.now.total = saturating_add(drop.now.total, total);
        if (total && !drop.missing_files++) {
            drop.first_missing = file->path;
        }
    }
    drop.base_left = drop.base;
    uint64_t deleted = excess(drop.base.total, drop.now.total);
    if (deleted) {
        uint64_t hits = MIN(deleted, deleted_hits(base, report, losses, module, metric));
        drop.base_left = (Count){MIN(excess(drop.base.hit, hits), drop.now.total), drop.now.total};
    }
    return drop;
}
