/* Which colour a percentage gets. */
#pragma once

#include "draw/color.h"
#include "model/count.h"

#include <stddef.h>

enum {
    MAX_BANDS = 32,
    BAND_PERCENT = 10000, /* 1% in the unit of Band.from, which holds MAX_PRECISION decimals */
};

typedef struct {
    int64_t from;
    Color color;
} Band;

/* Ascending; the first starts at 0. */
typedef struct {
    Band steps[MAX_BANDS];
    size_t count;
} Bands;

/* Red; orange from 50, yellow from 75, green from 90, and bright green at 100. */
extern const Bands default_bands;

/* Adds a band, or recolours the one that starts there. False when there is no room. */
bool bands_add(Bands *bands, Band band);

/* By the figure as printed; light grey for 0/0. */
Color bands_color(const Bands *bands, Count count, int precision);
