#include "system/write.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_holds(const char *path, Text content) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        (size_t)status.st_size != content.size) {
        return false;
    }
    g_autofree char *bytes = NULL;
    size_t size = 0;
    return g_file_get_contents(path, &bytes, &size, NULL) && size == content.size &&
           (!size || memcmp(bytes, content.bytes, size) == 0);
}

bool descriptor_write(int descriptor, Text content) {
    while (content.size) {
        ssize_t written = write(descriptor, content.bytes, content.size);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        content = text_skip(content, (size_t)MAX(written, 0));
    }
    return true;
}

static bool fail_to_write(const char *name, int cause, GError **error) {
    return fail_at(error, name, 0, "cannot write it: %s", g_strerror(cause));
}

static bool write_and_close(int descriptor, Text content) {
    bool written = descriptor_write(descriptor, content);
    int cause = errno;
    if (close(descriptor) != 0) {
        return false;
    }
    errno = cause;
    return written;
}

/* GLib's own replacement syncs whenever the file exists, and names its temporary file itself. */
static bool replace(const char *path, Text content, const struct stat *old, GError **error) {
    g_autofree char *directory = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(directory, WRITE_TEMPORARY_PREFIX "XXXXXX", NULL);
    int descriptor = g_mkdir_with_parents(directory, 0777) == 0
                         ? g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666)
                         : -1;
    if (descriptor < 0) {
        return fail_to_write(path, errno, error);
    }
    if (old) {
        fchmod(descriptor, old->st_mode & 07777);
    }
    if (!write_and_close(descriptor, content) || rename(temporary, path) != 0) {
        int cause = errno;
        unlink(temporary);
        return fail_to_write(path, cause, error);
    }
    return true;
}

bool file_replace(const char *path, Text content, GError **error) {
    return replace(path, content, NULL, error);
}

bool file_write(const char *path, Text content, GError **error) {
    if (strcmp(path, "-") == 0) {
        return descriptor_write(STDOUT_FILENO, content) ||
               fail_to_write("standard output", errno, error);
    }
    struct stat old;
    if (stat(path, &old) != 0) {
        return replace(path, content, NULL, error);
    }
    if (!S_ISREG(old.st_mode)) {
        /* A device or a pipe is written to, never replaced. */
        int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return (descriptor >= 0 && write_and_close(descriptor, content)) ||
               fail_to_write(path, errno, error);
    }
    g_autofree char *target = realpath(path, NULL);
    return file_holds(path, content) || replace(target ? target : path, content, &old, error);
}
