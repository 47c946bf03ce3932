#include "views/source/line_marks.h"

enum {
    MOST_RANGES = 300
};

GArray *line_marks(const Detail *detail) {
    GArray *marks = g_array_sized_new(false, false, sizeof(LineMark), detail->lines.count);
    const Points *branches = &detail->points[METRIC_BRANCHES];
    size_t next = 0;
    for (size_t i = 0; i < detail->lines.count; i++) {
        const Line *line = &detail->lines.items[i];
        LineMark mark = {.number = line->number, .hits = line->hits};
        for (; next < branches->count && branches->items[next].line <= line->number; next++) {
            if (branches->items[next].line == line->number) {
                mark.branches = count_add(mark.branches, point_count(&branches->items[next]));
            }
        }
        mark.mark = !line->hits                   ? MARK_MISSED
                    : count_missed(mark.branches) ? MARK_PARTLY
                                                  : MARK_HIT;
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

void line_marks_add_ranges(View *parent, const char *key, const Links *links,
                           const SourceFile *file, const GArray *marks, Mark mark) {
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
        if (count++ < MOST_RANGES) {
            add_range(view_object(ranges, NULL), links, file, first, lines[i].number);
        }
    }
    view_number(view, "left_out", count - MIN(count, MOST_RANGES));
}
