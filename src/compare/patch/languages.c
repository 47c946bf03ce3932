#include "compare/patch/languages.h"

#include "base/path.h"

static const Language languages[] = {
    {"c h cc cpp cxx hh hpp hxx m mm cu", "//", true, .character_literals = true},
    {"js jsx mjs cjs ts tsx mts cts vue svelte", "//", true, "`", .regex_literals = true},
    {"java kt scala groovy", "//", .block_comments = true},
    {"cs fs vb", "//", .block_comments = true},
    {"go", "//", true, .long_quotes = "`"},
    {"rs", "//", true, "\"", .character_literals = true},
    {"swift", "//", .block_comments = true},
    {"dart", "//", .block_comments = true},
    {"zig", "//", .block_comments = false},
    {"php", "//", true, .long_quotes = "\"'"},
    {"py", "#", .indents = true},
    {"rb", "#", .regex_literals = true},
    {"ex exs", "#", .indents = true},
    {"r", "#", .block_comments = false},
    {"jl", "#", .indents = true},
    {"lua", "--", .indents = true},
};

static char *ending_of(const char *path) {
    const char *dot = strrchr(path_base_name(path), '.');
    return g_ascii_strdown(dot ? dot + 1 : "", -1);
}

const Language *language_of(const char *path) {
    g_autofree char *ending = ending_of(path);
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
        for (Text rest = text_of(languages[i].endings); rest.size;) {
            if (text_is(text_cut(&rest, ' '), ending)) {
                return &languages[i];
            }
        }
    }
    return NULL;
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
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
        add_family(kinds, languages[i].endings);
    }
    return kinds;
}

bool source_kinds_include(GHashTable *kinds, const char *path) {
    g_autofree char *ending = ending_of(path);
    return g_hash_table_contains(kinds, ending);
}

static bool matches_any(const char *const *patterns, const char *path) {
    g_autofree char *rooted = g_strconcat("/", path, NULL);
    g_autofree char *name = g_strconcat("/", path_base_name(path), NULL);
    for (; *patterns; patterns++) {
        if (g_pattern_match_simple(*patterns, g_str_has_suffix(*patterns, "/*") ? rooted : name)) {
            return true;
        }
    }
    return false;
}

bool path_is_of_test(const char *path) {
    static const char *const patterns[] = {"*/test/*",
                                           "*/tests/*",
                                           "*/Test/*",
                                           "*Tests/*",
                                           "*/spec/*",
                                           "*/__tests__/*",
                                           "*/__mocks__/*",
                                           "*/testdata/*",
                                           "*/androidTest/*",
                                           "*/e2e/*",
                                           "/test_*",
                                           "/test.*",
                                           "/tests.*",
                                           "/conftest.py",
                                           "*_test.*",
                                           "*_tests.*",
                                           "*_unittest.*",
                                           "*_spec.*",
                                           "*.test.*",
                                           "*.spec.*",
                                           "*Test.*",
                                           "*Tests.*",
                                           NULL};
    return matches_any(patterns, path);
}

bool path_is_of_declarations(const char *path) {
    static const char *const patterns[] = {"*.h", "*.hh", "*.hpp", "*.hxx", "*.d.ts", NULL};
    return matches_any(patterns, path);
}
