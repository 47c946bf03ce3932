#include "output/manifest.h"

#include "base/limits.h"
#include "config/project.h"
#include "syntax/source.h"
#include "system/writer.h"

#define HEADING "covleaf-manifest "

enum {
    VERSION = 1
};

bool manifest_allows(Text path) {
    if (path.size > LIMIT_PATH_BYTES || !tree_path_is_safe(path) || text_is(path, MANIFEST_NAME) ||
        text_starts_with(path, WRITER_STAGING_PREFIX)) {
        return false;
    }
    while (path.size) {
        Text part = text_cut(&path, '/');
        if (part.size == 4 && g_ascii_strncasecmp(part.bytes, ".git", 4) == 0) {
            return false;
        }
    }
    return true;
}

static bool check_heading(Text line, const char *name, GError **error) {
    uint64_t version = 0;
    if (!text_starts_with(line, HEADING) ||
        !text_to_whole(text_trim(text_skip(line, strlen(HEADING))), &version)) {
        return fail_at(error, name, 1,
                       "this is not covleaf's list of its files; restore it, or delete it together "
                       "with the generated files");
    }
    return version <= VERSION ||
           fail_at(error, name, 1, "a newer covleaf wrote this directory; upgrade covleaf");
}

bool manifest_parse(Text content, const char *name, GHashTable *paths, GError **error) {
    g_autoptr(Source) source = source_from_text(name, content);
    GError *failure = NULL;
    for (Text line; source_next_line(source, &line, &failure);) {
        if (source_line_number(source) == 1) {
            if (!check_heading(line, name, error)) {
                return false;
            }
        } else if (manifest_allows(line)) {
            g_hash_table_add(paths, g_strndup(line.bytes, line.size));
        }
    }
    if (failure) {
        g_propagate_error(error, failure);
    }
    return !failure;
}

char *manifest_format(GPtrArray *paths) {
    g_ptr_array_sort(paths, compare_strings);
    GString *text = g_string_new(NULL);
    g_string_printf(text, HEADING "%d\n", VERSION);
    for (unsigned i = 0; i < paths->len; i++) {
        if (i == 0 || strcmp(paths->pdata[i], paths->pdata[i - 1]) != 0) {
            g_string_append_c(g_string_append(text, paths->pdata[i]), '\n');
        }
    }
    return g_string_free(text, FALSE);
}
