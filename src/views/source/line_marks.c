#include "views/source/line_marks.h"

/* Adds up the points of one line, given lines in order. */
static Count count_on_line(const Points *points, size_t *next, uint32_t line) {
    Count count = {0};
    for (; *next < points->count && points->items[*next].line <= line; ++*next) {
        if (points->items[*next].line == line) {
            count = count_add(count, point_count(&points->items[*next]));
        }
    }
    return count;
}

GArray *line_marks(const Detail *detail) {
    GArray *marks = g_array_sized_new(false, false, sizeof(LineMark), detail->lines.count);
    size_t next_branch = 0;
    size_t next_condition = 0;
    for (size_t i = 0; i < detail->lines.count; i++) {
        const Line *line = &detail->lines.items[i];
        LineMark mark = {.number = line->number, .hits = line->hits};
        mark.branches = count_on_line(&detail->points[METRIC_BRANCHES], &next_branch, line->number);
        Count conditions =
            count_on_line(&detail->points[METRIC_CONDITIONS], &next_condition, line->number);
        bool is_whole = !count_missed(mark.branches) && !count_missed(conditions);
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
