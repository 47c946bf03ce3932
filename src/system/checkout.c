#include "system/checkout.h"

#include "base/path.h"
#include "base/text.h"
#include "system/file.h"
#include "system/walk.h"

#include <sys/stat.h>

struct Checkout {
    char *root;
    /* Directory to its names, each as spelled; the second is keyed by lower case. */
    GHashTable *listings[2];
    GPtrArray *files;
    GHashTable *by_base_name;
};

GBytes *checkout_read(const char *root, const char *path, size_t most) {
    g_autofree char *joined = g_build_path("/", root, path, NULL);
    g_autofree char *real = path_is_outside(path) ? NULL : file_real_path(joined);
    struct stat status;
    char *bytes = NULL;
    size_t size = 0;
    if (!real || !path_below(real, root) || stat(real, &status) != 0 || !S_ISREG(status.st_mode) ||
        (size_t)status.st_size > most || !file_read(real, &bytes, &size, NULL)) {
        return NULL;
    }
    return g_bytes_new_take(bytes, size);
}

Checkout *checkout_new(const char *root) {
    Checkout *checkout = g_new0(Checkout, 1);
    checkout->root = g_strdup(root);
    for (size_t i = 0; i < G_N_ELEMENTS(checkout->listings); i++) {
        checkout->listings[i] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                      (GDestroyNotify)g_hash_table_unref);
    }
    return checkout;
}

void checkout_free(Checkout *checkout) {
    for (size_t i = 0; i < G_N_ELEMENTS(checkout->listings); i++) {
        g_hash_table_unref(checkout->listings[i]);
    }
    g_clear_pointer(&checkout->by_base_name, g_hash_table_unref);
    g_clear_pointer(&checkout->files, g_ptr_array_unref);
    g_free(checkout->root);
    g_free(checkout);
}

static GHashTable *listing_of(Checkout *checkout, const char *directory, bool lower_case) {
    GHashTable *listing = g_hash_table_lookup(checkout->listings[lower_case], directory);
    if (listing) {
        return listing;
    }
    listing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_hash_table_insert(checkout->listings[lower_case], g_strdup(directory), listing);
    g_autofree char *path = g_build_path("/", checkout->root, directory, NULL);
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *key = lower_case ? g_ascii_strdown(name, -1) : g_strdup(name);
        if (g_strcmp0(name, g_hash_table_lookup(listing, key)) > 0) {
            g_hash_table_insert(listing, g_steal_pointer(&key), g_strdup(name));
        }
    }
    return listing;
}

char *checkout_find(Checkout *checkout, const char *path, bool ignore_case) {
    if (strcmp(path, ".") == 0) {
        return g_strdup(path);
    }
    g_autoptr(GString) found = g_string_new("");
    for (Text rest = text_of(path); rest.size;) {
        Text part = text_cut(&rest, '/');
        g_autofree char *name = g_strndup(part.bytes, part.size);
        const char *spelled = g_hash_table_lookup(listing_of(checkout, found->str, false), name);
        if (!spelled && ignore_case) {
            g_autofree char *lower = g_ascii_strdown(name, -1);
            spelled = g_hash_table_lookup(listing_of(checkout, found->str, true), lower);
        }
        if (!spelled) {
            return NULL;
        }
        g_string_append(g_string_append(found, found->len ? "/" : ""), spelled);
    }
    return g_strdup(found->str);
}

const GPtrArray *checkout_files(Checkout *checkout) {
    if (!checkout->files) {
        checkout->files = g_ptr_array_new_with_free_func(g_free);
        walk_files(checkout->root, NULL, NULL, checkout->files);
        for (guint i = 0; i < checkout->files->len; i++) {
            g_autofree char *full = checkout->files->pdata[i];
            checkout->files->pdata[i] = text_copy(text_of(path_below(full, checkout->root)));
        }
        g_ptr_array_sort(checkout->files, compare_strings);
    }
    return checkout->files;
}

const GPtrArray *checkout_files_named(Checkout *checkout, const char *base_name) {
    if (!checkout->by_base_name) {
        checkout->by_base_name =
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
        const GPtrArray *files = checkout_files(checkout);
        for (guint i = 0; i < files->len; i++) {
            const char *name = path_base_name(files->pdata[i]);
            GPtrArray *namesakes = g_hash_table_lookup(checkout->by_base_name, name);
            if (!namesakes) {
                namesakes = g_ptr_array_new();
                g_hash_table_insert(checkout->by_base_name, (void *)name, namesakes);
            }
            g_ptr_array_add(namesakes, files->pdata[i]);
        }
    }
    return g_hash_table_lookup(checkout->by_base_name, base_name);
}
