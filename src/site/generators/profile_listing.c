/* Source code in a generator's page: as HTML where the generator lets that through, else in a
 * fence. */
#include "site/generators/profile.h"

#include "base/embedded.h"
#include "render/escape.h"

#include <inttypes.h>

/* Breaks up a shortcode that is never closed, for which Hugo has no escape. */
#define ZERO_WIDTH_SPACE "\u200b"

/* Appends what precedes `needle` and takes it off `rest`; without a `needle`, all of `rest`. */
static bool copy_until(GString *out, Text *rest, const char *needle) {
    Text found = text_from(*rest, needle);
    g_string_append_len(out, rest->bytes, (gssize)(rest->size - found.size));
    *rest = found;
    return found.size > 0;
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

static void append_fence(GString *out, const SiteProfile *site, Text lines) {
    size_t longest = 2;
    for (size_t i = 0, run = 0; i < lines.size; i++) {
        run = lines.bytes[i] == '`' ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    g_autofree char *fence = g_strnfill(longest + 1, '`');
    g_string_append_printf(out, "%sdiff\n", fence);
    while (site->runs_shortcodes && lines.size) {
        append_without_shortcodes(out, text_cut(&lines, '\n'));
        g_string_append_c(out, '\n');
    }
    g_string_append_len(out, lines.bytes, (gssize)lines.size);
    g_string_append(out, fence);
}

/* Generators and their plugins expand "{{", "{%" and "$" even in HTML. */
static void append_attribute(GString *out, const char *name, const char *value) {
    g_autoptr(GString) escaped = g_string_new(NULL);
    escape_html(escaped, value);
    g_string_replace(escaped, "{", "&#123;", 0);
    g_string_replace(escaped, "$", "&#36;", 0);
    g_string_append_printf(out, " %s=\"%s\"", name, escaped->str);
}

static const char *class_of(const LineMark *mark) {
    return !mark                       ? ""
           : mark->mark == MARK_MISSED ? " class=\"covleaf-missed\""
           : mark->mark == MARK_PARTLY ? " class=\"covleaf-partly\""
                                       : " class=\"covleaf-hit\"";
}

/* A NULL `line` is a gap. The id is on an `a`, since Docusaurus knows of no other anchors. */
static void append_row(GString *out, const Listing *listing, const ListingLine *line) {
    g_autoptr(GString) text = g_string_new(line ? NULL : "⋯");
    g_string_append_printf(out, "<span%s", class_of(line ? line->mark : NULL));
    if (line) {
        listing_append_code(text, line);
    }
    append_attribute(out, "data-code", text->str);
    g_string_append(out, "><a");
    if (line) {
        g_string_append_printf(out, " id=\"L%" PRIu32 "\"", line->number);
    }
    listing_append_gutter(g_string_truncate(text, 0), listing, line);
    append_attribute(out, "data-gutter", text->str);
    g_string_append(out, "></a></span>\n");
}

/* The code is in attributes, which no site's search reads. The style shows it, and the script makes
 * it text that a reader can find and copy. `pre` keeps minifiers away from its spaces. */
static void append_html(GString *out, const SiteProfile *site, const Listing *listing) {
    g_string_append_printf(out, "<style class=\"covleaf\">\n%s</style>\n\n",
                           embedded_find("plugins/pages/listing.css")->bytes);
    g_string_append(out, "<div class=\"covleaf-source\" translate=\"no\"><pre>\n");
    for (size_t i = 0; i < listing->count; i++) {
        if (listing->lines[i].follows_gap) {
            append_row(out, listing, NULL);
        }
        append_row(out, listing, &listing->lines[i]);
    }
    g_string_append(out, "</pre></div>");
    if (!site->is_react) {
        g_string_append_printf(out, "\n\n<script class=\"covleaf\">\n%s</script>",
                               embedded_find("plugins/pages/listing.js")->bytes);
    }
}

void site_print_listing(GString *out, const SiteProfile *site, const Listing *listing) {
    if (site->has_line_anchors) {
        append_html(out, site, listing);
        return;
    }
    g_autoptr(GString) lines = g_string_new(NULL);
    listing_append_plain(lines, listing);
    append_fence(out, site, (Text){lines->str, lines->len});
}
