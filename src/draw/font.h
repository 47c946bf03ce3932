/* How wide text is, without opening a font. */
#pragma once

/* SVG names these fonts for the viewer to find; PNG always uses the embedded DejaVu Sans. */
typedef enum {
    FONT_VERDANA,
    FONT_VERDANA_BOLD,
    FONT_HELVETICA_BOLD,
} Font;

/* The sum of the advances of valid UTF-8, without kerning. */
double font_text_width(Font font, double size, const char *text);
