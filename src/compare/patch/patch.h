/* A unified diff, as git, diff -u, Mercurial and Subversion write it, reduced to the lines that it
 * adds and removes. */
#pragma once

#include "compare/patch/line_ranges.h"
#include "syntax/source.h"

/* Paths are normalized, and have no prefix such as "b/". */
typedef struct {
    char *path;     /* after the change; NULL when it is deleted */
    char *old_path; /* NULL when it is new, or a copy */
    /* Outside git a first directory may be a prefix or not: this is the path with it, or NULL. */
    char *path_as_written;
    GArray *added, *removed;       /* LineRange, numbered after and before the change */
    size_t first_line, line_count; /* its part of the patch's `added` */
    bool is_binary;                /* so that the patch does not show what changed */
} PatchFile;

/* An added or removed line, with enough of its text to tell that it was moved. */
typedef struct {
    const PatchFile *file;
    uint32_t number;
    uint32_t letters; /* and digits */
    uint64_t hash, trimmed_hash;
} PatchLine;

typedef struct {
    GPtrArray *files;        /* PatchFile, in the patch's order */
    GArray *added, *removed; /* PatchLine, in the patch's order */
} Patch;

/* One that changes nothing. */
Patch *patch_new(void);
/* Fails on input that changes no file, is cut short, or changes one file twice. */
Patch *patch_parse(Source *source, GError **error);
void patch_free(Patch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Patch, patch_free)

/* Without paths or lines. The patch owns it. */
PatchFile *patch_add_file(Patch *patch);
