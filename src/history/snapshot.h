/* One recorded state of a project's coverage. docs/history.md describes the format. */
#pragma once

#include "base/date.h"
#include "base/error.h"
#include "model/report.h"

typedef struct {
    bool passed;
    char
        *message; /* plain text that stands alone: "lines 78.2% is below 80%: cover 7 more lines" */
} SnapshotGate;

typedef struct {
    char *path;
    char *project, *branch, *commit; /* each may be NULL */
    Moment date;                     /* the commit's */
    Moment recorded_at;
    Metric headline;
    Totals totals;
    GArray *gates;       /* SnapshotGate, one for each gate that was configured */
    GHashTable *modules; /* name to Totals */
    Report *report;      /* NULL when only the head was read */
} Snapshot;

void snapshot_free(Snapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_free)

/* A module's totals, or the project's for a NULL name. NULL when it had no such module. */
const Totals *snapshot_totals(const Snapshot *snapshot, const char *module);

typedef enum {
    SNAPSHOT_WHOLE,
    SNAPSHOT_DAMAGED,
    SNAPSHOT_TOO_NEW,
} SnapshotState;

typedef void (*ModuleVisitor)(const char *name, const Totals *totals, void *user);

/* Without dates, totals or modules. */
Snapshot *snapshot_new(const char *path);

/* Reads what precedes the files, and hands each module to `visit`. With a NULL `visit` it stops
 * before the modules. Sets the error unless the snapshot is whole. Safe on any thread. */
SnapshotState snapshot_read_head(Snapshot *snapshot, ModuleVisitor visit, void *user,
                                 GError **error);
/* The visitor that fills the `modules` of the Snapshot that is its `user`. */
void snapshot_keep_module(const char *name, const Totals *totals, void *user);
