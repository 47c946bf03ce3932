/* What `diff` and `check` compare with. */
#pragma once

#include "config/project.h"
#include "history/snapshot.h"

typedef struct {
    Report *report;
    char *path;         /* the input or the snapshot */
    Snapshot *snapshot; /* NULL unless it comes from a history */
} Base;

/* Reads --base: any input, or from a history the snapshot of --base-commit, else the newest, saying
 * which. Without --base it takes the project's history, and gives ERROR_NO_DATA if that is empty.
 */
Base *base_load(Project *project, const Report *current, GError **error);
void base_free(Base *base);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Base, base_free)

/* Whether a flag names a base. */
bool base_is_given(const Settings *settings);

/* "commit 1a2b3c4 of 2025-03-31", or the path. The caller frees it. */
char *base_describe(const Base *base);
