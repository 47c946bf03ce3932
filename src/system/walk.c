#include "system/walk.h"

#include <dirent.h>
#include <glob.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    DirectoryFilter skips;
    void *user;
    GPtrArray *files;       /* may be NULL */
    GPtrArray *directories; /* may be NULL */
} Walk;

int compare_strings(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int compare_entries(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static unsigned char type_of(const struct dirent *entry, const char *path) {
    struct stat status;
    if (entry->d_type == DT_LNK) {
        return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? DT_REG : DT_LNK;
    }
    bool must_ask = entry->d_type == DT_UNKNOWN && lstat(path, &status) == 0;
    return must_ask ? IFTODT(status.st_mode) : entry->d_type;
}

static void visit(const Walk *walk, const char *directory) {
    if (walk->directories) {
        g_ptr_array_add(walk->directories, g_strdup(directory));
    }
    g_autofree struct dirent **entries = NULL;
    int count = scandir(directory, &entries, NULL, compare_entries);
    for (int i = 0; i < count; i++) {
        g_autofree struct dirent *entry = entries[i];
        const char *name = entry->d_name;
        g_autofree char *path =
            strcmp(directory, ".") == 0 ? g_strdup(name) : g_build_filename(directory, name, NULL);
        unsigned char type = type_of(entry, path);
        if (type == DT_REG && walk->files) {
            g_ptr_array_add(walk->files, g_steal_pointer(&path));
        } else if (type == DT_DIR && name[0] != '.' && strcmp(name, "node_modules") != 0 &&
                   !(walk->skips && walk->skips(path, walk->user))) {
            visit(walk, path);
        }
    }
}

void walk_files(const char *directory, DirectoryFilter skips, void *user, GPtrArray *paths) {
    visit(&(Walk){skips, user, paths, NULL}, directory);
}

static GPtrArray *expand(const char *pattern, int flags) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    glob_t found;
    if (glob(pattern, GLOB_BRACE | GLOB_NOSORT | flags, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++) {
            g_ptr_array_add(paths, g_strdup(found.gl_pathv[i]));
        }
    }
    globfree(&found);
    g_ptr_array_sort(paths, compare_strings);
    return paths;
}

char *pattern_below(const char *directory, const char *pattern) {
    GString *joined = g_string_new("");
    if (strcmp(directory, ".") != 0) {
        for (const char *c = directory; *c; c++) {
            g_string_append_printf(joined, "%s%c", strchr("*?[]{}\\", *c) ? "\\" : "", *c);
        }
        g_string_append(joined, g_str_has_suffix(directory, "/") ? "" : "/");
    }
    return g_string_free(g_string_append(joined, pattern), false);
}

void walk_pattern(const char *pattern, DirectoryFilter skips, void *user, GPtrArray *paths) {
    const char *inner = strstr(pattern, "/**/");
    const char *deep = g_str_has_prefix(pattern, "**/") ? pattern : inner ? inner + 1 : NULL;
    if (!deep) {
        g_ptr_array_extend_and_steal(paths, expand(pattern, 0));
        return;
    }
    g_autofree char *start = deep == pattern ? g_strdup(".") : g_strndup(pattern, deep - pattern);
    g_autoptr(GPtrArray) starts = expand(start, GLOB_ONLYDIR);
    g_autoptr(GPtrArray) directories = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < starts->len; i++) {
        visit(&(Walk){skips, user, NULL, directories}, starts->pdata[i]);
    }
    for (guint i = 0; i < directories->len; i++) {
        g_autofree char *rest = pattern_below(directories->pdata[i], deep + strlen("**/"));
        walk_pattern(rest, skips, user, paths);
    }
}
