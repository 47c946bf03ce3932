#include "views/source/untested.h"

#include "model/span.h"

#define LINE_END UINT32_MAX

typedef struct {
    uint32_t line, column;
} Position;

typedef struct {
    Position start, end;
    bool ran;
} Region;

/* Goes through the source once, from its start. */
typedef struct {
    const GArray *lines;
    GArray *marks, *stretches;
    bool counts_bytes; /* or else UTF-16 code units, as JavaScript and .NET do */
    unsigned next_mark;
    Position at;
    uint32_t offset; /* of `at` in its line */
} Sweep;

static int compare_positions(Position a, Position b) {
    return a.line != b.line ? (a.line > b.line) - (a.line < b.line)
                            : (a.column > b.column) - (a.column < b.column);
}

static int outer_first(const void *left, const void *right) {
    const Region *a = left;
    const Region *b = right;
    int order = compare_positions(a->start, b->start);
    return order ? order : compare_positions(b->end, a->end);
}

static GArray *read_regions(const Points *points) {
    GArray *regions = g_array_new(false, false, sizeof(Region));
    for (size_t i = 0; i < points->count; i++) {
        Span span = point_span(&points->items[i]);
        Region region = {{span.line, MAX(span.column, 1)},
                         {span.end_line, span.end_column ? span.end_column : LINE_END},
                         points->items[i].hits > 0};
        if (points->items[i].has_span && compare_positions(region.start, region.end) < 0) {
            g_array_append_val(regions, region);
        }
    }
    g_array_sort(regions, outer_first);
    return regions;
}

static uint32_t advance(Sweep *sweep, Position to) {
    if (sweep->at.line != to.line) {
        sweep->at = (Position){to.line, 1};
        sweep->offset = 0;
    }
    Text line = g_array_index(sweep->lines, Text, to.line - 1);
    while (sweep->offset < line.size && sweep->at.column < to.column) {
        const char *character = line.bytes + sweep->offset;
        size_t size = (size_t)(g_utf8_next_char(character) - character);
        sweep->offset = MIN(sweep->offset + size, line.size);
        sweep->at.column += sweep->counts_bytes ? size : size < 4 ? 1 : 2;
    }
    return sweep->offset;
}

static LineMark *mark_of(Sweep *sweep, uint32_t number) {
    for (; sweep->next_mark < sweep->marks->len; sweep->next_mark++) {
        LineMark *mark = &g_array_index(sweep->marks, LineMark, sweep->next_mark);
        if (mark->number >= number) {
            return mark->number == number ? mark : NULL;
        }
    }
    return NULL;
}

/* The brace that opens or closes an untested block is no news. */
static bool holds_code(Text text) {
    for (size_t i = 0; i < text.size; i++) {
        if (!strchr("{}();, \t", text.bytes[i])) {
            return true;
        }
    }
    return false;
}

static void add_stretch(Sweep *sweep, uint32_t number, uint32_t first_column, uint32_t end_column) {
    LineMark *mark = mark_of(sweep, number);
    if (!mark || !mark->hits || number > sweep->lines->len) {
        return;
    }
    Text line = g_array_index(sweep->lines, Text, number - 1);
    uint32_t start = advance(sweep, (Position){number, first_column});
    Text code = text_trim(
        (Text){line.bytes + start, advance(sweep, (Position){number, end_column}) - start});
    if (holds_code(code)) {
        start = code.bytes - line.bytes;
        g_array_append_vals(sweep->stretches, &(Stretch){number, start, start + code.size}, 1);
        mark->mark = MARK_PARTLY;
    }
}

/* The lines between the first and the last did not run at all. */
static void add_untested(Sweep *sweep, Position start, Position end) {
    add_stretch(sweep, start.line, start.column, start.line == end.line ? end.column : LINE_END);
    if (start.line != end.line) {
        add_stretch(sweep, end.line, 1, end.column);
    }
}

/* Regions nest, and at each position the innermost says whether the code ran. */
static void sweep_regions(Sweep *sweep, const GArray *regions) {
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    Position done = {0};
    for (unsigned next = 0;;) {
        const Region *inner = open->len ? open->pdata[open->len - 1] : NULL;
        Region *coming = next < regions->len ? &g_array_index(regions, Region, next) : NULL;
        if (!inner && !coming) {
            return;
        }
        bool closes = inner && (!coming || compare_positions(inner->end, coming->start) <= 0);
        Position until = closes ? inner->end : coming->start;
        if (compare_positions(done, until) < 0) {
            if (inner && !inner->ran) {
                add_untested(sweep, done, until);
            }
            done = until;
        }
        if (closes) {
            g_ptr_array_remove_index(open, open->len - 1);
        } else {
            g_ptr_array_add(open, coming);
            next++;
        }
    }
}

GArray *untested_stretches(const SourceFile *file, const Detail *detail, const GArray *lines,
                           GArray *marks) {
    Sweep sweep = {
        .lines = lines,
        .marks = marks,
        .stretches = g_array_new(false, false, sizeof(Stretch)),
        .counts_bytes = file->totals.unit == UNIT_REGIONS || g_str_has_suffix(file->path, ".go"),
    };
    g_autoptr(GArray) regions = read_regions(&detail->points[METRIC_REGIONS]);
    sweep_regions(&sweep, regions);
    return sweep.stretches;
}
