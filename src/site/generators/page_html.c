#include "site/generators/page_html.h"

#include "base/path.h"
#include "render/escape.h"
#include "render/html/markdown_html.h"

static void append_html(GString *out, Text markdown, const HtmlTheme *theme) {
    g_autoptr(GString) html = g_string_new(NULL);
    markdown_html(html, markdown, theme);
    /* Hugo's shortcodes, and the Jinja through which many Sphinx sites pass each page. */
    g_string_replace(html, "{{", "&#123;&#123;", 0);
    g_string_replace(html, "{%", "&#123;%", 0);
    g_string_replace(html, "{#", "&#123;#", 0);
    g_string_append_len(out, html->str, (gssize)html->len);
}

static bool wrap_raw(const HtmlElement *element, GString *open, G_GNUC_UNUSED GString *close,
                     G_GNUC_UNUSED void *user) {
    if (strcmp(element->tag, "html") != 0) {
        return false;
    }
    escape_html(g_string_append(open, "<raw html=\""), element->text);
    g_string_append(open, "\" />");
    return true;
}

void page_html_for_sphinx(GString *out, Text markdown) {
    append_html(out, markdown, &(HtmlTheme){.element = wrap_raw});
}

static void append_url(GString *out, const char *url, const char *directory) {
    size_t size = strcspn(url, "#");
    if (!directory || !size || *url == '/' || g_uri_peek_scheme(url)) {
        escape_url(out, url);
        return;
    }
    g_autofree char *relative = g_strndup(url, size);
    g_autofree char *path = path_join(directory, relative);
    g_autofree char *whole =
        g_strconcat(HUGO_BASE, path, url[size - 1] == '/' ? "/" : "", url + size, NULL);
    escape_url(out, whole);
}

static bool spell_for_hugo(const HtmlElement *element, GString *open, GString *close,
                           void *directory) {
    if (strcmp(element->tag, "html") == 0) {
        g_string_append(open, element->text);
    } else if (strcmp(element->tag, "a") == 0) {
        append_url(g_string_append(open, "<a href=\""), element->url, directory);
        g_string_append(open, "\">");
        g_string_append(close, "</a>");
    } else if (strcmp(element->tag, "img") == 0) {
        append_url(g_string_append(open, "<img src=\""), element->url, directory);
        escape_html(g_string_append(open, "\" alt=\""), element->text);
        g_string_append(open, "\">");
    }
    return open->len;
}

void page_html_for_hugo(GString *out, Text markdown, const char *directory) {
    /* A fence has no headings, and its ids could clash with those of its page. */
    append_html(out, markdown,
                &(HtmlTheme){.element = spell_for_hugo,
                             .user = (void *)directory,
                             .heading_ids = directory != NULL});
}
