#include "site/generators/profile.h"

#include "base/embedded.h"

#include <inttypes.h>

/* Each of our pages is a section in Hugo, and has the layout of a single page. Regular pages would
 * fill the site's feed and home page, and the key that unlists them differs between releases. */
#define HUGO_PAGES                                                                                 \
    .name = "hugo", .prints_title = true, .overview_path = "_index.md", .link_ending = "/",        \
    .titles = TITLES_ALL, .front_matter = "layout: single\noutputs: [html]\n",                     \
    .overview_front_matter =                                                                       \
        "menu: main\n", /* For the themes Book, Docsy, Relearn, Geekdoc and Hextra. */             \
        .unlisted_front_matter =                                                                   \
            "bookHidden: true\ntoc_hide: true\nhidden: true\ngeekdocHidden: true\n"                \
            "sidebar:\n  exclude: true\n",                                                         \
    .extra_files = no_files
#define LETS_HTML_THROUGH .has_line_anchors = true, .has_style = true

static const SiteFile no_files[] = {{NULL, NULL}};

static const SiteFile docusaurus_files[] = {
    {"modules/_category_.json", "{\"label\": \"Modules\", \"position\": 1}\n"},
    {"files/_category_.json", "{\"label\": \"Files\", \"position\": 2}\n"},
    {NULL, NULL},
};

static const SiteProfile profiles[] = {
    {.name = "github", .overview_path = "README.md", .link_ending = ".md", .extra_files = no_files},
    {
        .name = "html",
        .is_html = true,
        .has_line_anchors = true,
        .overview_path = "index.html",
        .link_ending = ".html",
        .extra_files = no_files,
    },
    {
        .name = "mkdocs",
        LETS_HTML_THROUGH,
        .overview_path = "index.md",
        .link_ending = ".md",
        .titles = TITLES_ALL,
        .titles_are_html = true,
        /* Or the macros plugin would take a listing for a Jinja template. */
        .front_matter = "render_macros: false\n",
        .extra_files = no_files,
    },
    {
        HUGO_PAGES,
        /* Hugo cuts a page at the first of these, even inside a listing. */
        .opening = "<!--more-->\n\n",
        .runs_shortcodes = true,
    },
    {
        .name = "jekyll",
        LETS_HTML_THROUGH,
        .overview_path = "index.md",
        .link_ending = ".html",
        .titles = TITLES_OVERVIEW,
        /* The permalink keeps relative links whole under any style that the site has chosen. */
        .front_matter = "layout: default\npermalink: /:path/:basename:output_ext\n",
        .extra_files = no_files,
    },
    {
        .name = "sphinx",
        .has_style = true,
        .refuses_queries = true,
        .overview_path = "index.md",
        .link_ending = ".md",
        .unlisted_front_matter = "orphan: true\n",
        .needs_toctree = true,
        .extra_files = no_files,
    },
    {
        .name = "mdbook",
        .makes_stubs = true,
        LETS_HTML_THROUGH,
        .advice = "mdBook shows only the pages that SUMMARY.md lists; `covleaf inject` lists them "
                  "between <!-- covleaf chapters --> and <!-- /covleaf -->",
        .overview_path = "index.md",
        .link_ending = ".md",
        .extra_files = no_files,
    },
    {
        .name = "docusaurus",
        LETS_HTML_THROUGH,
        .is_react = true,
        .overview_path = "index.md",
        .link_ending = ".md",
        .titles = TITLES_ALL,
        .front_matter = "hide_title: true\nhide_table_of_contents: true\nmdx:\n  format: "
                        "md\ncustom_edit_url: null\ndescription: \"\"\n",
        .extra_files = docusaurus_files,
    },
};

const SiteProfile *site_profile(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++) {
        if (strcmp(profiles[i].name, name) == 0) {
            return &profiles[i];
        }
    }
    return NULL;
}

