#include "compare/diff/file_causes.h"

#include "base/path.h"
#include "system/file.h"

#include <inttypes.h>

typedef struct {
    const CauseSearch *search;
    Metric metric;
    FileCauseVisitor visit;
    void *user;
} Visit;

static Count count_of(const Visit *visit, const SourceFile *file) {
    return file->totals.of[visit->metric];
}

static void emit(const Visit *visit, const SourceFile *file, Cause cause, double hit_change,
                 double total_change) {
    Count before = visit->search->before->totals.of[visit->metric];
    Count after = visit->search->after->totals.of[visit->metric];
    double rate = (double)before.hit / (double)before.total;
    cause.name = file->path;
    cause.effect = 100 * (hit_change - rate * total_change) / (double)after.total;
    if (cause.count.total) {
        visit->visit(file, cause, visit->user);
    }
}

static void emit_arrival(const Visit *visit, const SourceFile *file, Cause cause) {
    emit(visit, file, cause, (double)cause.count.hit, (double)cause.count.total);
}

static void emit_departure(const Visit *visit, const SourceFile *file, Cause cause) {
    emit(visit, file, cause, -(double)cause.count.hit, -(double)cause.count.total);
}

static uint64_t excess(uint64_t a, uint64_t b) {
    return a > b ? a - b : 0;
}

/* Counts do not say which items came or went, so the change in size explains all that it can, and
 * only the rest is put down to the tests. */
static void visit_change(const Visit *visit, const SourceFile *file, Count before, Count after) {
    uint64_t gained = excess(after.hit, before.hit), lost = excess(before.hit, after.hit);
    uint64_t grown = excess(after.total, before.total), shrunk = excess(before.total, after.total);
    Count added = {MIN(gained, grown), grown}, removed = {MIN(lost, shrunk), shrunk};
    emit_arrival(visit, file, (Cause){CAUSE_NEW_CODE, .count = added});
    emit_departure(visit, file, (Cause){CAUSE_REMOVED_CODE, .count = removed});
    gained -= added.hit;
    lost -= removed.hit;
    emit(visit, file, (Cause){CAUSE_GAINED_TESTS, .count = {gained, gained}}, (double)gained, 0);
    emit(visit, file, (Cause){CAUSE_LOST_TESTS, .count = {0, lost}}, -(double)lost, 0);
}

static CauseKind why_gone(const CauseSearch *search, const SourceFile *file) {
    if (search->selection_after && selection_rejects(search->selection_after, file->path)) {
        return CAUSE_EXCLUDED;
    }
    g_autofree char *path = search->root ? path_join(search->root, file->path) : NULL;
    return path && file_exists(path) ? CAUSE_MISSING_DATA : CAUSE_REMOVED_CODE;
}

static CauseKind why_come(const CauseSearch *search, const SourceFile *file) {
    bool was_left_out =
        search->selection_before && selection_rejects(search->selection_before, file->path);
    return was_left_out ? CAUSE_INCLUDED : CAUSE_NEW_CODE;
}

/* A file that leaves one directory as its like appears in another has moved. */
static char *likeness(const Visit *visit, const SourceFile *file) {
    return g_strdup_printf("%" PRIu64 " %s", count_of(visit, file).total,
                           path_base_name(file->path));
}

/* Returns the removed files that may yet turn out to have moved: a queue for each likeness. */
static GHashTable *visit_gone(const Visit *visit) {
    GHashTable *removed =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    const GPtrArray *files = visit->search->before->files;
    for (size_t i = 0; i < files->len; i++) {
        SourceFile *file = files->pdata[i];
        if (report_find_file(visit->search->after, file->path)) {
            continue;
        }
        CauseKind kind = why_gone(visit->search, file);
        if (kind != CAUSE_REMOVED_CODE) {
            emit_departure(visit, file,
                           (Cause){kind, .is_whole = true, .count = count_of(visit, file)});
            continue;
        }
        g_autofree char *key = likeness(visit, file);
        GQueue *alike = g_hash_table_lookup(removed, key);
        if (!alike) {
            alike = g_queue_new();
            g_hash_table_insert(removed, g_steal_pointer(&key), alike);
        }
        g_queue_push_tail(alike, file);
    }
    return removed;
}

static const SourceFile *take_alike(const Visit *visit, GHashTable *removed,
                                    const SourceFile *file) {
    g_autofree char *key = likeness(visit, file);
    GQueue *alike = g_hash_table_lookup(removed, key);
    return alike ? g_queue_pop_head(alike) : NULL;
}

static void visit_present(const Visit *visit, GHashTable *removed) {
    const GPtrArray *files = visit->search->after->files;
    for (size_t i = 0; i < files->len; i++) {
        const SourceFile *file = files->pdata[i];
        const SourceFile *earlier = report_find_file(visit->search->before, file->path);
        earlier = earlier ? earlier : take_alike(visit, removed, file);
        if (earlier) {
            visit_change(visit, file, count_of(visit, earlier), count_of(visit, file));
        } else {
            emit_arrival(visit, file,
                         (Cause){why_come(visit->search, file), .is_whole = true,
                                 .count = count_of(visit, file)});
        }
    }
}

/* In the report's order, since sums of doubles depend on it. */
static void visit_removed(const Visit *visit, GHashTable *removed) {
    const GPtrArray *files = visit->search->before->files;
    for (size_t i = 0; g_hash_table_size(removed) && i < files->len; i++) {
        const SourceFile *file = files->pdata[i];
        g_autofree char *key = likeness(visit, file);
        GQueue *alike = g_hash_table_lookup(removed, key);
        if (alike && g_queue_peek_head(alike) == file) {
            g_queue_pop_head(alike);
            emit_departure(
                visit, file,
                (Cause){CAUSE_REMOVED_CODE, .is_whole = true, .count = count_of(visit, file)});
        }
    }
}

void file_causes_visit(const CauseSearch *search, FileCauseVisitor visitor, void *user) {
    Visit visit = {search, search->after->headline, visitor, user};
    g_autoptr(GHashTable) removed = visit_gone(&visit);
    visit_present(&visit, removed);
    visit_removed(&visit, removed);
}
