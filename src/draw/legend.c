#include "draw/legend.h"

enum {
    MARKER_ROOM = 16,
    ENTRY_GAP = 16,
};

double chart_text_width(const char *text) {
    return font_text_width(FONT_VERDANA, CHART_FONT_SIZE, text);
}

void chart_add_text(Scene *scene, const char *text, Position at, Anchor anchor) {
    scene_add_text(scene,
                   (TextShape){text, at, anchor, .size = CHART_FONT_SIZE, .is_on_page = true},
                   CHART_INK);
}

void marker_add(Scene *scene, Marker marker, Position middle, double radius, Color color) {
    static const Position diamond[] = {{0, -1.25}, {1.25, 0}, {0, 1.25}, {-1.25, 0}};
    static const Position triangle[] = {{0, -1.25}, {1.2, 0.9}, {-1.2, 0.9}};
    if (marker == MARKER_CIRCLE || marker == MARKER_SQUARE) {
        double half = marker == MARKER_CIRCLE ? radius : radius * 0.9;
        BoxShape box = {{middle.x - half, middle.y - half, 2 * half, 2 * half},
                        .radius = marker == MARKER_CIRCLE ? half : 1};
        scene_add_box(scene, box, color);
        return;
    }
    const Position *corners = marker == MARKER_DIAMOND ? diamond : triangle;
    size_t count = marker == MARKER_DIAMOND ? G_N_ELEMENTS(diamond) : G_N_ELEMENTS(triangle);
    Position points[G_N_ELEMENTS(diamond)];
    for (size_t i = 0; i < count; i++) {
        points[i] = (Position){middle.x + corners[i].x * radius, middle.y + corners[i].y * radius};
    }
    scene_add_path(scene, (PathShape){points, count}, 0, 0)->fill = color;
}

void legend_add(Legend *legend, Marker marker, Color color, const char *text) {
    double indent = color ? MARKER_ROOM : 0;
    double width = indent + chart_text_width(text);
    if (legend->next.x > legend->left && legend->next.x + width > legend->scene->width - 2) {
        legend->next = (Position){legend->left, legend_bottom(legend)};
    }
    Position at = {legend->next.x, legend->next.y + LEGEND_ROW_HEIGHT / 2.0};
    if (color) {
        marker_add(legend->scene, marker, (Position){at.x + 6, at.y}, 5, color);
    }
    chart_add_text(legend->scene, text, (Position){at.x + indent, at.y + 5}, ANCHOR_START);
    legend->next.x += width + ENTRY_GAP;
}

double legend_bottom(const Legend *legend) {
    return legend->next.y + LEGEND_ROW_HEIGHT;
}
