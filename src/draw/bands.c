#include "draw/bands.h"

#include <string.h>

const Bands default_bands = {
    .steps = {{0, COLOR_RED},
              {50 * BAND_PERCENT, COLOR_ORANGE},
              {75 * BAND_PERCENT, COLOR_YELLOW},
              {90 * BAND_PERCENT, COLOR_GREEN},
              {100 * BAND_PERCENT, COLOR_BRIGHT_GREEN}},
    .count = 5,
};

bool bands_add(Bands *bands, Band band) {
    size_t place = 0;
    while (place < bands->count && bands->steps[place].from < band.from) {
        place++;
    }
    if (place == bands->count || bands->steps[place].from != band.from) {
        if (bands->count == MAX_BANDS) {
            return false;
        }
        memmove(&bands->steps[place + 1], &bands->steps[place],
                (bands->count++ - place) * sizeof(Band));
    }
    bands->steps[place] = band;
    return true;
}

Color bands_color(const Bands *bands, Count count, int precision) {
    int64_t figure = count_rounded(count, precision);
    for (int decimals = precision; decimals < MAX_PRECISION; decimals++) {
        figure *= 10;
    }
    Color color = COLOR_LIGHT_GREY;
    for (size_t i = 0; i < bands->count && bands->steps[i].from <= figure; i++) {
        color = bands->steps[i].color;
    }
    return color;
}
