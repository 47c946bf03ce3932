#include "site/generators/profile.h"

/* Each of our pages is a section in Hugo, and has the layout of a single page. Regular pages would
 * fill the site's feed and home page, and the key that unlists them differs between releases. */
#define HUGO_PAGES                                                                                 \
    .name = "hugo", .prints_title = true, .overview_path = "_index.md", .link_ending = "/",        \
    .titles = TITLES_ALL, .front_matter = "layout: single\noutputs: [html]\n",                     \
    .overview_front_matter = "menu: main\n", .unlisted_front_matter = HUGO_UNLISTED,               \
    .extra_files = no_files
/* For the themes Book, Docsy, Relearn, Geekdoc and Hextra. */
#define HUGO_UNLISTED                                                                              \
    "bookHidden: true\ntoc_hide: true\nhidden: true\ngeekdocHidden: true\n"                        \
    "sidebar:\n  exclude: true\n"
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
        .front_matter = "hide_title: true\nhide_table_of_contents: true\nmdx:\n  format: md\n"
                        "custom_edit_url: null\ndescription: \"\"\n",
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
