/* What each site generator asks of the files that it is given, as one row of data. Paths are
 * relative to the output directory. Returned strings are the caller's to free. */
#pragma once

#include "base/text.h"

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

/* What a generator would run even inside a code fence. */
typedef enum {
    MACROS_NONE,
    MACROS_LIQUID,
    MACROS_SHORTCODES,
    MACROS_INCLUDES,
} Macros;

typedef struct {
    const char *path;
    const char *content;
} SiteFile;

typedef struct {
    const char *name;
    bool is_html;          /* covleaf renders the Markdown itself */
    bool prints_title;     /* the theme shows the title, so a page must leave out its top heading */
    bool refuses_queries;  /* takes all of an image's relative URL for a file's name */
    bool has_line_anchors; /* a listing's line 12 is "#L12" */
    bool has_style;        /* pages carry covleaf's CSS, which picks one of a chart's two widths */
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
    Macros macros;
} SiteProfile;

/* Takes any choice of --site. NULL for another name. */
const SiteProfile *site_profile(const char *name);

/* A file name, without an ending, that every generator and file system keeps as it is. It depends
 * on `name` alone, so a URL outlives any change to the rest of the project. */
char *site_slug(PageKind kind, const char *name);

/* "index.md", "modules/SLUG.md" or "files/SLUG.md". `name` is the module's name or the file's path,
 * and NULL for the overview. */
char *site_page_path(const SiteProfile *site, PageKind kind, const char *name);

/* The destination for a Markdown link or image in the page `from`. `to` is the path of a page or of
 * any other file of the output. Link to no fragment: Sphinx warns of those that it does not know.
 */
char *site_link(const SiteProfile *site, const char *from, const char *to);

/* Appends what must precede a page's Markdown. */
void site_append_head(GString *out, const SiteProfile *site, const SitePage *page);

/* Adds the generator's navigation to the finished overview in `out`. `listed` has the paths of the
 * other pages that belong in it, in order. */
void site_add_navigation(GString *out, const SiteProfile *site, const GPtrArray *listed);

/* Appends a `diff` fence that shows the lines literally. Each line ends in "\n", and must start
 * with a gutter, since some generators obey a line that is only a comment or an include. */
void site_append_listing(GString *out, const SiteProfile *site, Text lines);
