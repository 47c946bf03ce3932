#include "compare/patch/near_miss.h"

#include "base/path.h"
#include "system/file.h"

static bool is_checked_out(const Project *project, const char *path) {
    g_autofree char *full = path_join(project->root, path);
    return file_exists(full);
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

/* "shop/Config.java" for "src/org/shop/Config.java"; NULL for a path that is no longer than that.
 */
static const char *last_two_parts(const char *path) {
    const char *end = path_tail(path);
    while (end && path_tail(end) && path_tail(path_tail(end))) {
        end = path_tail(end);
    }
    return end && path_tail(end) ? end : NULL;
}

/* A file that could not be placed in the checkout keeps a start of its own, as in JaCoCo's groups.
 */
static bool warn_of_unplaced(Project *project, const Report *report, const GPtrArray *absent) {
    g_autoptr(GHashTable) changed = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < absent->len; i++) {
        const char *end = last_two_parts(absent->pdata[i]);
        if (end && is_checked_out(project, absent->pdata[i])) {
            g_hash_table_insert(changed, (void *)end, absent->pdata[i]);
        }
    }
    for (size_t i = 0; g_hash_table_size(changed) && i < report->files->len; i++) {
        const SourceFile *file = report->files->pdata[i];
        const char *end = last_two_parts(file->path);
        const char *namesake = end ? g_hash_table_lookup(changed, end) : NULL;
        if (namesake && warn(project, namesake, file->path)) {
            return true;
        }
    }
    return false;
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
    return warn_of_unplaced(project, report, absent);
}
