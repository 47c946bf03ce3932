#include "geo.h"

#include <math.h>

Bounds bounds_around(const Position *positions, size_t count) {
    Bounds bounds = {90, 180, -90, -180};
    for (size_t i = 0; i < count; i++) {
        bounds.south = fmin(bounds.south, positions[i].latitude);
        bounds.north = fmax(bounds.north, positions[i].latitude);
        bounds.west = fmin(bounds.west, positions[i].longitude);
        bounds.east = fmax(bounds.east, positions[i].longitude);
    }
    return bounds;
}

bool bounds_contain(Bounds bounds, Position position) {
    return position.latitude >= bounds.south && position.latitude <= bounds.north &&
           position.longitude >= bounds.west && position.longitude <= bounds.east;
}

bool bounds_overlap(Bounds a, Bounds b) {
    return a.south <= b.north && b.south <= a.north && a.west <= b.east && b.west <= a.east;
}
