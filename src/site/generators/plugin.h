/* What the plugins of all generators share: the pages, and the fences in the user's own. */
#pragma once

#include "site/directives/embed.h"
#include "syntax/source.h"

#define PLUGIN_DIRECTORY "coverage"
#define PLUGIN_OTHER_DIRECTORY "test-" PLUGIN_DIRECTORY

/* Start from {0}, with g_auto(Plugin). */
typedef struct {
    Project *project;
    const SiteProfile *site;
    char *content;     /* the generator's directory of pages; absolute */
    char *directory;   /* where ours appear, relative to that */
    GPtrArray *inputs; /* the paths of the files that were read */
    Report *report;    /* NULL without data, like `plan` */
    Plan *plan;
    Rendering rendering; /* only its templates, without data */
} Plugin;

/* Reads the data. That there is none is only a warning. */
bool plugin_open(Plugin *plugin, Project *project, const SiteProfile *site, const char *content,
                 GError **error);
void plugin_clear(Plugin *plugin);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plugin, plugin_clear)

/* One of the two directories above: the first, unless the site has pages of its own there. */
const char *plugin_free_directory(const SiteProfile *site, const char *content);

/* The overview's. */
const char *plugin_title(const Plugin *plugin);

/* Adds the whole site, or without data one page that says so. */
bool plugin_add_pages(Plugin *plugin, Output *output, GError **error);

/* For embed_fence. Borrows all. */
Embedding plugin_embedding(const Plugin *plugin, Output *images, GHashTable *drawn,
                           const char *images_url, const char *pages_url);

/* Appends the CSS that the tables in a page's expanded fences need, if any. */
void plugin_style_tables(const Plugin *plugin, GString *expanded);

/* For files among the user's own, which are made anew by each build. */
void plugin_hide_from_git(Output *output);

/* Fails instead if there was a warning under --strict. */
bool plugin_commit(const Plugin *plugin, Output *output, GError **error);

/* The three ways in which a generator is served. */

/* Serves an adapter in src/plugins, as docs/reference/protocol.md describes. Start from {0}, with
 * the project, the generator and the protocol; the first request reads the data for all. */
typedef struct {
    Project *project;
    const char *generator;
    unsigned protocol;
    Plugin plugin;
} Adapter;

bool adapter_answer(Adapter *adapter, Source *request, GString *reply, GError **error);
/* Acts as a preprocessor: reads mdBook's context and book, and appends the new book. */
bool mdbook_preprocess(Project *project, Source *input, GString *out, GError **error);
/* Writes the theme component themes/covleaf of the Hugo site whose pages are in `content`. */
bool hugo_write_component(Project *project, const char *content, GError **error);
