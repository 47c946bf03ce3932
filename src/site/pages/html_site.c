#include "site/pages/html_site.h"

#include "render/html/markdown_html.h"

#define STYLE_PATH "style.css"

/* One line of a listing, coloured by its mark, with its number as an anchor. */
static void append_line(GString *out, char *line) {
    const char *kind = *line == MARK_HIT      ? " class=\"hit\""
                       : *line == MARK_MISSED ? " class=\"missed\""
                       : *line == MARK_PARTLY ? " class=\"partly\""
                                              : "";
    g_string_append(g_string_append(out, "<span"), kind);
    char *rule = strstr(line, LISTING_RULE);
    if (rule && rule > line) {
        *rule = '\0';
        const char *number = line + 1 + strspn(line + 1, " ");
        int size = (int)strspn(number, G_CSET_DIGITS);
        if (size) {
            g_string_append_printf(out, " id=\"L%.*s\"", size, number);
        }
        g_string_append(out, "><span>");
        escape_html(out, line);
        g_string_append(out, "</span");
        line = rule + strlen(LISTING_RULE);
    }
    g_string_append_c(out, '>');
    escape_html(out, line);
    g_string_append(out, "\n</span>");
}

static void append_listing(GString *out, const char *text) {
    g_autofree char *lines = g_strdup(text);
    g_string_append(out, "<pre class=\"listing\" tabindex=\"0\"><code>");
    for (char *line = lines, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        append_line(out, line);
    }
    g_string_append(out, "</code></pre>\n");
}

/* Markdown cannot give a cell a class, so the style sheet is told what the cell starts with. */
static const char *cell_class(const char *text) {
    static const char *const classes[][2] = {
        {"▲", "rose"},      {"▼", "fell"},          {"never called", "never"},
        {"0 of ", "never"}, {"↳", "instantiation"}, {"Hit/total", "totals"},
        {"\u2003", "bars"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        if (text_starts_with(text_of(text), classes[i][0])) {
            return classes[i][1];
        }
    }
    return NULL;
}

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
    if (strcmp(element->tag, "pre") == 0 && g_strcmp0(element->info, "diff") == 0) {
        append_listing(open, element->text);
        return true;
    }
    bool is_cell = strcmp(element->tag, "td") == 0 || strcmp(element->tag, "th") == 0;
    const char *class = is_cell ? cell_class(element->text) : NULL;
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
    HtmlTheme theme = {.element = style_element, .user = (void *)draft, .heading_ids = true};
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
