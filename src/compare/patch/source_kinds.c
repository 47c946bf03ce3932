#include "compare/patch/source_kinds.h"

#include "base/path.h"

/* Endings that one coverage tool measures together. */
static const char *const families[] = {
    "c h cc cpp cxx hh hpp hxx m mm cu",
    "js jsx mjs cjs ts tsx mts cts vue svelte",
    "java kt scala groovy",
    "cs fs vb",
};

static char *ending_of(const char *path) {
    const char *dot = strrchr(path_base_name(path), '.');
    return g_ascii_strdown(dot ? dot + 1 : "", -1);
}

static void add_family(GHashTable *kinds, const char *family) {
    g_auto(GStrv) endings = g_strsplit(family, " ", -1);
    bool measured = false;
    for (char **ending = endings; *ending; ending++) {
        measured |= g_hash_table_contains(kinds, *ending);
    }
    for (char **ending = endings; measured && *ending; ending++) {
        g_hash_table_add(kinds, g_strdup(*ending));
    }
}

GHashTable *source_kinds_of(const Report *report) {
    GHashTable *kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < report->files->len; i++) {
        const SourceFile *file = report->files->pdata[i];
        g_hash_table_add(kinds, ending_of(file->path));
    }
    g_hash_table_remove(kinds, "");
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        add_family(kinds, families[i]);
    }
    return kinds;
}

bool source_kinds_include(GHashTable *kinds, const char *path) {
    g_autofree char *ending = ending_of(path);
    return g_hash_table_contains(kinds, ending);
}
