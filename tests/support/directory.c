#include "support/directory.h"

#include "support/support.h"

#include <dirent.h>

static void append_listing(GString *out, const char *path, const char *prefix) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        g_autofree struct dirent *entry = entries[i];
        const char *name = entry->d_name;
        if (g_str_equal(name, ".") || g_str_equal(name, "..") || g_str_equal(name, MANIFEST_NAME)) {
            continue;
        }
        g_autofree char *child = g_build_filename(path, name, NULL);
        g_autofree char *content = NULL;
        g_string_append_printf(out, "%s%s%s", out->len ? " " : "", prefix, name);
        if (g_file_test(child, G_FILE_TEST_IS_SYMLINK)) {
            g_string_append(out, "@");
        } else if (g_file_get_contents(child, &content, NULL, NULL)) {
            g_string_append_printf(out, "=%s", content);
        } else {
            g_autofree char *deeper = g_strconcat(prefix, name, "/", NULL);
            append_listing(g_string_append(out, "/"), child, deeper);
        }
    }
    free(entries);
}

char *directory_listing(const char *path) {
    GString *listing = g_string_new(NULL);
    append_listing(listing, path, "");
    return g_string_free(listing, FALSE);
}

void assert_directory(const char *path, const char *expected) {
    g_autofree char *listing = directory_listing(path);
    assert_string_equal(listing, expected);
}

Output *output_of(const char *path, const char *files) {
    Output *output = output_new(path, 2);
    for (Text rest = text_of(files); rest.size;) {
        Text content = text_cut(&rest, ' ');
        g_autofree char *name = text_copy(text_cut(&content, '='));
        output_add_text(output, name, content);
    }
    return output;
}

bool commit_files(const char *path, const char *files, GError **error) {
    g_autoptr(Output) output = output_of(path, files);
    return output_commit(output, error) != NULL;
}
