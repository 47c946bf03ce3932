/* The standalone site: the same Markdown as HTML, in site/page.html and with site/style.css. */
#pragma once

#include "site/pages/rendering.h"

enum {
    HTML_CHART_WIDTH = 912, /* of the text, in site/style.css */
    HTML_NARROW_CHART_WIDTH = 380,
};

/* Each chart is there twice, with this in place of ".svg". No slug has a dot. */
#define HTML_NARROW_CHART_ENDING ".narrow.svg"

/* Replaces the page's Markdown with a whole HTML document. */
bool html_site_convert(const Draft *draft, GString *text, GError **error);

bool html_site_add_style(const Rendering *rendering, GError **error);
