#include "read/search/own.h"

#include "system/file.h"

#include <string.h>

static bool is_same_place(const char *a, const char *b) {
    g_autofree char *real_a = file_real_path(a);
    g_autofree char *real_b = real_a ? file_real_path(b) : NULL;
    return real_b && strcmp(real_a, real_b) == 0;
}

bool own_is_output(const Project *project, const char *path) {
    const char *out = settings_text(project->settings, OPTION_OUT_FILE);
    return out && is_same_place(out, path);
}

bool own_is_directory(const char *path, void *user) {
    const Project *project = user;
    g_autofree char *manifest = g_build_path("/", path, MANIFEST_NAME, NULL);
    bool is_own = file_exists(manifest);
    const GPtrArray *histories = settings_values(project->settings, OPTION_HISTORY);
    for (guint i = 0; i < histories->len && !is_own; i++) {
        is_own = is_same_place(((const Value *)histories->pdata[i])->text, path);
    }
    return is_own;
}
