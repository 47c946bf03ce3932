#include "read/paths/resolver.h"

#include "base/path.h"
#include "model/part.h"
#include "read/paths/place.h"
#include "system/file.h"

struct Resolver {
    Project *project;
    Checkout *checkout;
    GHashTable *maps;       /* --map-path, normalized */
    GHashTable *go_modules; /* found at first use */
};

/* The state for one input. */
typedef struct {
    Resolver *resolver;
    PathSearch place;
    PathStyle style;
    char *input_root;
    GPtrArray *bases;       /* normalized */
    GPtrArray *directories; /* in the checkout: the bases' places, then the anchors */
} Resolution;

Resolver *resolver_new(Project *project, Checkout *checkout) {
    Resolver *resolver = g_new(Resolver, 1);
    *resolver = (Resolver){project, checkout,
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free), NULL};
    const GPtrArray *maps = settings_values(project->settings, OPTION_MAP_PATH);
    for (guint i = 0; i < maps->len; i++) {
        const Value *map = maps->pdata[i];
        g_hash_table_insert(resolver->maps, path_normalize(map->key), path_normalize(map->text));
    }
    return resolver;
}

void resolver_free(Resolver *resolver) {
    g_hash_table_unref(resolver->maps);
    g_clear_pointer(&resolver->go_modules, g_hash_table_unref);
    g_free(resolver);
}

/* Relative to the root if it is below it. */
static char *shortened(const Resolver *resolver, const char *path) {
    const char *below = path_is_absolute(path) ? path_below(path, resolver->project->root) : NULL;
    return g_strdup(below ? below : path);
}

/* By the map with the longest FROM, or NULL. */
static char *mapped(const Resolver *resolver, const char *path) {
    const char *shortest_tail = NULL;
    const char *target = NULL;
    GHashTableIter maps;
    g_hash_table_iter_init(&maps, resolver->maps);
    for (void *from, *to; g_hash_table_iter_next(&maps, &from, &to);) {
        const char *tail = path_below(path, from);
        if (tail && (!shortest_tail || strlen(tail) < strlen(shortest_tail))) {
            shortest_tail = tail;
            target = to;
        }
    }
    g_autofree char *joined = target ? path_join(target, shortest_tail) : NULL;
    return joined ? shortened(resolver, joined) : NULL;
}

/* Of a path on this machine. Links are followed in its directory, not in its own name. */
static char *local_directory(const Resolver *resolver, const char *path) {
    g_autofree char *real = file_real_path(path);
    g_autofree char *full = real ? g_steal_pointer(&real) : file_absolute_path(path, NULL);
    return shortened(resolver, full);
}

static bool is_report_top(const Resolver *resolver, const Input *input, const char *directory) {
    const char *marker = input->root ? NULL : input->reader->report_marker;
    g_autofree char *path = marker ? path_join(directory, marker) : NULL;
    g_autofree char *found = path ? checkout_find(resolver->checkout, path, false) : NULL;
    return found != NULL;
}

static GPtrArray *anchors_of(const Resolver *resolver, const Input *input) {
    GPtrArray *anchors = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *beside = g_path_get_dirname(input->path);
    g_autofree char *directory = local_directory(resolver, input->root ? input->root : beside);
    while (!path_is_outside(directory) && strcmp(directory, ".") != 0) {
        g_ptr_array_add(anchors, directory);
        bool is_in_report = is_report_top(resolver, input, directory);
        directory = g_path_get_dirname(directory);
        if (is_in_report) {
            g_ptr_array_set_size(anchors, 0);
        }
    }
    g_ptr_array_add(anchors, g_strdup("."));
    return anchors;
}

/* A base from another machine is any directory here that its tail names. */
static void add_base_directories(Resolution *resolution, const char *base) {
    g_autofree char *map = mapped(resolution->resolver, base);
    g_autofree char *local = map ? g_steal_pointer(&map) : shortened(resolution->resolver, base);
    if (strcmp(local, base) != 0) {
        g_ptr_array_add(resolution->directories, g_steal_pointer(&local));
        return;
    }
    for (const char *tail = base; tail; tail = path_tail(tail)) {
        char *found =
            place_in(resolution->place.checkout, resolution->place.anchors, tail, base[0] != '/');
        if (found) {
            g_ptr_array_add(resolution->directories, found);
        }
    }
}

