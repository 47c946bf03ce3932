/* Picking one snapshot out of a history. */
#include "compare/history_private.h"

/* The last whole one among the first `count`. */
static bool last_of(History *history, size_t count, SnapshotDepth depth, Snapshot **found,
                    GError **error) {
    for (*found = NULL; count && !*found;) {
        if (!history_read(history, --count, depth, found, error)) {
            return false;
        }
    }
    return true;
}

bool history_newest(History *history, SnapshotDepth depth, Snapshot **found, GError **error) {
    return last_of(history, history_size(history), depth, found, error);
}

bool history_at(History *history, Moment moment, SnapshotDepth depth, Snapshot **found,
                GError **error) {
    return last_of(history, history_count_until(history, moment), depth, found, error);
}

bool history_after(History *history, Moment moment, SnapshotDepth depth, Snapshot **found,
                   GError **error) {
    *found = NULL;
    for (size_t i = history_count_until(history, moment); i < history_size(history) && !*found;
         i++) {
        if (!history_read(history, i, depth, found, error)) {
            return false;
        }
    }
    return true;
}

bool history_of_commit(History *history, const char *commit, SnapshotDepth depth, Snapshot **found,
                       GError **error) {
    *found = NULL;
    for (size_t i = history_size(history); !*found && i-- > 0;) {
        if (!snapshot_name_may_be_of(&history_entry(history, i)->name, commit)) {
            continue;
        }
        if (!history_read(history, i, depth, found, error)) {
            return false;
        }
        if (*found && !commits_match((*found)->commit, commit)) {
            g_clear_pointer(found, snapshot_free);
        }
    }
    return true;
}

/* Jobs in separate clones may each have recorded the newest commit. */
static bool is_latest_run(const History *history, size_t index) {
    const SnapshotName *name = &history_entry(history, index)->name;
    const SnapshotName *newest = &history_entry(history, history_size(history) - 1)->name;
    return name == newest || (name->commit[0] && g_str_equal(name->commit, newest->commit));
}

bool history_baseline(History *history, const Report *current, SnapshotDepth depth,
                      Snapshot **found, GError **error) {
    Figure data = snapshot_data_hash(current);
    size_t count = history_size(history);
    while (count && is_latest_run(history, count - 1) &&
           g_str_equal(history_entry(history, count - 1)->name.data, data.text)) {
        count--;
    }
    return last_of(history, count, depth, found, error);
}
