#include "system/native.h"

char *file_absolute_path(const char *path, const char *directory) {
    g_autofree char *start = directory ? g_canonicalize_filename(directory, NULL) : NULL;
    return g_canonicalize_filename(path, start);
}

char *file_real_path(const char *path) {
    return realpath(path, NULL);
}

char *native_pattern(const char *pattern) {
    return g_strdup(pattern);
}
