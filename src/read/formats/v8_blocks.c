#include "read/formats/v8_blocks.h"

bool v8_blocks_suspected(const char *path, const Detail *detail) {
    static const char *const endings[] = {".js",  ".cjs", ".mjs", ".jsx",    ".ts", ".cts",
                                          ".mts", ".tsx", ".vue", ".svelte", NULL};
    const Points *branches = &detail->points[METRIC_BRANCHES];
    for (size_t i = 0; i < branches->count; i++) {
        if (branches->items[i].id) {
            return false;
        }
    }
    const char *ending = strrchr(path, '.');
    return branches->count && ending && g_strv_contains(endings, ending) &&
           branches->count >= detail_count(detail, METRIC_FUNCTIONS).hit;
}
