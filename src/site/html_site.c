#include "site/html_site.h"

#include "render/markdown_html.h"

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
        {"▲", "rose"}, {"▼", "fell"}, {"never called", "never"}, {"↳", "instantiation"}};
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        if (text_starts_with(text_of(text), classes[i][0])) {
            return classes[i][1];
        }
    }
    return NULL;
}

static bool style_element(const HtmlElement *element, GString *open, GString *close, void *user) {
    (void)user;
    if (strcmp(element->tag, "table") == 0) {
        g_string_append(open, "<div class=\"table\"><table>\n");
        g_string_append(close, "</table></div>\n");
        return true;
    }
    if (strcmp(element->tag, "pre") == 0 && g_strcmp0(element->info, "diff") == 0) {
        append_listing(open, element->text);
        return true;
    }
    const char *class = strcmp(element->tag, "td") == 0 ? cell_class(element->text) : NULL;
    if (class) {
        const char *align = align_name(element->align);
        g_string_append_printf(open, "<td class=\"%s\" align=\"%s\">", class,
                               align ? align : "left");
        g_string_append(close, "</td>\n");
    }
    return class != NULL;
}

bool html_site_convert(const Draft *draft, GString *text, GError **error) {
    static const char *const kinds[] = {
        [PAGE_OVERVIEW] = "overview", [PAGE_MODULE] = "module", [PAGE_FILE] = "file"};
    static const HtmlTheme theme = {.element = style_element, .heading_ids = true};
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
