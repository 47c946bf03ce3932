/* The one way in which files are written. A writer holds a directory's lock. Content is staged out
 * of sight, and then appears whole, by rename. What was staged and never placed is cleared away on
 * closing, or after a kill by the next writer. Failures set errno. */
#pragma once

#include "system/tree.h"

/* Staging directories start with this. */
#define WRITER_STAGING_PREFIX ".covleaf-tmp-"

typedef enum {
    WRITER_LOOKS = 0, /* shares the lock, and stages nothing */
    WRITER_WRITES = 1 << 0,
    WRITER_MAKES = 1 << 1, /* makes the directory if need be, and unmakes it if it stays empty */
    WRITER_SYNCS = 1 << 2, /* what it places outlasts a power cut */
} WriterFlags;

typedef struct Writer Writer;

/* Waits for other processes. A thread that opens a directory twice gets the same writer. */
Writer *writer_open(const char *directory, WriterFlags flags);
/* On the thread that opened it. Takes NULL. */
void writer_close(Writer *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Writer, writer_close)

/* For the functions of tree.h. */
Directory *writer_root(const Writer *writer);
/* Has closing remove the directory, if it is empty then. */
void writer_abandon(Writer *writer);

/* Gives a name for writer_place, which the caller frees, or NULL. The file takes the permissions of
 * `like`, unless that is NULL. Both are safe on any thread. */
char *writer_stage(Writer *writer, Text content, const FileStatus *like);
bool writer_place(Writer *writer, const char *staged, const char *path);
/* Stages and places. */
bool writer_put(Writer *writer, const char *path, Text content);
/* Makes the entries durable: another writer may have been killed just before it could. */
bool writer_sync(Writer *writer);

/* "NAME: cannot ACTION: cause; remedy", from errno. `elsewhere` is the remedy for a place that
 * cannot be written, such as "choose another directory". Returns false. */
bool writer_fail(const char *name, const char *action, const char *elsewhere, GError **error);
