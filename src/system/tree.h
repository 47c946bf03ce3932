/* Files below an open directory, reached without ever following a symlink. Paths must pass
 * tree_path_is_safe. Failures set errno. Safe on any thread. */
#pragma once

#include "base/text.h"

typedef enum {
    ENTRY_UNREADABLE,
    ENTRY_MISSING,
    ENTRY_FILE,
    ENTRY_DIRECTORY,
    ENTRY_SPECIAL, /* a symlink, a pipe or a device */
} EntryKind;

typedef struct {
    EntryKind kind;
    /* How much of the path names it: less than all when a parent is not a directory. */
    size_t path_size;
    uint64_t size;
} Entry;

/* Relative, on one line, and with no part that is empty, ".", ".." or too long for a name. */
bool tree_path_is_safe(Text path);

/* If it is a file of at most `most` bytes and `content` is not NULL, also appends it to that. */
Entry tree_look(int root, const char *path, size_t most, GString *content);

/* The names in a directory, or NULL. The caller frees the array. */
GPtrArray *tree_list(int root, const char *path);

/* Makes a new file, and its parents. */
bool tree_create(int root, const char *path, Text content);
/* Makes the parents of `to`, and replaces a file there. */
bool tree_move(int root, const char *from, const char *to);
/* Of a file. */
bool tree_remove(int root, const char *path);
/* Removes each of the path's parents that is empty. */
void tree_prune(int root, const char *path);
