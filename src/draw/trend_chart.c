#include "draw/axes.h"
#include "draw/chart.h"
#include "draw/legend.h"

#include <math.h>

enum {
    PLOT_INSET = 8,   /* keeps the first and last markers clear of the edges */
    TICK_ROOM = 78,   /* for the widest label of the time axis */
    MARKER_ROOM = 28, /* with less for each point, only the ends of a line are marked */
    AXIS_HEIGHT = 44,
};

#define GRID RGBA(0x808892, 28)

/* In the order of the metrics. Each has a contrast above 3 with both light and dark pages. */
static const struct {
    Color color;
    Marker marker;
} series[] = {
    {RGB(0x2f81f7), MARKER_CIRCLE},  {RGB(0x1a9e77), MARKER_SQUARE},
    {RGB(0xdd7711), MARKER_DIAMOND}, {RGB(0xc064c8), MARKER_TRIANGLE},
    {RGB(0xe5534b), MARKER_CIRCLE},
};

G_STATIC_ASSERT(G_N_ELEMENTS(series) >= METRIC_COUNT);

typedef struct {
    const TrendChart *chart;
    const ChartPoint *latest[METRIC_COUNT]; /* NULL for a metric that is not drawn */
    double lowest, highest;
    int64_t first, last;
    PercentAxis percents;
    Box box;
    Scene *scene;
} Plot;

static double percent_of(Count count) {
    return 100 * ((double)count.hit / (double)count.total);
}

static Plot survey(const TrendChart *chart) {
    Plot plot = {chart, .lowest = 100, .first = INT64_MAX, .last = INT64_MIN};
    for (const ChartPoint *point = chart->points; point != chart->points + chart->count; point++) {
        plot.first = MIN(plot.first, point->time);
        plot.last = MAX(plot.last, point->time);
        for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
            Count count = point->totals.of[metric];
            if (count.total && chart->metrics & METRIC_BIT(metric)) {
                plot.latest[metric] = point;
                plot.lowest = MIN(plot.lowest, percent_of(count));
                plot.highest = MAX(plot.highest, percent_of(count));
            }
        }
    }
    return plot;
}

/* "Lines 58.8%", where the figure is the last point's. */
static char *caption(const Plot *plot, Metric metric) {
    Count count = plot->chart->points[plot->chart->count - 1].totals.of[metric];
    return g_strconcat(metric_heading(metric, plot->latest[metric]->totals.unit), " ",
                       count_percent(count, plot->chart->precision).text, NULL);
}

static char *title(const Plot *plot) {
    TimeTick first = time_tick_of_day(plot->first);
    TimeTick last = time_tick_of_day(plot->last);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Coverage from %s %s to %s %s, ending at", first.label, first.context,
                    last.label, last.context);
    const char *separator = ":";
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (plot->latest[metric]) {
            g_autofree char *entry = caption(plot, metric);
            g_string_append_printf(text, "%s %s", separator, entry);
            separator = ",";
        }
    }
    return g_string_free(text, FALSE);
}

static double x_of(const Plot *plot, int64_t time) {
    double span = (double)(plot->last - plot->first);
    double share = span > 0 ? (double)(time - plot->first) / span : 0.5;
    return plot->box.x + PLOT_INSET + share * (plot->box.width - 2 * PLOT_INSET);
}

static double y_of(const Plot *plot, double percent) {
    double share =
        (percent * 10 - plot->percents.low) / (plot->percents.step * plot->percents.steps);
    return plot->box.y + (1 - share) * plot->box.height;
}

static Figure percent_label(PercentAxis axis, int step) {
    int tenths = axis.low + step * axis.step;
    return count_percent((Count){tenths, 1000}, axis.step % 10 != 0);
}

static void add_percent_axis(const Plot *plot) {
    for (int step = 0; step <= plot->percents.steps; step++) {
        double y = round(y_of(plot, (plot->percents.low + step * plot->percents.step) / 10.0));
        Box line = {plot->box.x, y, plot->box.width, 1};
        scene_add_box(plot->scene, (BoxShape){.box = line}, step ? GRID : CHART_INK);
        chart_add_text(plot->scene, percent_label(plot->percents, step).text,
                       (Position){plot->box.x - 7, y + 5}, ANCHOR_END);
    }
}

