#include "base/globs.h"

#include <fnmatch.h>
#include <string.h>

typedef struct {
    GPtrArray *names; /* a pattern for each part of a path, or "**" for any number of parts */
    bool negated;
} Glob;

struct Globs {
    GArray *list;
};

static void glob_clear(void *glob) {
    g_ptr_array_unref(((Glob *)glob)->names);
}

Globs *globs_new(void) {
    Globs *globs = g_new(Globs, 1);
    globs->list = g_array_new(false, false, sizeof(Glob));
    g_array_set_clear_func(globs->list, glob_clear);
    return globs;
}

void globs_free(Globs *globs) {
    g_array_unref(globs->list);
    g_free(globs);
}

bool globs_is_empty(const Globs *globs) {
    return !globs->list->len;
}

void globs_add(Globs *globs, const char *pattern) {
    Glob glob = {g_ptr_array_new_with_free_func(g_free), pattern[0] == '!'};
    g_autofree char *text = g_strdup(pattern + glob.negated);
    /* A backslash that has nothing to escape was typed on Windows. */
    for (char *c = text; (c = strchr(c, '\\')); c++) {
        *c = c[1] && strchr("[]!#? ", c[1]) ? '\\' : '/';
    }
    const char *slash = strchr(text, '/');
    if ((!slash || !slash[1]) && strcmp(text, "./") != 0) {
        g_ptr_array_add(glob.names, g_strdup("**"));
    }
    g_auto(GStrv) names = g_strsplit(text, "/", -1);
    for (char **name = names; *name; name++) {
        if (**name && strcmp(*name, ".") != 0) {
            g_ptr_array_add(glob.names, g_strdup(*name));
        }
    }
    if (g_str_has_suffix(text, "/") || g_str_has_suffix(text, "/**")) {
        g_ptr_array_add(glob.names, g_strdup("*"));
    }
    /* What matches a directory matches all below it. */
    g_ptr_array_add(glob.names, g_strdup("**"));
    g_array_append_val(globs->list, glob);
}

/* On a mismatch, the latest "**" takes one more part; earlier ones never need to. */
static bool glob_matches(const Glob *glob, char **parts) {
    guint next = 0;
    guint retry_next = 0;
    char **retry_parts = NULL;
    while (next < glob->names->len) {
        const char *name = glob->names->pdata[next++];
        if (strcmp(name, "**") == 0) {
            retry_next = next;
            retry_parts = parts;
        } else if (*parts && fnmatch(name, *parts, 0) == 0) {
            parts++;
        } else if (retry_parts && *retry_parts) {
            next = retry_next;
            parts = ++retry_parts;
        } else {
            return false;
        }
    }
    return true;
}

bool globs_match(const Globs *globs, const char *path) {
    if (globs_is_empty(globs)) {
        return false;
    }
    g_auto(GStrv) parts = g_strsplit(path + (path[0] == '/'), "/", -1);
    for (guint i = globs->list->len; i-- > 0;) {
        const Glob *glob = &g_array_index(globs->list, Glob, i);
        if (glob_matches(glob, parts)) {
            return !glob->negated;
        }
    }
    return false;
}
