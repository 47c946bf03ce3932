#include "system/tree.h"

#include "system/write.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const int directory_flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;

/* A name in an open directory: as far as a walk down a path came. */
typedef struct {
    int root;
    int directory;
    char name[NAME_MAX + 1];
    size_t path_size;
    bool arrived;
} OpenParent;

static void close_quietly(int descriptor) {
    int cause = errno;
    close(descriptor);
    errno = cause;
}

static void place_clear(OpenParent *place) {
    if (place->directory != place->root) {
        close_quietly(place->directory);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OpenParent, place_clear)

static int enter(const OpenParent *place, bool create) {
    int child = openat(place->directory, place->name, directory_flags);
    if (child < 0 && errno == ENOENT && create &&
        (mkdirat(place->directory, place->name, 0777) == 0 || errno == EEXIST)) {
        child = openat(place->directory, place->name, directory_flags);
    }
    return child;
}

static OpenParent walk(int root, const char *path, bool create) {
    OpenParent place = {.root = root, .directory = root};
    for (const char *part = path;; part = path + place.path_size + 1) {
        size_t size = strcspn(part, "/");
        g_strlcpy(place.name, part, MIN(size + 1, sizeof place.name));
        place.path_size = part + size - path;
        place.arrived = !part[size];
        int child = place.arrived ? -1 : enter(&place, create);
        if (child < 0) {
            return place;
        }
        place_clear(&place);
        place.directory = child;
    }
}

bool tree_path_is_safe(Text path) {
    if (!path.size || path.bytes[path.size - 1] == '/') {
        return false;
    }
    for (size_t i = 0; i < path.size; i++) {
        if (g_ascii_iscntrl(path.bytes[i])) {
            return false;
        }
    }
    while (path.size) {
        Text part = text_cut(&path, '/');
        if (!part.size || part.size > NAME_MAX || text_is(part, ".") || text_is(part, "..")) {
            return false;
        }
    }
    return true;
}

static bool read_file(const OpenParent *place, size_t size, GString *content) {
    int file = openat(place->directory, place->name, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    size_t done = content->len;
    g_string_set_size(content, done + size);
    ssize_t count = 1;
    while (done < content->len && count > 0) {
        count = TEMP_FAILURE_RETRY(read(file, content->str + done, content->len - done));
        done += MAX(count, 0);
    }
    close_quietly(file);
    g_string_truncate(content, done);
    return count >= 0;
}

Entry tree_look(int root, const char *path, size_t most, GString *content) {
    g_auto(OpenParent) place = walk(root, path, false);
    int walk_failure = errno;
    Entry entry = {.kind = ENTRY_UNREADABLE, .path_size = place.path_size};
    struct stat status;
    if (fstatat(place.directory, place.name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
        entry.kind = errno == ENOENT ? ENTRY_MISSING : ENTRY_UNREADABLE;
    } else if (S_ISDIR(status.st_mode)) {
        entry.kind = place.arrived ? ENTRY_DIRECTORY : ENTRY_UNREADABLE;
        errno = walk_failure;
    } else if (!S_ISREG(status.st_mode)) {
        entry.kind = ENTRY_SPECIAL;
    } else {
        entry.size = status.st_size;
        bool wanted = content && place.arrived && entry.size <= most;
        if (!wanted || read_file(&place, entry.size, content)) {
            entry.kind = ENTRY_FILE;
        }
    }
    return entry;
}

GPtrArray *tree_list(int root, const char *path) {
    g_auto(OpenParent) place = walk(root, path, false);
    int descriptor = place.arrived ? enter(&place, false) : -1;
    if (descriptor < 0) {
        return NULL;
    }
    DIR *directory = fdopendir(descriptor);
    if (!directory) {
        close_quietly(descriptor);
        return NULL;
    }
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const struct dirent *entry; (entry = readdir(directory));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            g_ptr_array_add(names, g_strdup(entry->d_name));
        }
    }
    closedir(directory);
    return names;
}

bool tree_create(int root, const char *path, Text content) {
    g_auto(OpenParent) place = walk(root, path, true);
    int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    int file = place.arrived ? openat(place.directory, place.name, flags, 0666) : -1;
    if (file < 0) {
        return false;
    }
    if (!descriptor_write(file, content)) {
        close_quietly(file);
        return false;
    }
    return close(file) == 0;
}

bool tree_move(int root, const char *from, const char *to) {
    g_auto(OpenParent) source = walk(root, from, false);
    if (!source.arrived) {
        return false;
    }
    g_auto(OpenParent) target = walk(root, to, true);
    return target.arrived &&
           renameat(source.directory, source.name, target.directory, target.name) == 0;
}

static bool remove_entry(int root, const char *path, int flags) {
    g_auto(OpenParent) place = walk(root, path, false);
    return place.arrived && unlinkat(place.directory, place.name, flags) == 0;
}

bool tree_remove(int root, const char *path) {
    return remove_entry(root, path, 0);
}

void tree_prune(int root, const char *path) {
    g_autofree char *parent = g_strdup(path);
    for (char *end; (end = strrchr(parent, '/'));) {
        *end = '\0';
        if (!remove_entry(root, parent, AT_REMOVEDIR) && errno != ENOENT) {
            return;
        }
    }
}
