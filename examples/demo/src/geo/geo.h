#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double latitude, longitude, elevation;
} Position;

typedef struct {
    double south, west, north, east;
} Bounds;

double geo_distance(Position from, Position to);
const char *geo_heading(Position from, Position to);

Bounds bounds_around(const Position *positions, size_t count);
bool bounds_contain(Bounds bounds, Position position);
bool bounds_overlap(Bounds a, Bounds b);
