#include "track.h"

void track_thin(Track *track, double least_step) {
    size_t kept = track->count ? 1 : 0;
    for (size_t i = 1; i < track->count; i++) {
        if (geo_distance(track->positions[kept - 1], track->positions[i]) >= least_step) {
            track->positions[kept++] = track->positions[i];
        }
    }
    track->count = kept;
}

void track_reverse(Track *track) {
    for (size_t i = 0; i < track->count / 2; i++) {
        Position *mirror = &track->positions[track->count - 1 - i];
        Position swapped = track->positions[i];
        track->positions[i] = *mirror;
        *mirror = swapped;
    }
}
