/* A unified diff, as git, diff -u, Mercurial and Subversion write it, reduced to the lines that it
 * adds or changes. */
#pragma once

#include "syntax/source.h"

/* Both ends included. */
typedef struct {
    uint32_t first, last;
} LineRange;

typedef struct {
    char *path; /* after the change; normalized, without a prefix such as "b/" */
    /* Outside git a first directory may be a prefix or not: this is the path with it, or NULL. */
    char *path_as_written;
    GArray *added; /* LineRange, ascending and not empty */
} PatchFile;

typedef struct {
    GPtrArray *files; /* PatchFile: those with added lines, in the patch's order */
} Patch;

/* Fails on input that changes no file, is cut short, or changes one file twice. */
Patch *patch_parse(Source *source, GError **error);
void patch_free(Patch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Patch, patch_free)

/* Appends a line that comes after all of `ranges`, an array of LineRange. */
void line_ranges_add(GArray *ranges, uint32_t line);
