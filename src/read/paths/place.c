#include "read/paths/place.h"

#include "base/path.h"
#include "base/text.h"

char *place_in(Checkout *checkout, const GPtrArray *directories, const char *path,
               bool ignore_case) {
    for (guint i = 0; i < directories->len; i++) {
        g_autofree char *candidate = path_join(directories->pdata[i], path);
        char *found = checkout_find(checkout, candidate, ignore_case);
        if (found) {
            return found;
        }
    }
    return NULL;
}

static bool ends_in(const char *path, const char *tail) {
    return g_str_has_suffix(path, tail) && strlen(path) > strlen(tail) &&
           path[strlen(path) - strlen(tail) - 1] == '/';
}

/* Higher is better. */
static unsigned rank(const PathSearch *place, const char *path, const char *group) {
    guint distance = 0;
    while (distance < place->anchors->len && !path_below(path, place->anchors->pdata[distance])) {
        distance++;
    }
    g_autofree char *fenced = g_strconcat("/", path, NULL);
    g_autofree char *wanted = group ? g_strconcat("/", path_base_name(group), "/", NULL) : NULL;
    bool is_in_group = wanted && strstr(fenced, wanted);
    /* Maven and Gradle copy sources into their output, which must not tie with the original. */
    bool is_copy = strstr(fenced, "/target/") || strstr(fenced, "/build/");
    return (is_in_group << 16 | (place->anchors->len - distance) << 1 | !is_copy) + 1;
}

char *place_by_tail(const PathSearch *place, const char *path, const char *group) {
    const GPtrArray *namesakes = checkout_files_named(place->checkout, path_base_name(path));
    const char *best = NULL;
    unsigned best_rank = 0;
    for (guint i = 0; namesakes && i < namesakes->len; i++) {
        const char *candidate = namesakes->pdata[i];
        unsigned candidate_rank = ends_in(candidate, path) ? rank(place, candidate, group) : 0;
        if (candidate_rank >= best_rank) {
            best = candidate_rank > best_rank ? candidate : NULL;
            best_rank = candidate_rank;
        }
    }
    return g_strdup(best);
}

static char *module_path_of(GBytes *go_mod) {
    Text rest = {0};
    rest.bytes = g_bytes_get_data(go_mod, &rest.size);
    for (rest = text_without_bom(rest); rest.size;) {
        Text line = text_trim(text_cut(&rest, '\n'));
        if (text_starts_with(line, "module ") || text_starts_with(line, "module\t")) {
            Text value = text_trim(text_skip(line, strlen("module")));
            char *name = text_copy(text_skip(value, text_starts_with(value, "\"")));
            name[strcspn(name, "\" \t")] = '\0';
            return name;
        }
    }
    return NULL;
}

GHashTable *go_modules_find(Checkout *checkout, const char *root) {
    GHashTable *modules = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const GPtrArray *files = checkout_files_named(checkout, "go.mod");
    for (guint i = 0; files && i < files->len; i++) {
        g_autoptr(GBytes) content = checkout_read(root, files->pdata[i], 1 << 20);
        g_autofree char *name = content ? module_path_of(content) : NULL;
        g_autofree char *directory = g_path_get_dirname(files->pdata[i]);
        const char *known = name ? g_hash_table_lookup(modules, name) : NULL;
        /* A second go.mod of one name is test data, which lies deeper. */
        if (name && (!known || strlen(directory) < strlen(known))) {
            g_hash_table_insert(modules, g_steal_pointer(&name), g_steal_pointer(&directory));
        }
    }
    return modules;
}

char *place_by_go_module(GHashTable *modules, const char *import_path) {
    g_autofree char *name = g_strdup(import_path);
    for (char *slash; (slash = strrchr(name, '/'));) {
        *slash = '\0';
        const char *directory = g_hash_table_lookup(modules, name);
        if (directory) {
            return path_join(directory, import_path + (slash - name) + 1);
        }
    }
    return NULL;
}
