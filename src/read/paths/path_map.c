#include "read/paths/path_map.h"

#include "base/path.h"
#include "system/file.h"

typedef struct {
    char *from, *to;
} Pair;

struct PathMap {
    const char *root;
    size_t count;
    Pair pairs[];
};

PathMap *path_map_new(const Project *project) {
    const GPtrArray *values = settings_values(project->settings, OPTION_MAP_PATH);
    PathMap *map = g_malloc(sizeof *map + values->len * sizeof(Pair));
    map->root = project->root;
    map->count = values->len;
    for (guint i = 0; i < values->len; i++) {
        const Value *value = values->pdata[i];
        map->pairs[i] = (Pair){path_normalize(value->key), path_normalize(value->text)};
    }
    return map;
}

void path_map_free(PathMap *map) {
    for (size_t i = 0; i < map->count; i++) {
        g_free(map->pairs[i].from);
        g_free(map->pairs[i].to);
    }
    g_free(map);
}

static const char *below_root(const PathMap *map, const char *path) {
    return path_is_absolute(path) ? path_below(path, map->root) : NULL;
}

static char *shortened(const PathMap *map, const char *path) {
    const char *below = below_root(map, path);
    return g_strdup(below ? below : path);
}

char *path_map_apply(const PathMap *map, const char *path) {
    const char *shortest_tail = NULL;
    const char *target = NULL;
    for (const Pair *pair = map->pairs; pair < map->pairs + map->count; pair++) {
        const char *tail = path_below(path, pair->from);
        if (tail && (!shortest_tail || strlen(tail) <= strlen(shortest_tail))) {
            shortest_tail = tail;
            target = pair->to;
        }
    }
    g_autofree char *joined = target ? path_join(target, shortest_tail) : NULL;
    return joined ? shortened(map, joined) : g_strdup(below_root(map, path));
}

char *path_map_local(const PathMap *map, const char *directory) {
    g_autofree char *real = file_real_path(directory);
    g_autofree char *full = real ? g_steal_pointer(&real) : file_absolute_path(directory, NULL);
    return shortened(map, full);
}
