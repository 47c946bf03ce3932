/* Carries out what the survey found, in an order that a kill at any moment cannot harm:
 *
 * 1. New content goes to staging directories, so a full disk stops the run before a page changes.
 * 2. The manifest gains the new paths, so that no file of ours is ever unlisted.
 * 3. Stale files go, and staged ones are renamed into place.
 * 4. The manifest loses the stale paths. */
#include "output/output_steps.h"

#include "config/project.h"
#include "output/manifest.h"
#include "system/tree.h"
#include "system/write.h"

#include <unistd.h>

#define STAGING_PREFIX WRITE_TEMPORARY_PREFIX "output-"

/* A directory for each worker, because files are made in a directory one at a time. */
static char *staging_path(unsigned worker, const void *owner) {
    return g_strdup_printf(STAGING_PREFIX "%ld-%u/%p", (long)getpid(), worker, owner);
}

/* Also clears what a killed run left, since no other run holds the lock. */
static void clear_staging(const Output *output) {
    g_autoptr(GPtrArray) entries = tree_list(output->root, ".");
    for (unsigned i = 0; entries && i < entries->len; i++) {
        if (!g_str_has_prefix(entries->pdata[i], STAGING_PREFIX)) {
            continue;
        }
        g_autoptr(GPtrArray) names = tree_list(output->root, entries->pdata[i]);
        for (unsigned j = 0; names && j < names->len; j++) {
            g_autofree char *path = g_strconcat(entries->pdata[i], "/", names->pdata[j], NULL);
            tree_remove(output->root, path);
        }
        g_autofree char *inside = g_strconcat(entries->pdata[i], "/", NULL);
        tree_prune(output->root, inside);
    }
}

static void stage_file(Output *output, OutputFile *file, unsigned worker) {
    if (file->is_current) {
        return;
    }
    g_autoptr(GString) png = NULL;
    Text content = output_file_text(file);
    if (file->scene) {
        png = g_string_new(NULL);
        if (!scene_append_png(file->scene, file->png, png, &file->failure)) {
            return;
        }
        content = (Text){png->str, png->len};
    }
    g_free(file->staged);
    file->staged = staging_path(worker, file);
    if (!tree_create(output->root, file->staged, content)) {
        output_fail(output, file->path, "write it", &file->failure);
    }
}

static void place_file(Output *output, OutputFile *file, G_GNUC_UNUSED unsigned worker) {
    if (!file->is_current && !tree_move(output->root, file->staged, file->path)) {
        output_fail(output, file->path, "write it", &file->failure);
    }
}

static bool write_manifest(Output *output, bool with_dropped, GError **error) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (unsigned i = 0; i < output->files->len; i++) {
        g_ptr_array_add(paths, ((OutputFile *)output->files->pdata[i])->path);
    }
    GHashTableIter dropped;
    g_hash_table_iter_init(&dropped, output->dropped);
    for (void *path; with_dropped && g_hash_table_iter_next(&dropped, &path, NULL);) {
        g_ptr_array_add(paths, path);
    }
    if (!paths->len) {
        return tree_remove(output->root, MANIFEST_NAME) ||
               output_fail(output, MANIFEST_NAME, "remove it", error);
    }
    g_autofree char *content = manifest_format(paths);
    g_autofree char *staged = staging_path(0, output);
    return (tree_create(output->root, staged, text_of(content)) &&
            tree_move(output->root, staged, MANIFEST_NAME)) ||
           output_fail(output, MANIFEST_NAME, "write it", error);
}

static bool remove_stale(Output *output, GError **error) {
    const GPtrArray *removed = output->changes.removed;
    for (unsigned i = 0; i < removed->len; i++) {
        if (!tree_remove(output->root, removed->pdata[i])) {
            return output_fail(output, removed->pdata[i], "remove it", error);
        }
    }
    /* Not only those just removed: a killed run may have got no further than that. */
    GHashTableIter dropped;
    g_hash_table_iter_init(&dropped, output->dropped);
    for (void *path; g_hash_table_iter_next(&dropped, &path, NULL);) {
        tree_prune(output->root, path);
    }
    return true;
}

bool output_update(Output *output, GError **error) {
    clear_staging(output);
    bool done = output_each(output, stage_file, error) &&
                (output->lists_all || write_manifest(output, true, error)) &&
                remove_stale(output, error) && output_each(output, place_file, error) &&
                (!g_hash_table_size(output->dropped) || write_manifest(output, false, error));
    clear_staging(output);
    if (done && !output->files->len && g_hash_table_size(output->dropped)) {
        /* Fails, as it should, if anything of the user's is left. */
        rmdir(output->directory);
    }
    return done;
}
