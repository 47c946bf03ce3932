#include "system/native.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct Directory {
    int descriptor;
};

static int descriptor_of(const Directory *directory) {
    return directory ? directory->descriptor : AT_FDCWD;
}

Directory *directory_open(const Directory *in, const char *name, bool follows_link) {
    int flags = O_RDONLY | O_DIRECTORY | O_CLOEXEC | (follows_link ? 0 : O_NOFOLLOW);
    Directory directory = {openat(descriptor_of(in), name, flags)};
    return directory.descriptor < 0 ? NULL : g_memdup2(&directory, sizeof directory);
}

void directory_close(Directory *directory) {
    if (directory) {
        descriptor_close(directory->descriptor, false);
        g_free(directory);
    }
}

bool directory_allows_name(Text name) {
    return !text_is(name, ".") && !text_is(name, "..");
}

static EntryKind kind_of(mode_t mode) {
    switch (mode & S_IFMT) {
    case S_IFREG:
        return ENTRY_FILE;
    case S_IFDIR:
        return ENTRY_DIRECTORY;
    case S_IFLNK:
        return ENTRY_LINK;
    default:
        return ENTRY_SPECIAL;
    }
}

static FileStatus status_of(int result, const struct stat *found) {
    if (result != 0) {
        return (FileStatus){.kind = errno == ENOENT ? ENTRY_MISSING : ENTRY_UNREADABLE};
    }
    return (FileStatus){kind_of(found->st_mode), (uint64_t)found->st_size, (uint64_t)found->st_dev,
                        found->st_ino,           found->st_mode & 07777,   found->st_mtime};
}

FileStatus directory_status(const Directory *in, const char *name, bool follows_link) {
    struct stat found;
    int flags = follows_link ? 0 : AT_SYMLINK_NOFOLLOW;
    return status_of(fstatat(descriptor_of(in), name, &found, flags), &found);
}

FileStatus descriptor_status(int descriptor) {
    struct stat found;
    return status_of(fstat(descriptor, &found), &found);
}

bool directory_read(const Directory *directory, GPtrArray *entries) {
    int descriptor = directory_open_file(directory, ".", OPEN_TO_READ);
    DIR *listing = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (!listing) {
        return descriptor >= 0 && descriptor_close(descriptor, false);
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        EntryKind kind = entry->d_type == DT_UNKNOWN
                             ? directory_status(directory, entry->d_name, false).kind
                             : kind_of(DTTOIF(entry->d_type));
        directory_add_entry(entries, entry->d_name, kind);
    }
    closedir(listing);
    return true;
}

bool directory_make(const Directory *in, const char *name) {
    return mkdirat(descriptor_of(in), name, 0777) == 0;
}

bool directory_rename(const Directory *from_in, const char *from, const Directory *to_in,
                      const char *to) {
    return renameat(descriptor_of(from_in), from, descriptor_of(to_in), to) == 0;
}

bool directory_remove(const Directory *in, const char *name, bool is_directory) {
    return unlinkat(descriptor_of(in), name, is_directory ? AT_REMOVEDIR : 0) == 0;
}

bool directory_lock(Directory *directory, bool is_shared) {
    while (flock(directory->descriptor, is_shared ? LOCK_SH : LOCK_EX) != 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

/* Some file systems cannot sync a directory. */
bool directory_sync(const Directory *directory) {
    return descriptor_sync(directory->descriptor) || errno == EINVAL;
}

int directory_open_file(const Directory *in, const char *name, OpenMode mode) {
    static const int flags[] = {
        [OPEN_TO_READ] = O_RDONLY,
        [OPEN_TO_READ_NO_LINK] = O_RDONLY | O_NOFOLLOW,
        [OPEN_TO_WRITE] = O_WRONLY,
        [OPEN_NEW] = O_WRONLY | O_CREAT | O_EXCL,
    };
    return openat(descriptor_of(in), name, flags[mode] | O_CLOEXEC, 0666);
}

bool descriptor_sync(int descriptor) {
    return fsync(descriptor) == 0;
}

void descriptor_set_permissions(int descriptor, unsigned permissions) {
    fchmod(descriptor, (mode_t)permissions);
}
