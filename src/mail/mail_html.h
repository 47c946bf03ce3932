/* Markdown as the HTML that mail clients can show: each element carries its style. */
#pragma once

#include "mail/pictures.h"

typedef enum {
    PICTURES_BY_CID,
    PICTURES_INLINE, /* as data: URLs, for a browser; Gmail does not show them */
} PictureSource;

/* Appends the HTML, and marks the pictures that it shows. */
void mail_html_append(GString *out, Text markdown, const GArray *trace, Pictures *pictures,
                      PictureSource source);
