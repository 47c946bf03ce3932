/* What the base had covered and the present data has not, although the code is still there. It
 * borrows from the reports and the patch. */
#pragma once

#include "compare/patch/patch.h"
#include "config/project.h"
#include "model/report.h"

/* Paths and line numbers are today's. */
typedef struct {
    const char *path;
    GArray *lines; /* LineRange */
} LostLines;

/* A file that is in the base and in the checkout, but not in the data. */
typedef struct {
    const char *path;
    const SourceFile *before;
} MissingFile;

typedef struct {
    bool knows_lines;      /* there is a patch, and both reports have lines */
    GArray *lost;          /* LostLines, most first; empty unless it knows lines */
    GArray *missing;       /* MissingFile, by their path in the base */
    GHashTable *lost_from; /* a SourceFile of the base to how many lines it lost */
} Losses;

/* `patch` leads from the base to the present, and may be NULL. */
Losses *losses_find(const Project *project, const Report *base, const Report *report,
                    const Patch *patch);
void losses_free(Losses *losses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Losses, losses_free)
