#include "compare/patch/patch_path.h"

#include "base/path.h"

static bool is_octal(char character) {
    return character >= '0' && character <= '7';
}

/* git quotes as C does, with octal for bytes beyond ASCII. */
static char *unquote(Text quoted) {
    static const char letters[] = "abtnvfr", controls[] = "\a\b\t\n\v\f\r";
    g_autoptr(GString) name = g_string_new(NULL);
    const char *end = quoted.bytes + quoted.size;
    for (const char *at = quoted.bytes + 1; at < end && *at != '"'; at++) {
        if (*at != '\\' || at + 1 == end) {
            g_string_append_c(name, *at);
        } else if (end - at > 3 && is_octal(at[1]) && is_octal(at[2]) && is_octal(at[3])) {
            g_string_append_c(name,
                              (char)((at[1] - '0') << 6 | (at[2] - '0') << 3 | (at[3] - '0')));
            at += 3;
        } else {
            const char *letter = memchr(letters, *++at, sizeof letters - 1);
            g_string_append_c(name, letter ? controls[letter - letters] : *at);
        }
    }
    return text_copy((Text){name->str, name->len});
}

char *patch_path_parse(Text field) {
    char *path = text_starts_with(field, "\"") ? unquote(field)
                                               : text_copy(text_trim(text_cut(&field, '\t')));
    return g_strdelimit(path, "\\", '/');
}

bool patch_paths_lack_prefix(Text names) {
    names = text_trim(names);
    size_t half = names.size / 2;
    return names.size % 2 && memcmp(names.bytes, names.bytes + half + 1, half) == 0;
}

bool patch_paths_have_prefix(const char *before, const char *after) {
    if (g_str_equal(before, "/dev/null")) {
        return g_str_has_prefix(after, "b/");
    }
    if (g_str_equal(after, "/dev/null")) {
        return g_str_has_prefix(before, "a/");
    }
    return !g_str_equal(before, after) &&
           g_str_equal(patch_path_without_prefix(before), patch_path_without_prefix(after));
}

const char *patch_path_without_prefix(const char *path) {
    const char *tail = path_tail(path);
    return tail ? tail : path;
}
