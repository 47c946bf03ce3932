/* What each site generator asks of the files that it is given, as one row of data. Paths are
 * relative to the output directory. Returned strings are the caller's to free. */
#pragma once

#include "views/source/listing.h"

typedef enum {
    PAGE_OVERVIEW,
    PAGE_MODULE,
    PAGE_FILE,
} PageKind;

typedef struct {
    PageKind kind;
    const char *path;
    const char *title; /* plain text */
    bool listed;       /* belongs in the site's navigation */
} SitePage;

/* Which pages name their title in front matter. */
typedef enum {
    TITLES_NONE,
    TITLES_OVERVIEW, /* Jekyll's themes put every page that has a title in the site's header */
    TITLES_ALL,
} TitleRule;

typedef struct {
    const char *path;
    const char *content;
} SiteFile;

typedef struct {
    const char *name;
    bool is_html;          /* covleaf renders the Markdown itself */
    bool prints_title;     /* the theme shows the title, so a page must leave out its top heading */
    bool refuses_queries;  /* takes all of an image's relative URL for a file's name */
    bool has_line_anchors; /* a listing is HTML, in which line 12 is "#L12" */
    bool has_style;        /* a page may hold CSS, which fits our tables to a phone */
    bool is_react;         /* runs no script that a page holds */
    bool makes_stubs;      /* creates each page that its table of contents names */
    const SiteFile *extra_files; /* to write as they are; ends with a NULL path; never NULL */
    const char *advice;          /* what the user must still do to see the pages; may be NULL */

    /* The rest belongs to the functions below. */
    const char *overview_path;
    const char *link_ending; /* of a link to a page; "/" where each page becomes a directory */
    TitleRule titles;
    bool titles_are_html;
    const char *front_matter, *overview_front_matter, *unlisted_front_matter; /* YAML lines */
    const char *opening;                                                      /* Markdown */
    bool needs_toctree;
    bool runs_shortcodes; /* even inside a fence */
} SiteProfile;

/* Takes any choice of --site. NULL for another name. */
const SiteProfile *site_profile(const char *name);

/* The same, or another where the plugin hands the generator HTML in place of Markdown. */
const SiteProfile *site_plugin_profile(const char *name);

/* A file name, without an ending, that every generator and file system keeps as it is. It depends
 * on `name` alone, so a URL outlives any change to the rest of the project. */
char *site_slug(PageKind kind, const char *name);

/* "index.md", "modules/SLUG.md" or "files/SLUG.md". `name` is the module's name or the file's path,
 * and NULL for the overview. */
char *site_page_path(const SiteProfile *site, PageKind kind, const char *name);

char *site_slug_path(const SiteProfile *site, PageKind kind, const char *slug);

/* The destination for a Markdown link or image in the page `from`. `to` is the path of a page or of
 * any other file of the output. */
char *site_link(const SiteProfile *site, const char *from, const char *to);

/* Appends what must precede a page's Markdown. */
void site_append_head(GString *out, const SiteProfile *site, const SitePage *page);

/* Appends the CSS for the tables that directives have put in a page of the user's, if any. */
void site_add_table_style(GString *page);

/* Adds the generator's navigation to the finished overview in `out`. `listed` has the paths of the
 * other pages that belong in it, in order. */
void site_add_navigation(GString *out, const SiteProfile *site, const GPtrArray *listed);

/* Appends a block that shows the source literally, without a last line feed. */
void site_print_listing(GString *out, const SiteProfile *site, const Listing *listing);
