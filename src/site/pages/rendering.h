/* What pages and directives are made from, and the pictures that both show. */
#pragma once

#include "history/trend.h"
#include "render/html/markdown_html.h"
#include "render/template/templates.h"
#include "site/pages/bars.h"
#include "site/pages/plan.h"
#include "views/badges/badges.h"
#include "views/source/listing.h"

#define SUMMARY_PATH "summary.json"
#define CHARTS_DIRECTORY "charts/"

/* For all pages. Workers change only `output`, `bars` and `stale_sources`, each safe for that. */
typedef struct {
    const Project *project;
    const Plan *plan;
    Output *output;
    Templates *templates;
    BadgeLook look;
    Bars *bars;
    const char *source_url; /* the pattern; may be NULL */
    Snapshot *baseline;     /* may be NULL */
    Trend *trend;           /* may be NULL */
    bool is_recorded;       /* the trend ends with the present figures */
    atomic_size_t stale_sources;
} Rendering;

/* `output` may be NULL, and then there are no bars. Clear the rendering after a failure too. */
bool rendering_open(Rendering *rendering, Project *project, const Plan *plan, Output *output,
                    GError **error);
void rendering_clear(Rendering *rendering);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rendering, rendering_clear)

/* Each of these is safe on any thread. A NULL `module` is the whole project. */

/* Fills in the subject's count and, by its kind, the earlier ones. */
Scene *rendering_badge(const Rendering *rendering, const BadgeLook *look, const Module *module,
                       Metric metric, BadgeSubject subject);
/* The same for shields.io's endpoint badge. */
void rendering_badge_json(const Rendering *rendering, const Module *module, Metric metric,
                          BadgeSubject subject, GString *out);
/* `metrics` has the METRIC_BIT of each line. NULL when the history has nothing to show. */
Scene *rendering_trend_sized(const Rendering *rendering, const Module *module, unsigned metrics,
                             double width);
/* Of the overview's modules, or of a module's files and submodules. */
Scene *rendering_treemap_sized(const Rendering *rendering, const Module *module, Metric metric,
                               double width);
/* The same, at the width that suits a Markdown page. */
Scene *rendering_trend(const Rendering *rendering, const Module *module, unsigned metrics);
Scene *rendering_treemap(const Rendering *rendering, const Module *module, Metric metric);

/* One page, while its view is filled in. */
typedef struct {
    Rendering *rendering;
    const PlannedPage *planned;
    View *view;
    TableStyle style;
    const Listing *listing; /* the source that the page shows; may be NULL */
    GPtrArray *blocks;      /* for markdown_html_block; NULL unless the site is HTML */
    GArray *trace;          /* for templates_render_traced; likewise */
} Draft;

/* Adds to the view the link from this page to another file of the output. */
static inline void draft_link(const Draft *draft, View *parent, const char *key, const char *path) {
    g_autofree char *url = site_link(draft->rendering->plan->site, draft->planned->page.path, path);
    view_url(parent, key, url);
}

/* Adds to the view a variable that prints this HTML, which it takes. Only where there are `blocks`.
 */
static inline void draft_add_block(const Draft *draft, View *parent, const char *key,
                                   GString *html) {
    view_markup(parent, key, markdown_html_block(draft->blocks, html).text);
}
