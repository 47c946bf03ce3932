#include "stats.hpp"

#include "window.hpp"

namespace ramble {

template <unsigned Smoothing> static double smoothed_climb(const Track &track) {
    Window<double, Smoothing> window;
    double total = 0;
    for (size_t i = 0; i < track.count; i++) {
        double before = window.mean();
        window.push(track.positions[i].elevation);
        if (i > 0 && window.mean() > before) {
            total += window.mean() - before;
        }
    }
    return total;
}

double length(const Track &track) {
    double total = 0;
    for (size_t i = 1; i < track.count; i++) {
        total += geo_distance(track.positions[i - 1], track.positions[i]);
    }
    return total;
}

double climb(const Track &track, bool noisy) {
    return noisy ? smoothed_climb<5>(track) : smoothed_climb<1>(track);
}

// Naismith's rule: an hour for 5 km, and another for 600 m of ascent.
double walking_hours(const Track &track) {
    return length(track) / 5000 + climb(track, false) / 600;
}

} // namespace ramble
