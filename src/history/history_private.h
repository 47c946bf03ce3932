/* What the files that read, sample and add to a history share. */
#pragma once

#include "history/history.h"
#include "history/snapshot_name.h"

typedef struct {
    SnapshotName name;
    bool damaged; /* and reported */
} HistoryEntry;

struct History {
    Project *project;
    char *directory;
    GArray *entries; /* HistoryEntry, oldest first */
};

static inline HistoryEntry *history_entry(const History *history, size_t index) {
    return &g_array_index(history->entries, HistoryEntry, index);
}

/* How many entries are dated at or before `moment`. */
size_t history_count_until(const History *history, Moment moment);

/* An entry's snapshot, not yet read. */
Snapshot *history_new_snapshot(const History *history, size_t index);

/* Acts on how reading an entry went: warns of damage, and fails on a newer schema. */
bool history_judge(History *history, size_t index, SnapshotState state, const GError *fault,
                   GError **error);

/* Gives NULL for a damaged snapshot. */
bool history_read(History *history, size_t index, SnapshotDepth depth, Snapshot **found,
                  GError **error);
