/* Source code in a fence. Some generators expand their macros before they parse Markdown, so a
 * fence alone does not keep a line literal. */
#include "site/generators/profile.h"

/* Breaks up a macro for which the generator has no escape. */
#define ZERO_WIDTH_SPACE "\u200b"

static void append_text(GString *out, Text text) {
    g_string_append_len(out, text.bytes, (gssize)text.size);
}

/* Appends what precedes `needle` and takes it off `rest`; without a `needle`, all of `rest`. */
static bool copy_until(GString *out, Text *rest, const char *needle) {
    const char *found = memmem(rest->bytes, rest->size, needle, strlen(needle));
    size_t size = found ? (size_t)(found - rest->bytes) : rest->size;
    append_text(out, (Text){rest->bytes, size});
    *rest = text_skip(*rest, size);
    return found != NULL;
}

static void append_without_liquid(GString *out, Text line) {
    while (copy_until(out, &line, "{")) {
        bool opens = text_starts_with(line, "{{") || text_starts_with(line, "{%");
        g_string_append(out, opens ? "{{ \"{\" }}" : "{");
        line = text_skip(line, 1);
    }
}

/* Hugo prints a shortcode whose inside is a C comment, without the comment's marks. */
static void append_without_shortcodes(GString *out, Text line) {
    static const char *const closers[] = {">}}", "%}}"};
    bool closes[] = {true, true}; /* remembered, so that no stretch is searched twice */
    while (copy_until(out, &line, "{{")) {
        bool percent = text_starts_with(line, "{{%");
        if (!percent && !text_starts_with(line, "{{<")) {
            g_string_append_c(out, '{');
            line = text_skip(line, 1);
            continue;
        }
        char mark = line.bytes[2];
        line = text_skip(line, 3);
        closes[percent] = closes[percent] && text_contains(line, closers[percent]);
        if (closes[percent]) {
            g_string_append_printf(out, "{{%c/*", mark);
            copy_until(out, &line, closers[percent]);
            g_string_append(out, "*/");
        } else {
            g_string_append_printf(out, "{{" ZERO_WIDTH_SPACE "%c", mark);
        }
    }
}

/* mdBook's backslash covers all from "{{#" to the line's last "}}". */
static void append_without_includes(GString *out, Text line) {
    const char *end = line.bytes + line.size;
    while (end - line.bytes >= 2 && memcmp(end - 2, "}}", 2) != 0) {
        end--;
    }
    while (copy_until(out, &line, "{{")) {
        size_t size = 1;
        if (text_starts_with(line, "{{#") && line.bytes < end - 2) {
            size = end - line.bytes;
            g_string_append_c(out, '\\');
        }
        append_text(out, (Text){line.bytes, size});
        if (size == 1) {
            Text inside = text_skip(line, 2);
            while (inside.size && g_ascii_isspace(inside.bytes[0])) {
                inside = text_skip(inside, 1);
            }
            g_string_append(out, text_starts_with(inside, "#") ? ZERO_WIDTH_SPACE : "");
        }
        line = text_skip(line, size);
    }
}

void site_append_listing(GString *out, const SiteProfile *site, Text lines) {
    static void (*const append_line[])(GString *, Text) = {
        [MACROS_NONE] = append_text,
        [MACROS_LIQUID] = append_without_liquid,
        [MACROS_SHORTCODES] = append_without_shortcodes,
        [MACROS_INCLUDES] = append_without_includes,
    };
    size_t longest = 2;
    for (size_t i = 0, run = 0; i < lines.size; i++) {
        run = lines.bytes[i] == '`' ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    g_autofree char *fence = g_strnfill(longest + 1, '`');
    g_string_append_printf(out, "%sdiff\n", fence);
    while (lines.size) {
        append_line[site->macros](out, text_cut(&lines, '\n'));
        g_string_append_c(out, '\n');
    }
    g_string_append_printf(out, "%s\n", fence);
}