/* What a file that is not on disk can be called from its input's bases alone, or NULL. */
static char *place_by_bases(const Resolution *resolution, const char *path) {
    const GPtrArray *bases = resolution->bases;
    g_autofree char *full = bases->len == 1 ? path_join(bases->pdata[0], path) : NULL;
    if (!full || !path_is_absolute(full)) {
        return NULL;
    }
    char *map = mapped(resolution->resolver, full);
    return map ? map : g_strdup(path_below(full, resolution->resolver->project->root));
}

static char *place_relative(Resolution *resolution, const Part *part, const char *path) {
    Resolver *resolver = resolution->resolver;
    if (resolution->style == PATHS_IMPORT) {
        if (!resolver->go_modules) {
            resolver->go_modules = go_modules_find(resolver->checkout, resolver->project->root);
        }
        return place_by_go_module(resolver->go_modules, path);
    }
    if (resolution->input_root && resolution->style == PATHS_PLAIN) {
        return path_join(resolution->input_root, path);
    }
    bool is_windows = strchr(part->path, '\\') != NULL;
    /* With the root as the only place to look, the disk could add nothing. */
    if (resolution->directories->len == 1 && !resolution->bases->len && !is_windows &&
        resolution->style == PATHS_PLAIN && !g_str_has_prefix(path, "../")) {
        return g_strdup(path);
    }
    char *found = place_in(resolver->checkout, resolution->directories, path, is_windows);
    /* A bare base name says too little, unless it is in Java's default package. */
    if (!found && resolution->style == PATHS_PACKAGE &&
        (strchr(path, '/') || !resolution->bases->len)) {
        found = place_by_tail(&resolution->place, path, part->group);
    }
    if (!found && resolution->input_root) {
        found = path_join(resolution->input_root, path);
    }
    found = found ? found : place_by_bases(resolution, path);
    return found || !part->group ? found : path_join(part->group, path);
}

/* Sets `is_foreign` when the path may belong to the project as it stood on another machine. */
static char *resolve(Resolution *resolution, const Part *part, bool *is_foreign) {
    const char *written = part->path;
    if (g_str_has_prefix(written, "file:///")) {
        written += strlen("file://");
        written += written[1] && written[2] == ':';
    }
    g_autofree char *path = path_normalize(written);
    if (resolution->style == PATHS_RESOLVED && !path_is_absolute(path)) {
        return g_steal_pointer(&path);
    }
    char *found = mapped(resolution->resolver, path);
    if (!found) {
        found = path_is_absolute(path)
                    ? g_strdup(path_below(path, resolution->resolver->project->root))
                    : place_relative(resolution, part, path);
        *is_foreign = !found && (path_is_absolute(path) || resolution->style == PATHS_IMPORT);
    }
    return found ? found : g_steal_pointer(&path);
}

void resolver_apply(Resolver *resolver, const Input *input, Reading *reading) {
    g_autoptr(GPtrArray) anchors = anchors_of(resolver, input);
    g_autoptr(GPtrArray) bases = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) directories = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *input_root = input->root ? local_directory(resolver, input->root) : NULL;
    Resolution resolution = {
        resolver,   {resolver->checkout, anchors}, input->reader->paths, input_root, bases,
        directories};
    for (guint i = 0; i < reading->bases->len; i++) {
        g_ptr_array_add(bases, path_normalize(reading->bases->pdata[i]));
        add_base_directories(&resolution, bases->pdata[i]);
    }
    for (guint i = 0; i < (input_root ? 1 : anchors->len); i++) {
        g_ptr_array_add(directories, g_strdup(anchors->pdata[i]));
    }
    g_autoptr(GPtrArray) foreign = g_ptr_array_new();
    for (guint i = 0; i < reading->parts->len; i++) {
        Part *part = reading->parts->pdata[i];
        bool is_foreign = false;
        char *path = resolve(&resolution, part, &is_foreign);
        g_free(part->path);
        part->path = path;
        if (is_foreign) {
            g_ptr_array_add(foreign, &part->path);
        }
    }
    place_foreign(&resolution.place, foreign, foreign->len < reading->parts->len);
    for (guint i = 0; i < reading->parts->len; i++) {
        Part *part = reading->parts->pdata[i];
        if (part->scope != SCOPE_FILE) {
            g_autofree char *directory = part->path;
            part->path = g_build_path("/", directory, "/", NULL);
        }
    }
}
