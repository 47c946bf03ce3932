/* Text as it will be shown, and how wide that is, without opening a font. */
#pragma once

/* SVG names these fonts for the viewer to find; PNG always uses the embedded DejaVu Sans. */
typedef enum {
    FONT_VERDANA,
    FONT_VERDANA_BOLD,
    FONT_HELVETICA_BOLD,
} Font;

/* One line of valid UTF-8 that XML allows, spaced as SVG shows it. The caller frees it. */
char *font_clean_text(const char *text);

/* The sum of the advances of valid UTF-8, without kerning. */
double font_text_width(Font font, double size, const char *text);
