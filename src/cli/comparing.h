/* What `diff` and `check` share. */
#pragma once

#include "cli/command.h"
#include "views/review/diff.h"

/* Start from {0}. */
typedef struct {
    Report *report;
    Base *base;           /* NULL unless the command loads it */
    PatchCoverage *patch; /* NULL without --patch */
} Compared;

/* Reads the inputs and --patch. */
bool compared_load(Compared *compared, Project *project, GError **error);
void compared_clear(Compared *compared);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Compared, compared_clear)

bool comparing_wants_json(const Invocation *call);
/* As a table or as Markdown, by --format. */
void comparing_print(Invocation *call, const Sheet *sheet);
