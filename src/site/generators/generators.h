/* How to recognise each generator's site, and how its plugin is installed. */
#pragma once

#include <glib.h>

typedef struct {
    const char *site;    /* as --site spells it */
    const char *configs; /* the names that its config file may have, separated by "|" */
    const char *sign;    /* a pattern that the config must match; may be NULL */
    const char *content; /* its directory of pages, unless the config says otherwise */
    const char *content_key;
    /* The embedded file or, ending in "/", directory; and its place beside the config. */
    const char *adapter, *adapter_path;
    const char *lines;      /* to add to the config; NULL when it needs none */
    const char *yaml_lines; /* in place of those, if the config may also be YAML */
    const char *next;       /* what to do after that */
} Generator;

/* Strings are the caller's to free with found_site_clear. */
typedef struct {
    const Generator *generator; /* NULL when there is no site */
    char *config;               /* absolute, like `content` */
    char *content;
} FoundSite;

/* Looks in the working directory, in `root`, and in the usual places below both. With a `site` that
 * is not NULL it looks only for that, and assumes the working directory when there is none. */
FoundSite generators_find(const char *root, const char *site);
void found_site_clear(FoundSite *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FoundSite, found_site_clear)
