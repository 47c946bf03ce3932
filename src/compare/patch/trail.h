/* Where a patch leaves each file and line that was there before it. */
#pragma once

#include "compare/patch/patch.h"

typedef struct Trail Trail;

/* Borrows the patch. */
Trail *trail_new(const Patch *patch);
void trail_free(Trail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trail, trail_free)

/* One file's part of a trail. NULL stands for a file that the patch leaves alone. */
typedef struct FileTrail FileTrail;

const FileTrail *trail_of_file(const Trail *trail, const char *old_path);
/* NULL when the file is deleted. */
const char *file_trail_path(const FileTrail *file);

typedef struct {
    const char *path; /* NULL when the line is changed or deleted */
    uint32_t number;
} LineNow;

/* Follows a line past the edits above it, a rename, and the move of its block to any file. */
LineNow file_trail_follow(const FileTrail *file, uint32_t old_number);
