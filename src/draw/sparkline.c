#include "draw/sparkline.h"

/* The box spans at least two points, so that noise does not look like a cliff. */
static const double least_span = 0.02;

bool sparkline_has_line(const Count *counts, size_t count) {
    size_t measured = 0;
    for (size_t i = 0; i < count; i++) {
        measured += counts[i].total > 0;
    }
    return measured >= 2;
}

void sparkline_add(Scene *scene, Box box, const Count *counts, size_t count, Color color) {
    g_autofree Position *points = g_new0(Position, count);
    size_t measured = 0;
    double low = 1;
    double high = 0;
    for (size_t i = 0; i < count; i++) {
        if (counts[i].total) {
            double share = (double)counts[i].hit / (double)counts[i].total;
            points[measured++].y = share;
            low = MIN(low, share);
            high = MAX(high, share);
        }
    }
    if (measured < 2) {
        return;
    }
    double span = MAX(high - low, least_span);
    for (size_t i = 0; i < measured; i++) {
        points[i].x = box.x + box.width * (double)i / (double)(measured - 1);
        points[i].y = box.y + box.height * (0.5 - (points[i].y - (low + high) / 2) / span);
    }
    scene_add_path(scene, (PathShape){points, measured}, color, 1.25);
    Position last = points[measured - 1];
    scene_add_box(scene, (BoxShape){{last.x - 1.75, last.y - 1.75, 3.5, 3.5}, .radius = 2}, color);
}
