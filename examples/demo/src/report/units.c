#include "report.h"

#include <math.h>
#include <stdio.h>

void report_distance(char *out, size_t size, double metres, bool imperial) {
    if (imperial && metres < 400) {
        snprintf(out, size, "%.0f yd", metres / 0.9144);
    } else if (imperial) {
        snprintf(out, size, "%.1f mi", metres / 1609.344);
    } else if (metres < 1000) {
        snprintf(out, size, "%.0f m", metres);
    } else {
        snprintf(out, size, "%.1f km", metres / 1000);
    }
}

void report_duration(char *out, size_t size, double hours) {
    long minutes = lround(hours * 60);
    if (minutes < 60) {
        snprintf(out, size, "%ld min", minutes);
    } else {
        snprintf(out, size, "%ld h %02ld", minutes / 60, minutes % 60);
    }
}
