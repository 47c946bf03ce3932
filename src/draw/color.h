/* Colours, by shields.io's names or in hexadecimal. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* 0xRRGGBBAA. 0 is no colour at all. */
typedef uint32_t Color;

#define RGB(hex) ((Color)(hex) << 8 | 0xFFU)
#define RGBA(hex, opacity) ((Color)(hex) << 8 | (Color)((opacity)*256 - (opacity)))

#define COLOR_WHITE RGB(0xffffff)
#define COLOR_BRIGHT_GREEN RGB(0x44bb00)
#define COLOR_GREEN RGB(0x67ac09)
#define COLOR_YELLOW RGB(0xd8b800)
#define COLOR_ORANGE RGB(0xea7233)
#define COLOR_RED RGB(0xdd4343)
#define COLOR_BLUE RGB(0x007ec6)
#define COLOR_GREY RGB(0x555555)
#define COLOR_LIGHT_GREY RGB(0x939393)

typedef struct {
    char text[8];
} ColorText;

/* A name, or 3 or 6 hexadecimal digits with or without "#", in any letter case. */
bool color_parse(const char *text, Color *color);
/* "#rrggbb", without the opacity. */
ColorText color_text(Color color);
/* Whether shields.io would put dark text on it. */
bool color_is_light(Color color);
