#include "model/merger.h"

#include "base/parallel.h"

static void gathering_free(void *pointer) {
    Gathering *gathering = pointer;
    for (guint i = 0; i < gathering->parts->len; i++) {
        part_free(gathering->parts->pdata[i]);
    }
    g_ptr_array_unref(gathering->parts);
    g_free(gathering->path);
    g_free(gathering);
}

Merger *merger_new(void) {
    Merger *merger = g_new(Merger, 1);
    merger->gatherings = g_ptr_array_new_with_free_func(gathering_free);
    merger->by_path = g_hash_table_new(g_str_hash, g_str_equal);
    merger->unsettled = g_ptr_array_new();
    return merger;
}

void merger_free(Merger *merger) {
    g_ptr_array_unref(merger->unsettled);
    g_hash_table_unref(merger->by_path);
    g_ptr_array_unref(merger->gatherings);
    g_free(merger);
}

void merger_add(Merger *merger, Part *part) {
    Gathering *gathering = g_hash_table_lookup(merger->by_path, part->path);
    if (!gathering) {
        gathering = g_new(Gathering, 1);
        *gathering = (Gathering){g_steal_pointer(&part->path), g_ptr_array_sized_new(1), false};
        g_ptr_array_add(merger->gatherings, gathering);
        g_hash_table_insert(merger->by_path, gathering->path, gathering);
    } else if (!gathering->unsettled) {
        gathering->unsettled = true;
        g_ptr_array_add(merger->unsettled, gathering);
    }
    g_ptr_array_add(gathering->parts, part);
}

static int compare_formats(const void *a, const void *b) {
    return strcmp((*(Part *const *)a)->format->name, (*(Part *const *)b)->format->name);
}

typedef struct {
    GPtrArray *gatherings;
    Detail *scratch; /* one for each worker */
} Settling;

static void settle(size_t index, unsigned worker, void *user) {
    Settling *settling = user;
    Gathering *gathering = settling->gatherings->pdata[index];
    /* A copy on the stack, since neighbours in the array would share a cache line. */
    Detail scratch = settling->scratch[worker];
    g_ptr_array_sort(gathering->parts, compare_formats);
    Part **parts = (Part **)gathering->parts->pdata;
    guint formats = 0;
    for (guint first = 0, end = 0; first < gathering->parts->len; first = end) {
        while (end < gathering->parts->len && parts[end]->format == parts[first]->format) {
            end++;
        }
        part_unite(parts + first, end - first, &scratch);
        parts[formats++] = parts[first];
    }
    g_ptr_array_set_size(gathering->parts, (gint)formats);
    gathering->unsettled = false;
    settling->scratch[worker] = scratch;
}

void merger_settle(Merger *merger, unsigned jobs) {
    g_autofree Detail *scratch = g_new0(Detail, jobs);
    parallel_for(merger->unsettled->len, jobs, settle, &(Settling){merger->unsettled, scratch});
    for (unsigned worker = 0; worker < jobs; worker++) {
        detail_clear(&scratch[worker]);
    }
    g_ptr_array_set_size(merger->unsettled, 0);
}
