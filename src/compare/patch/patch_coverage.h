/* How well the lines that a patch adds or changes are covered. */
#pragma once

#include "compare/patch/patch.h"
#include "config/project.h"
#include "model/report.h"

typedef struct {
    const char *path; /* borrowed from the report */
    Count lines;
    GArray *missed; /* LineRange */
} ChangedFile;

typedef struct {
    Count lines;       /* 0/0 when no changed line is coverable */
    GArray *files;     /* ChangedFile with coverable changed lines, most missed first */
    GPtrArray *absent; /* paths of changed source files that the report lacks, sorted */
    bool paths_differ; /* the report seems to have one of those under another path */
} PatchCoverage;

/* Reads the patch at `path`, where "-" is standard input. Fails when the report has only counts for
 * a changed file. */
PatchCoverage *patch_coverage_read(Project *project, const Report *report, const char *path,
                                   GError **error);
void patch_coverage_free(PatchCoverage *coverage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PatchCoverage, patch_coverage_free)
