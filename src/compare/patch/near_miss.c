#include "compare/patch/near_miss.h"

#include "base/path.h"

static bool is_checked_out(const Project *project, const char *path) {
    g_autofree char *full = path_join(project->root, path);
    return g_file_test(full, G_FILE_TEST_EXISTS);
}

static bool warn(Project *project, const char *changed, const char *measured) {
    if (is_checked_out(project, changed) && is_checked_out(project, measured)) {
        return false;
    }
    messages_say(&project->messages, MESSAGE_WARNING,
                 "the patch changes %s, but the coverage data has %s; if they are one file, make "
                 "the paths agree with --root or --map-path",
                 changed, measured);
    return true;
}

bool near_miss_warn(Project *project, const Report *report, const GPtrArray *absent) {
    g_autoptr(GHashTable) changed = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < absent->len; i++) {
        g_hash_table_add(changed, absent->pdata[i]);
        for (const char *end = path_tail(absent->pdata[i]); end; end = path_tail(end)) {
            if (report_find_file(report, end) && warn(project, absent->pdata[i], end)) {
                return true;
            }
        }
    }
    for (size_t i = 0; absent->len && i < report->files->len; i++) {
        const SourceFile *file = report->files->pdata[i];
        for (const char *end = path_tail(file->path); end; end = path_tail(end)) {
            if (g_hash_table_contains(changed, end) && warn(project, end, file->path)) {
                return true;
            }
        }
    }
    return false;
}
