/* The classes are for the dark colours in templates/digest/page.html. Clients that drop that style
 * sheet recolour the message themselves. */
#include "mail/mail_html.h"

#include "render/escape.h"
#include "render/html/markdown_html.h"

typedef struct {
    Pictures *pictures;
    PictureSource source;
} Theme;

static const struct {
    const char *tag;
    const char *attributes;
} plain_elements[] = {
    {"h1", "style=\"margin:0 0 8px;font-size:24px;line-height:1.25\""},
    {"h2", "style=\"margin:24px 0 4px;font-size:17px;line-height:1.3\""},
    {"h3", "style=\"margin:16px 0 4px;font-size:15px\""},
    {"p", "style=\"margin:10px 0\""},
    {"ul", "style=\"margin:6px 0 10px;padding:0 0 0 20px\""},
    {"blockquote", "class=\"notice\" style=\"margin:14px 0;padding:1px 14px;"
                   "border-left:4px solid #bf8700;background-color:#fff8c5\""},
    {"table", "width=\"100%\" cellpadding=\"0\" cellspacing=\"0\" "
              "style=\"border-collapse:collapse;font-size:14px\""},
};

static const char chart_style[] = ";max-width:100%;height:auto;border-radius:6px";

static void append_image(const Theme *theme, const HtmlElement *image, Picture *picture,
                         GString *out) {
    picture->shown = true;
    if (theme->source == PICTURES_INLINE) {
        g_autofree char *data = g_base64_encode((guchar *)picture->png->str, picture->png->len);
        g_string_append_printf(out, "<img src=\"data:image/png;base64,%s\" alt=\"", data);
    } else {
        g_string_append_printf(out, "<img src=\"%s\" alt=\"", picture->url);
    }
    escape_html(out, *image->text ? image->text : picture->alt);
    g_string_append_printf(
        out, "\" width=\"%d\" height=\"%d\" style=\"border:0;vertical-align:middle%s\">",
        picture->width, picture->height, picture->shrinks ? chart_style : "");
}

/* A long path may break after any slash, so that it fits a phone. */
static void append_code(const char *text, GString *out) {
    g_auto(GStrv) parts = g_strsplit(text, "/", -1);
    g_string_append(out, "<code>");
    for (char **part = parts; *part; part++) {
        escape_html(out, *part);
        g_string_append(out, part[1] ? "/<wbr>" : "");
    }
    g_string_append(out, "</code>");
}

/* The arrow says it too, so colour is never the only signal. */
static void open_cell(const HtmlElement *cell, GString *out) {
    const char *name = NULL;
    const char *style = "";
    if (cell->row == 0) {
        name = "muted";
        style = ";color:#59636e;font-size:12px";
    } else if (g_strcmp0(cell->meaning, "rose") == 0) {
        name = "rose";
        style = ";color:#1a7f37";
    } else if (g_strcmp0(cell->meaning, "fell") == 0) {
        name = "fell";
        style = ";color:#cf222e";
    }
    g_string_append_printf(out, "<%s align=\"%s\"", cell->tag,
                           align_name(cell->align ? cell->align : ALIGN_LEFT));
    if (name) {
        g_string_append_printf(out, " class=\"%s\"", name);
    }
    bool is_figure = cell->align == ALIGN_RIGHT;
    /* Outlook for Windows knows the attribute, but not the style. */
    g_string_append(out, is_figure ? " nowrap" : "");
    g_string_append_printf(
        out, "%s style=\"padding:6px 0%s;border-bottom:1px solid #d1d9e0;%s%s\">",
        cell->column || cell->row ? "" : " width=\"100%\"", cell->column ? " 6px 16px" : "",
        is_figure ? "white-space:nowrap" : "word-break:break-word", style);
}

static bool open_element(const HtmlElement *element, GString *open) {
    const char *tag = element->tag;
    if (strcmp(tag, "td") == 0 || strcmp(tag, "th") == 0) {
        open_cell(element, open);
        return true;
    }
    if (strcmp(tag, "a") == 0) {
        g_string_append(open, "<a href=\"");
        escape_url(open, element->url);
        g_string_append(open, "\" style=\"color:#0969da\">");
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(plain_elements); i++) {
        if (strcmp(tag, plain_elements[i].tag) == 0) {
            g_string_append_printf(open, "<%s %s>", tag, plain_elements[i].attributes);
            return true;
        }
    }
    return false;
}

static bool spell_element(const HtmlElement *element, GString *open, GString *close, void *user) {
    const Theme *theme = user;
    if (strcmp(element->tag, "img") == 0) {
        Picture *picture = pictures_find(theme->pictures, element->url);
        if (picture) {
            append_image(theme, element, picture, open);
        }
        return picture;
    }
    if (strcmp(element->tag, "code") == 0) {
        append_code(element->text, open);
        return true;
    }
    if (!open_element(element, open)) {
        return false;
    }
    g_string_append_printf(close, "</%s>", element->tag);
    return true;
}

/* A line may break at any hyphen, and on a phone it does. Tags are passed over. */
static void append_with_whole_dates(GString *out, const char *html) {
    g_autoptr(GRegex) date =
        g_regex_new("<[^>]*>(*SKIP)(*FAIL)|\\d{4}-\\d\\d-\\d\\d", G_REGEX_RAW, 0, NULL);
    g_autofree char *joined = g_regex_replace(
        date, html, -1, 0, "<span style=\"white-space:nowrap\">\\0</span>", 0, NULL);
    g_string_append(out, joined);
}

void mail_html_append(GString *out, Text markdown, const GArray *trace, Pictures *pictures,
                      PictureSource source) {
    Theme theme = {pictures, source};
    g_autoptr(GString) html = g_string_new(NULL);
    markdown_html(html, markdown,
                  &(HtmlTheme){.element = spell_element, .user = &theme, .trace = trace});
    append_with_whole_dates(out, html->str);
}
