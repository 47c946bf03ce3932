#include "system/durable.h"

#include "system/writer.h"

struct DurableDirectory {
    char *path;
    Writer *writer;
};

static bool fail_to_write(const char *path, GError **error) {
    return writer_fail(path, "record a snapshot",
                       "name a directory that you can write to with --history", error);
}

DurableDirectory *durable_open(const char *path, GError **error) {
    Writer *writer = writer_open(path, WRITER_WRITES | WRITER_MAKES | WRITER_SYNCS);
    if (!writer) {
        fail_to_write(path, error);
        return NULL;
    }
    return g_memdup2(&(DurableDirectory){g_strdup(path), writer}, sizeof(DurableDirectory));
}

void durable_close(DurableDirectory *directory) {
    writer_close(directory->writer);
    g_free(directory->path);
    g_free(directory);
}

bool durable_write(DurableDirectory *directory, const char *name, Text content, GError **error) {
    return writer_put(directory->writer, name, content) || fail_to_write(directory->path, error);
}

bool durable_sync(DurableDirectory *directory, GError **error) {
    return writer_sync(directory->writer) || fail_to_write(directory->path, error);
}
