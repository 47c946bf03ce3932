#pragma once

extern "C" {
#include "../track/track.h"
}

namespace ramble {

double length(const Track &track);
double climb(const Track &track, bool noisy);
double walking_hours(const Track &track);

} // namespace ramble
