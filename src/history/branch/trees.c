#include "history/branch/trees.h"

#include "system/file.h"

GHashTable *tree_entries_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

bool tree_entries_add_file(const Remote *remote, GHashTable *entries, const char *name,
                           const char *path, GError **error) {
    g_autofree char *absolute = file_absolute_path(path, NULL);
    g_autofree char *hash = remote_output(
        remote, (Process){.argv = GIT("hash-object", "-w", "--no-filters", "--", absolute)}, error);
    if (hash) {
        g_hash_table_insert(entries, g_strdup(name),
                            g_strdup_printf("100644 blob %s\t%s", hash, name));
    }
    return hash;
}

void tree_entries_add_tree(GHashTable *entries, const char *name, const char *hash) {
    g_hash_table_insert(entries, g_strdup(name), g_strdup_printf("040000 tree %s\t%s", hash, name));
}

/* The blobs that the branch had already were never downloaded, so they may be missing. */
static char *make_tree(const Remote *remote, GHashTable *entries, GError **error) {
    g_autoptr(GString) listing = g_string_new(NULL);
    GHashTableIter each;
    g_hash_table_iter_init(&each, entries);
    for (void *entry; g_hash_table_iter_next(&each, NULL, &entry);) {
        g_string_append_c(g_string_append(listing, entry), '\0');
    }
    return remote_output(
        remote,
        (Process){.argv = GIT("mktree", "-z", "--missing"), .input = {listing->str, listing->len}},
        error);
}

char *tree_entries_commit(const Remote *remote, GHashTable *entries, const char *parent,
                          const char *message, GError **error) {
    g_autofree char *tree = make_tree(remote, entries, error);
    const char *const *argv =
        GIT("commit-tree", "--no-gpg-sign", "-m", message, tree, parent ? "-p" : NULL, parent);
    return tree ? remote_output(remote, (Process){.argv = argv}, error) : NULL;
}

static bool add_entry(const Remote *remote, GHashTable *entries, const char *directory,
                      const DirectoryEntry *entry, GError **error) {
    g_autofree char *path = g_build_path("/", directory, entry->name, NULL);
    if (entry->kind != ENTRY_DIRECTORY) {
        return entry->kind != ENTRY_FILE ||
               tree_entries_add_file(remote, entries, entry->name, path, error);
    }
    g_autofree char *tree = tree_of_directory(remote, path, error);
    if (tree) {
        tree_entries_add_tree(entries, entry->name, tree);
    }
    return tree;
}

char *tree_of_directory(const Remote *remote, const char *directory, GError **error) {
    g_autoptr(GHashTable) entries = tree_entries_new();
    g_autoptr(GPtrArray) listing = file_list(directory);
    if (!listing) {
        error_set(error, directory, 0, "it cannot be listed");
        return NULL;
    }
    for (size_t i = 0; i < listing->len; i++) {
        const DirectoryEntry *entry = listing->pdata[i];
        if (entry->name[0] != '.' && !add_entry(remote, entries, directory, entry, error)) {
            return NULL;
        }
    }
    return make_tree(remote, entries, error);
}
