#include "views/source/line_marks.h"

typedef struct {
    const Point *first;
    size_t size;
    Count count;
} OnLine;

/* For lines that are asked for in order. */
static OnLine points_on_line(const Points *points, size_t *next, uint32_t line) {
    OnLine found = {0};
    for (; *next < points->count && points->items[*next].line <= line; ++*next) {
        const Point *point = &points->items[*next];
        if (point->line == line) {
            found.first = found.size++ ? found.first : point;
            found.count = count_add(found.count, point_count(point));
        }
    }
    return found;
}

GArray *line_marks(const Detail *detail) {
    GArray *marks = g_array_sized_new(false, false, sizeof(LineMark), detail->lines.count);
    size_t next_branch = 0;
    size_t next_condition = 0;
    for (size_t i = 0; i < detail->lines.count; i++) {
        const Line *line = &detail->lines.items[i];
        OnLine branches =
            points_on_line(&detail->points[METRIC_BRANCHES], &next_branch, line->number);
        OnLine conditions =
            points_on_line(&detail->points[METRIC_CONDITIONS], &next_condition, line->number);
        LineMark mark = {.number = line->number,
                         .hits = line->hits,
                         .branches = branches.count,
                         .outcomes = branches.first,
                         .outcome_count = branches.size};
        bool is_whole = !count_missed(branches.count) && !count_missed(conditions.count);
        mark.mark = !line->hits ? MARK_MISSED : is_whole ? MARK_HIT : MARK_PARTLY;
        if (line->number) {
            g_array_append_val(marks, mark);
        }
    }
    return marks;
}

static void add_range(View *range, const Links *links, const SourceFile *file, uint32_t first,
                      uint32_t last) {
    g_autofree char *url = links->lines ? links->lines(file, first, last, links->user) : NULL;
    view_number(range, "first", first);
    view_number(range, "last", last);
    view_flag(range, "is_single", first == last);
    view_url(range, "url", url);
}

void line_marks_add_ranges(View *parent, const char *key, const RangeList *list, Mark mark) {
    const GArray *marks = list->marks;
    View *view = view_object(parent, key);
    View *ranges = view_list(view, "ranges");
    const LineMark *lines = (const LineMark *)(const void *)marks->data;
    size_t count = 0;
    for (unsigned i = 0; i < marks->len; i++) {
        if (lines[i].mark != mark) {
            continue;
        }
        uint32_t first = lines[i].number;
        while (i + 1 < marks->len && lines[i + 1].mark == mark) {
            i++;
        }
        if (count++ < list->most) {
            add_range(view_object(ranges, NULL), list->links, list->file, first, lines[i].number);
        }
    }
    view_number(view, "left_out", count - MIN(count, list->most));
}