static void add_time_label(const Plot *plot, const char *text, Position at) {
    double reach = chart_text_width(text) / 2 + 2;
    at.x = CLAMP(at.x, reach, plot->scene->width - reach);
    if (*text) {
        chart_add_text(plot->scene, text, at, ANCHOR_MIDDLE);
    }
}

static void add_time_axis(const Plot *plot) {
    TimeAxis axis = time_axis(plot->first, plot->last, (size_t)(plot->box.width / TICK_ROOM) + 1);
    double y = plot->box.y + plot->box.height;
    for (const TimeTick *tick = axis.ticks; tick < axis.ticks + axis.count; tick++) {
        double x = round(x_of(plot, tick->time) - 0.5);
        scene_add_box(plot->scene, (BoxShape){.box = {x, y + 1, 1, 5}}, CHART_INK);
        add_time_label(plot, tick->label, (Position){x + 0.5, y + 21});
        add_time_label(plot, tick->context, (Position){x + 0.5, y + 37});
    }
}

static void add_run(const Plot *plot, Metric metric, const Position *points, size_t count) {
    double room = plot->box.width / (double)plot->chart->count;
    if (count > 1) {
        scene_add_path(plot->scene, (PathShape){points, count}, series[metric].color,
                       room < 2 ? 1.25 : 2);
    }
    for (size_t i = room < MARKER_ROOM ? count - 1 : 0; i < count; i++) {
        marker_add(plot->scene, series[metric].marker, points[i], 3.5, series[metric].color);
    }
}

static void add_series(const Plot *plot, Metric metric) {
    g_autofree Position *run = g_new(Position, plot->chart->count);
    size_t length = 0;
    for (size_t i = 0; i < plot->chart->count; i++) {
        const ChartPoint *point = &plot->chart->points[i];
        Count count = point->totals.of[metric];
        if (count.total) {
            run[length++] =
                (Position){x_of(plot, point->time), y_of(plot, percent_of(count)) + 0.5};
        }
        if (length && (!count.total || i + 1 == plot->chart->count)) {
            add_run(plot, metric, run, length);
            length = 0;
        }
    }
}

static Scene *empty_chart(double width) {
    static const char notice[] = "No coverage history yet";
    Scene *scene = scene_new(width, 2 * LEGEND_ROW_HEIGHT, notice);
    chart_add_text(scene, notice, (Position){width / 2, LEGEND_ROW_HEIGHT + 5}, ANCHOR_MIDDLE);
    return scene;
}

Scene *trend_chart_draw(const TrendChart *chart) {
    double width = chart->width > 0 ? chart->width : CHART_WIDTH;
    Plot plot = survey(chart);
    if (plot.lowest > plot.highest) {
        return empty_chart(width);
    }
    g_autofree char *words = title(&plot);
    plot.scene = scene_new(width, 0, words);
    Legend legend = {plot.scene, .left = 4, .next = {4, 4}};
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (plot.latest[metric]) {
            g_autofree char *entry = caption(&plot, metric);
            legend_add(&legend, series[metric].marker, series[metric].color, entry);
        }
    }
    plot.percents = percent_axis(plot.lowest, plot.highest);
    double left = ceil(chart_text_width(plot.percents.step % 10 ? "88.8%" : "100%")) + 11;
    plot.box = (Box){left, legend_bottom(&legend) + 16, width - left - 4, round(90 + width / 8)};
    plot.scene->height = plot.box.y + plot.box.height + AXIS_HEIGHT;
    add_percent_axis(&plot);
    add_time_axis(&plot);
    /* Backwards, so that where lines meet the first metric is on top. */
    for (int metric = METRIC_COUNT - 1; metric >= 0; metric--) {
        if (plot.latest[metric]) {
            add_series(&plot, metric);
        }
    }
    return plot.scene;
}
