#include "site/pages/html_site.h"

#include "render/html/markdown_html.h"

#define STYLE_PATH "style.css"

static bool is_chart(const Draft *draft, const char *url) {
    g_autofree char *charts =
        site_link(draft->rendering->plan->site, draft->planned->page.path, CHARTS_DIRECTORY);
    return g_str_has_prefix(url, charts) && g_str_has_suffix(url, ".svg") &&
           !g_str_has_suffix(url, HTML_NARROW_CHART_ENDING);
}

static void append_chart(GString *out, const HtmlElement *image) {
    g_autofree char *stem = g_strndup(image->url, strlen(image->url) - strlen(".svg"));
    g_string_append(out, "<picture><source media=\"(max-width: 40rem)\" srcset=\"");
    escape_url(out, stem);
    escape_url(g_string_append(out, HTML_NARROW_CHART_ENDING "\"><img src=\""), image->url);
    escape_html(g_string_append(out, "\" alt=\""), image->text);
    g_string_append(out, "\"></picture>");
}

static bool style_element(const HtmlElement *element, GString *open, GString *close, void *user) {
    if (strcmp(element->tag, "img") == 0 && is_chart(user, element->url)) {
        append_chart(open, element);
        return true;
    }
    if (strcmp(element->tag, "table") == 0) {
        g_string_append(open, "<div class=\"table\"><table>\n");
        g_string_append(close, "</table></div>\n");
        return true;
    }
    const char *class = element->meaning;
    if (class) {
        const char *align = align_name(element->align);
        g_string_append_printf(open, "<%s class=\"%s\" align=\"%s\">", element->tag, class,
                               align ? align : "left");
        g_string_append_printf(close, "</%s>", element->tag);
    }
    return class != NULL;
}

bool html_site_convert(const Draft *draft, GString *text, GError **error) {
    static const char *const kinds[] = {
        [PAGE_OVERVIEW] = "overview", [PAGE_MODULE] = "module", [PAGE_FILE] = "file"};
    HtmlTheme theme = {.element = style_element,
                       .user = (void *)draft,
                       .heading_ids = true,
                       .trace = draft->trace,
                       .blocks = draft->blocks};
    g_autoptr(GString) content = g_string_sized_new(2 * text->len);
    markdown_html(content, (Text){text->str, text->len}, &theme);

    View *view = draft->view;
    view_markup(view, "content", content->str);
    view_text(view, "page_kind", kinds[draft->planned->page.kind]);
    draft_link(draft, view, "style_url", STYLE_PATH);
    draft_link(draft, view, "summary_url", SUMMARY_PATH);
    g_string_truncate(text, 0);
    return templates_render(draft->rendering->templates, "site/page.html", view, text, error);
}

bool html_site_add_style(const Rendering *rendering, GError **error) {
    g_autoptr(GString) style = g_string_new(NULL);
    if (!templates_render(rendering->templates, "site/style.css", NULL, style, error)) {
        return false;
    }
    output_add_text(rendering->output, STYLE_PATH, (Text){style->str, style->len});
    return true;
}
