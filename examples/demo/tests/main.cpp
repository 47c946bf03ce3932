// Leaves some code untested on purpose, so that the report has something to show.
#include "../src/stats/stats.hpp"

extern "C" {
#include "../src/report/report.h"
}

#include <assert.h>
#include <string.h>

int main() {
    Track track;
    assert(track_parse(&track, "91 0 0"));
    assert(!track_parse(&track, "# Lauterbrunnen to Wengen\n"
                                "46.5983 7.9081 797\n46.5984 7.9082 799\n"
                                "46.6010 7.9170 1050\n46.6050 7.9210 1274\n"));
    track_thin(&track, 50);
    assert(track.count == 3);
    assert(strcmp(geo_heading(track.positions[0], track.positions[1]), "east") == 0);
    assert(strcmp(geo_heading(track.positions[1], Position{47, 7.917, 0}), "north") == 0);
    assert(bounds_contain(bounds_around(track.positions, track.count), track.positions[1]));
    assert(ramble::climb(track, false) == 477);

    char text[32];
    report_distance(text, sizeof text, ramble::length(track), false);
    assert(strcmp(text, "1.3 km") == 0);
    report_duration(text, sizeof text, ramble::walking_hours(track));
    assert(strcmp(text, "1 h 03") == 0);
    assert(strcmp(report_grade(ramble::length(track), 477), "easy") == 0);
}
