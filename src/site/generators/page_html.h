/* Our Markdown as HTML, for the plugins of Sphinx, which may have no Markdown parser, and of Hugo,
 * which drops raw HTML and lets each theme rewrite links in its own way. Safe on any thread. */
#pragma once

#include "base/text.h"

/* Raw HTML becomes <raw html="..." />, so that the rest is a tree of known tags. */
void page_html_for_sphinx(GString *out, Text markdown);

/* Stands for the URL of the site's root, which only Hugo knows. */
#define HUGO_BASE "/covleaf-base/"

/* Relative URLs are taken to start from `directory` of the site, unless that is NULL. */
void page_html_for_hugo(GString *out, Text markdown, const char *directory);
