#include "geo.h"

#include <math.h>

static double radians(double degrees) {
    return degrees * M_PI / 180;
}

/* In metres, by the haversine formula. */
double geo_distance(Position from, Position to) {
    double north = sin(radians(to.latitude - from.latitude) / 2);
    double east = sin(radians(to.longitude - from.longitude) / 2);
    double narrowing = cos(radians(from.latitude)) * cos(radians(to.latitude));
    return 2 * 6371000 * asin(sqrt(north * north + narrowing * east * east));
}

const char *geo_heading(Position from, Position to) {
    double north = to.latitude - from.latitude;
    double east = to.longitude - from.longitude;
    if (fabs(north) > fabs(east)) {
        return north > 0 ? "north" : "south";
    }
    return east > 0 ? "east" : "west";
}
