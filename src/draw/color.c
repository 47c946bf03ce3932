#include "draw/color.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    Color color;
} named[] = {
    {"brightgreen", COLOR_BRIGHT_GREEN},
    {"success", COLOR_BRIGHT_GREEN},
    {"green", COLOR_GREEN},
    {"yellowgreen", RGB(0x95991a)},
    {"yellow", COLOR_YELLOW},
    {"orange", COLOR_ORANGE},
    {"important", COLOR_ORANGE},
    {"red", COLOR_RED},
    {"critical", COLOR_RED},
    {"blue", COLOR_BLUE},
    {"informational", COLOR_BLUE},
    {"grey", COLOR_GREY},
    {"gray", COLOR_GREY},
    {"lightgrey", COLOR_LIGHT_GREY},
    {"lightgray", COLOR_LIGHT_GREY},
    {"inactive", COLOR_LIGHT_GREY},
    {"black", RGB(0x000000)},
    {"white", COLOR_WHITE},
};

bool color_parse(const char *text, Color *color) {
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        if (g_ascii_strcasecmp(text, named[i].name) == 0) {
            *color = named[i].color;
            return true;
        }
    }
    const char *digits = text + (text[0] == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 3 && count != 6)) {
        return false;
    }
    unsigned long value = strtoul(digits, NULL, 16);
    if (count == 3) {
        value = ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF)) * 0x11;
    }
    *color = RGB(value);
    return true;
}

ColorText color_text(Color color) {
    ColorText result = {"#"};
    for (int i = 0; i < 6; i++) {
        result.text[1 + i] = "0123456789abcdef"[color >> (28 - 4 * i) & 0xF];
    }
    return result;
}

unsigned color_brightness(Color color) {
    unsigned sum = 299 * color_channel(color, CHANNEL_RED) +
                   587 * color_channel(color, CHANNEL_GREEN) +
                   114 * color_channel(color, CHANNEL_BLUE);
    return (sum + 1275) / 2550;
}

Color color_mix(Color from, Color to, double share) {
    Color mixed = 0;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        double value =
            color_channel(from, channel) * (1 - share) + color_channel(to, channel) * share;
        mixed = mixed << 8 | (Color)lround(value);
    }
    return mixed;
}
