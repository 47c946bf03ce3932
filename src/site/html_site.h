/* The standalone site: the same Markdown as HTML, in site/page.html and with site/style.css. */
#pragma once

#include "site/rendering.h"

/* Replaces the page's Markdown with a whole HTML document. */
bool html_site_convert(const Draft *draft, GString *text, GError **error);

bool html_site_add_style(const Rendering *rendering, GError **error);
