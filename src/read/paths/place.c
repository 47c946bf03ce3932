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

/* How well a file suits, with the weightiest reason first. */
typedef struct {
    bool is_in_group;
    guint distance; /* from the input, in directories */
    bool is_copy;   /* Maven and Gradle copy sources into their output */
} Fit;

static Fit fit_of(const PathSearch *place, const char *path, const char *group) {
    g_autofree char *fenced = g_strconcat("/", path, NULL);
    g_autofree char *wanted = group ? g_strconcat("/", path_base_name(group), "/", NULL) : NULL;
    Fit fit = {.is_in_group = wanted && strstr(fenced, wanted),
               .is_copy = strstr(fenced, "/target/") || strstr(fenced, "/build/")};
    while (!path_below(path, place->anchors->pdata[fit.distance])) {
        fit.distance++;
    }
    return fit;
}

/* Above 0 when `a` is the better. */
static int compare_fits(Fit a, Fit b) {
    if (a.is_in_group != b.is_in_group) {
        return a.is_in_group - b.is_in_group;
    }
    return a.distance != b.distance ? (int)b.distance - (int)a.distance : b.is_copy - a.is_copy;
}

char *place_by_tail(const PathSearch *place, const char *path, const char *group) {
    const GPtrArray *namesakes = checkout_files_named(place->checkout, path_base_name(path));
    const char *best = NULL;
    Fit best_fit = {.distance = place->anchors->len};
    for (guint i = 0; namesakes && i < namesakes->len; i++) {
        const char *candidate = namesakes->pdata[i];
        if (path_has_tail(candidate, path)) {
            Fit fit = fit_of(place, candidate, group);
            int order = compare_fits(fit, best_fit);
            best = order > 0 ? candidate : order < 0 ? best : NULL;
            best_fit = order > 0 ? fit : best_fit;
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
