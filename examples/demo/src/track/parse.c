#include "track.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool take_number(const char **text, double *number) {
    char *end = NULL;
    *number = strtod(*text, &end);
    bool found = end != *text;
    *text = end;
    return found;
}

static const char *take_position(const char **text, Position *position) {
    if (!take_number(text, &position->latitude) || !take_number(text, &position->longitude)) {
        return "expected a latitude and a longitude";
    }
    if (fabs(position->latitude) > 90 || fabs(position->longitude) > 180) {
        return "the position is not on Earth";
    }
    if (!take_number(text, &position->elevation)) {
        return "expected an elevation";
    }
    return NULL;
}

const char *track_parse(Track *track, const char *text) {
    track->count = 0;
    while (*text) {
        if (*text == '#') {
            text += strcspn(text, "\n");
        } else if (track->count == TRACK_CAPACITY) {
            return "the track is too long";
        } else {
            const char *fault = take_position(&text, &track->positions[track->count++]);
            if (fault) {
                return fault;
            }
        }
        text += strspn(text, " \r\n");
    }
    return NULL;
}
