#pragma once

#include "../geo/geo.h"

enum {
    TRACK_CAPACITY = 256
};

typedef struct {
    Position positions[TRACK_CAPACITY];
    size_t count;
} Track;

/* One "latitude longitude elevation" to a line. Returns NULL, or what is wrong. */
const char *track_parse(Track *track, const char *text);

void track_thin(Track *track, double least_step);
void track_reverse(Track *track);