const SiteProfile *site_plugin_profile(const char *name) {
    static const SiteProfile hugo = {HUGO_PAGES, LETS_HTML_THROUGH};
    static const SiteProfile sphinx = {
        .name = "sphinx",
        LETS_HTML_THROUGH,
        .overview_path = "index.covleaf",
        .link_ending = ".covleaf",
        .extra_files = no_files,
    };
    return strcmp(name, hugo.name) == 0     ? &hugo
           : strcmp(name, sphinx.name) == 0 ? &sphinx
                                            : site_profile(name);
}

/* Whether the name can be read back from its slug: lower-case words between slashes, and for a file
 * one last word after a dot. */
static bool slug_is_reversible(PageKind kind, const char *name, const char *slug) {
    g_autofree char *spelled = g_strdelimit(g_strdup(slug), "-", '/');
    char *last = strrchr(spelled, '/');
    if (kind == PAGE_FILE) {
        if (!last) {
            return false;
        }
        *last = '.';
    }
    return strcmp(spelled, name) == 0;
}

char *site_slug(PageKind kind, const char *name) {
    enum {
        LONGEST_SLUG = 80
    };
    /* A generator would take these for the index of their directory. */
    static const char *const reserved[] = {"index", "readme", "modules", "files", "root", NULL};
    if (strcmp(name, ".") == 0) {
        return g_strdup("root");
    }
    GString *slug = g_string_new(NULL);
    size_t size = strlen(name);
    for (const char *at = name + size - MIN(size, LONGEST_SLUG); *at; at++) {
        /* Generators drop a leading number, and skip a file with a leading underscore. */
        if (g_ascii_isalpha(*at) || (slug->len && (g_ascii_isdigit(*at) || *at == '_'))) {
            g_string_append_c(slug, g_ascii_tolower(*at));
        } else if (slug->len && slug->str[slug->len - 1] != '-') {
            g_string_append_c(slug, '-');
        }
    }
    if (slug->len && slug->str[slug->len - 1] == '-') {
        g_string_truncate(slug, slug->len - 1);
    }
    if (!slug_is_reversible(kind, name, slug->str) || g_strv_contains(reserved, slug->str)) {
        g_string_append_printf(slug, "%s-%08" PRIx32, slug->len ? "" : "page",
                               (uint32_t)text_hash(text_of(name), 0));
    }
    return g_string_free(slug, false);
}

static const char *page_ending(const SiteProfile *site) {
    return strrchr(site->overview_path, '.');
}

static bool pages_are_directories(const SiteProfile *site) {
    return strcmp(site->link_ending, "/") == 0;
}

char *site_slug_path(const SiteProfile *site, PageKind kind, const char *slug) {
    const char *directory = kind == PAGE_MODULE ? "modules/" : "files/";
    return pages_are_directories(site)
               ? g_strconcat(directory, slug, "/", site->overview_path, NULL)
               : g_strconcat(directory, slug, page_ending(site), NULL);
}

char *site_page_path(const SiteProfile *site, PageKind kind, const char *name) {
    if (kind == PAGE_OVERVIEW) {
        return g_strdup(site->overview_path);
    }
    g_autofree char *slug = site_slug(kind, name);
    return site_slug_path(site, kind, slug);
}

char *site_link(const SiteProfile *site, const char *from, const char *to) {
    GString *link = g_string_new(NULL);
    for (const char *slash = from; (slash = strchr(slash, '/')); slash++) {
        g_string_append(link, "../");
    }
    g_string_append(link, to);
    if (g_str_has_suffix(to, page_ending(site)) && pages_are_directories(site)) {
        g_string_truncate(link, link->len - strlen(site->overview_path));
        g_string_append(link, link->len ? "" : "./");
    } else if (g_str_has_suffix(to, page_ending(site))) {
        g_string_truncate(link, link->len - strlen(page_ending(site)));
        g_string_append(link, site->link_ending);
    }
    return g_string_free(link, false);
}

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

void site_append_table_style(GString *out) {
    append_style(g_string_append(out, "\n\n"), "covleaf", "table:has(img[src*=bar-][alt=''])", "");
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
