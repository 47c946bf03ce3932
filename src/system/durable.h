/* Files that outlast a power cut, in a directory that one process at a time adds to. */
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct DurableDirectory DurableDirectory;

/* Makes the directory if need be, waits for its lock, and clears away what a killed writer left.
 * The lock ends with the process, so it cannot go stale. */
DurableDirectory *durable_open(const char *path, GError **error);
void durable_close(DurableDirectory *directory);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DurableDirectory, durable_close)

/* The file appears whole or not at all. */
bool durable_write(DurableDirectory *directory, const char *name, Text content, GError **error);
/* Makes the directory's entries durable: a writer may have been killed just before it could. */
bool durable_sync(DurableDirectory *directory, GError **error);
