/* Paths below an open directory, reached without ever following a symlink. Paths must pass
 * tree_path_is_safe. Failures set errno. Safe on any thread. */
#pragma once

#include "system/file.h"

typedef struct Directory Directory;

typedef struct {
    EntryKind kind;
    /* How much of the path names it: less than all when a parent is not a directory. */
    size_t path_size;
    uint64_t size;
} Entry;

/* Relative, on one line, and with no part that is empty, ".", ".." or too long for a name. */
bool tree_path_is_safe(Text path);

/* If it is a file of at most `most` bytes and `content` is not NULL, also appends it to that. */
Entry tree_look(Directory *root, const char *path, size_t most, GString *content);
/* As file_list. */
GPtrArray *tree_list(Directory *root, const char *path);

/* A descriptor of a new file, or -1. Makes its parents. */
int tree_create(Directory *root, const char *path);
/* Makes the parents of `to`, and replaces a file there. */
bool tree_move(Directory *root, const char *from, const char *to);
/* Of a file. */
bool tree_remove(Directory *root, const char *path);
/* Removes each of the path's parents that is empty. */
void tree_prune(Directory *root, const char *path);
