/* What a generator needs around a page's Markdown: front matter, styles and navigation. */
#include "site/generators/profile.h"

#include "base/embedded.h"

static void append_title(GString *out, const SiteProfile *site, const char *title) {
    g_string_append(out, "title: \"");
    for (const char *at = title; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (site->titles_are_html && character < 0x80 && strchr("<>&\"'", *at)) {
            g_string_append_printf(out, "&#%d;", *at);
        } else if (*at == '"' || *at == '\\') {
            g_string_append_printf(out, "\\%c", *at);
        } else {
            /* YAML refuses control characters, and breaks lines at more than "\n". */
            bool shows = character == ' ' || (g_unichar_isprint(character) && //
                                              !g_unichar_isspace(character));
            g_string_append_unichar(out, shows ? character : 0xfffd);
        }
    }
    g_string_append(out, "\"\n");
}

static void append_if(GString *out, bool wanted, const char *text) {
    if (wanted && text) {
        g_string_append(out, text);
    }
}

/* The style sheets have no quotes and no ">", which React 18 would escape. */
static void append_style(GString *out, const char *class, const char *table, const char *more) {
    g_autoptr(GString) css = g_string_new(embedded_find("plugins/pages/tables.css")->bytes);
    g_string_replace(css, "TABLE", table, 0);
    g_string_append_printf(out, "<style class=\"%s\">\n%s%s</style>\n\n", class, css->str, more);
}

/* Among the user's tables, one of ours is known by its bars, or else by a mark before it. */
void site_add_table_style(GString *page) {
    if (strstr(page->str, "bars/bar-") || strstr(page->str, "covleaf-table")) {
        append_style(g_string_append(page, "\n\n"), "covleaf",
                     ":is(table:has(img[src*=bar-][alt='']), .covleaf-table + table, "
                     ".covleaf-table + div table)",
                     "");
    }
}

void site_append_head(GString *out, const SiteProfile *site, const SitePage *page) {
    bool is_overview = page->kind == PAGE_OVERVIEW;
    g_autoptr(GString) keys = g_string_new(NULL);
    if (site->titles == TITLES_ALL || (site->titles == TITLES_OVERVIEW && is_overview)) {
        append_title(keys, site, page->title);
    }
    append_if(keys, true, site->front_matter);
    append_if(keys, is_overview, site->overview_front_matter);
    append_if(keys, !is_overview && !page->listed, site->unlisted_front_matter);
    if (keys->len) {
        g_string_append_printf(out, "---\n%s---\n\n", keys->str);
    }
    append_if(out, true, site->opening);
    /* This also keeps GitHub Pages from taking a title from a heading that opens the page. */
    if (site->has_style) {
        append_style(out, "covleaf-page", ":is(.covleaf-page ~ table, .covleaf-page ~ * table)",
                     embedded_find("plugins/pages/page.css")->bytes);
    }
}

/* Where a page's first section starts. Past a fence, what looks like a heading may be code. */
static gssize end_of_introduction(const GString *page) {
    const char *heading = strstr(page->str, "\n## ");
    gssize size = heading ? heading - page->str : 0;
    bool is_sure =
        heading && !g_strstr_len(page->str, size, "```") && !g_strstr_len(page->str, size, "~~~");
    return is_sure ? size : (gssize)page->len;
}

void site_add_navigation(GString *out, const SiteProfile *site, const GPtrArray *listed) {
    if (!site->needs_toctree || !listed->len) {
        return;
    }
    g_autoptr(GString) toctree = g_string_new("\n```{toctree}\n:hidden:\n\n");
    for (unsigned i = 0; i < listed->len; i++) {
        g_string_append_printf(toctree, "%s\n", (const char *)listed->pdata[i]);
    }
    g_string_append(toctree, "```\n");
    /* Sphinx files the pages under the section that holds the toctree. */
    g_string_insert(out, end_of_introduction(out), toctree->str);
}
