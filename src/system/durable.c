#include "system/durable.h"

#include "system/write.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct DurableDirectory {
    char *path;
    int descriptor;
};

static bool fail_to_write(const char *path, GError **error) {
    int cause = errno;
    return fail_at(error, path, 0, "cannot record a snapshot: %s; %s", g_strerror(cause),
                   cause == ENOSPC || cause == EDQUOT || cause == EFBIG
                       ? "free some space and run it again"
                       : "name a directory that you can write to with --history");
}

/* Some file systems cannot sync a directory. */
static bool sync_directory(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL;
}

/* Like mkdir -p, but each new entry is synced. */
static int open_or_make(const char *path) {
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    g_autofree char *parent_path = g_path_get_dirname(path);
    if (descriptor >= 0 || errno != ENOENT || g_str_equal(parent_path, path)) {
        return descriptor;
    }
    int parent = open_or_make(parent_path);
    if (parent < 0) {
        return -1;
    }
    bool made = (mkdir(path, 0777) == 0 || errno == EEXIST) && sync_directory(parent);
    close(parent);
    return made ? open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
}

static void remove_temporaries(const DurableDirectory *directory) {
    g_autoptr(GDir) listing = g_dir_open(directory->path, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (g_str_has_prefix(name, WRITE_TEMPORARY_PREFIX)) {
            unlinkat(directory->descriptor, name, 0);
        }
    }
}

DurableDirectory *durable_open(const char *path, GError **error) {
    int descriptor = open_or_make(path);
    if (descriptor < 0) {
        fail_to_write(path, error);
        return NULL;
    }
    DurableDirectory *directory = g_new(DurableDirectory, 1);
    *directory = (DurableDirectory){g_strdup(path), descriptor};
    /* NFS may refuse the lock. Files still appear whole, but a temporary one may be in use. */
    if (flock(descriptor, LOCK_EX) == 0) {
        remove_temporaries(directory);
    }
    return directory;
}

void durable_close(DurableDirectory *directory) {
    if (directory) {
        close(directory->descriptor);
        g_free(directory->path);
        g_free(directory);
    }
}

/* Closes the descriptor. */
static bool write_and_sync(int descriptor, Text content) {
    bool written = descriptor_write(descriptor, content) && fsync(descriptor) == 0;
    return close(descriptor) == 0 && written;
}

bool durable_write(DurableDirectory *directory, const char *name, Text content, GError **error) {
    g_autofree char *temporary =
        g_build_filename(directory->path, WRITE_TEMPORARY_PREFIX "XXXXXX", NULL);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return fail_to_write(directory->path, error);
    }
    if (!write_and_sync(descriptor, content) ||
        renameat(AT_FDCWD, temporary, directory->descriptor, name) != 0) {
        fail_to_write(directory->path, error);
        unlink(temporary);
        return false;
    }
    return durable_sync(directory, error);
}

bool durable_sync(DurableDirectory *directory, GError **error) {
    return sync_directory(directory->descriptor) || fail_to_write(directory->path, error);
}
