/* Finds what differs between the directory and the wanted files, and what is in the way. */
#include "output/output_steps.h"

#include "config/project.h"
#include "output/manifest.h"
#include "system/tree.h"

enum {
    MOST_READ_BYTES = 256 << 20 /* of a manifest or a PNG */
};

static bool refuse(const Output *output, const char *path, Entry entry, GError **error) {
    g_autofree char *obstacle = g_strndup(path, entry.path_size);
    g_autofree char *name = g_build_filename(output->directory, obstacle, NULL);
    const char *what = "a file that covleaf did not write";
    if (entry.kind != ENTRY_FILE) {
        what = entry.kind == ENTRY_DIRECTORY ? "a directory" : "a symlink or special file";
    }
    return fail_at(error, name, 0, "%s is in the way; move it, or choose another directory", what);
}

static bool read_manifest(Output *output, GError **error) {
    g_autoptr(GString) content = g_string_new(NULL);
    Entry entry = tree_look(output->root, MANIFEST_NAME, MOST_READ_BYTES, content);
    if (entry.kind == ENTRY_UNREADABLE) {
        return output_fail(output, MANIFEST_NAME, "read it", error);
    }
    if (entry.kind == ENTRY_MISSING) {
        return true;
    }
    if (entry.kind != ENTRY_FILE || entry.size > MOST_READ_BYTES) {
        return refuse(output, MANIFEST_NAME, entry, error);
    }
    g_autofree char *name = g_build_filename(output->directory, MANIFEST_NAME, NULL);
    return manifest_parse((Text){content->str, content->len}, name, output->listed, error);
}

static void find_dropped(Output *output) {
    GHashTableIter listed;
    g_hash_table_iter_init(&listed, output->listed);
    for (void *path; g_hash_table_iter_next(&listed, &path, NULL);) {
        g_hash_table_add(output->dropped, path);
    }
    output->lists_all = true;
    for (unsigned i = 0; i < output->files->len; i++) {
        const OutputFile *file = output->files->pdata[i];
        output->lists_all &= g_hash_table_remove(output->dropped, file->path);
    }
}

/* Whatever has taken the place of a dropped file, such as a symlink, is the user's and stays. */
static bool find_removed(Output *output, GError **error) {
    g_autoptr(GList) paths =
        g_list_sort(g_hash_table_get_keys(output->dropped), (GCompareFunc)strcmp);
    for (const GList *each = paths; each; each = each->next) {
        Entry entry = tree_look(output->root, each->data, 0, NULL);
        if (entry.kind == ENTRY_UNREADABLE) {
            return output_fail(output, each->data, "read it", error);
        }
        if (entry.kind == ENTRY_FILE && entry.path_size == strlen(each->data)) {
            g_ptr_array_add(output->changes.removed, each->data);
        }
    }
    return true;
}

static gboolean is_below(void *path, G_GNUC_UNUSED void *value, void *directory) {
    return g_str_has_prefix(path, directory) && ((const char *)path)[strlen(directory)] == '/';
}

/* Whether removing the dropped files takes this entry away, as when a page becomes a directory. */
static bool will_go(const Output *output, const char *path) {
    EntryKind kind = tree_look(output->root, path, 0, NULL).kind;
    if (kind != ENTRY_DIRECTORY) {
        return kind == ENTRY_FILE && g_hash_table_contains(output->dropped, path);
    }
    g_autoptr(GPtrArray) names = tree_list(output->root, path);
    /* An empty directory is ours if a killed run made or emptied it. */
    bool all = names && (names->len || g_hash_table_find(output->dropped, is_below, (void *)path));
    for (unsigned i = 0; all && i < names->len; i++) {
        g_autofree char *child = g_strconcat(path, "/", names->pdata[i], NULL);
        all = will_go(output, child);
    }
    return all;
}

static bool holds(const OutputFile *file, Text found) {
    if (file->scene) {
        return png_has_hash(found, scene_hash(file->scene, file->png));
    }
    Text wanted = output_file_text(file);
    return wanted.size == found.size && memcmp(wanted.bytes, found.bytes, found.size) == 0;
}

static void survey_file(Output *output, OutputFile *file, G_GNUC_UNUSED unsigned worker) {
    size_t most = file->scene ? MOST_READ_BYTES : g_bytes_get_size(file->content);
    g_autoptr(GString) found = g_string_new(NULL);
    Entry entry = tree_look(output->root, file->path, most, found);
    if (entry.kind == ENTRY_UNREADABLE) {
        output_fail(output, file->path, "read it", &file->failure);
    } else if (entry.kind == ENTRY_FILE && !file->path[entry.path_size]) {
        /* An unlisted file with just the wanted content is ours, from before a lost manifest. */
        file->is_current = entry.size <= most && holds(file, (Text){found->str, found->len});
        if (!file->is_current && !g_hash_table_contains(output->listed, file->path)) {
            refuse(output, file->path, entry, &file->failure);
        }
    } else if (entry.kind != ENTRY_MISSING) {
        g_autofree char *obstacle = g_strndup(file->path, entry.path_size);
        if (!will_go(output, obstacle)) {
            refuse(output, file->path, entry, &file->failure);
        }
    }
}

bool output_survey(Output *output, GError **error) {
    g_ptr_array_set_size(output->changes.written, 0);
    g_ptr_array_set_size(output->changes.removed, 0);
    g_hash_table_remove_all(output->dropped);
    g_hash_table_remove_all(output->listed);
    for (unsigned i = 0; i < output->files->len; i++) {
        ((OutputFile *)output->files->pdata[i])->is_current = false;
    }
    if (output->root >= 0) {
        if (!read_manifest(output, error)) {
            return false;
        }
        find_dropped(output);
        if (!find_removed(output, error) || !output_each(output, survey_file, error)) {
            return false;
        }
    }
    for (unsigned i = 0; i < output->files->len; i++) {
        const OutputFile *file = output->files->pdata[i];
        if (!file->is_current) {
            g_ptr_array_add(output->changes.written, file->path);
        }
    }
    output->changes.unchanged = output->files->len - output->changes.written->len;
    return true;
}
