#include "read/formats/llvm_items.h"

/* [LINE, COLUMN, COUNT, HAS_COUNT, IS_ENTRY, IS_GAP]: what holds from here to the next segment. */
typedef struct {
    uint32_t line;
    uint64_t hits;
    bool has_count, is_entry, is_gap;
} Segment;

/* LLVM 6 and older write 0 and 1. */
static bool read_flag(Json *json) {
    return json_is(json, JSON_NUMBER) ? json_whole(json) != 0 : json_boolean(json);
}

static Segment read_segment(Json *json, Reading *reading) {
    Segment segment = {0};
    bool *flags[] = {&segment.has_count, &segment.is_entry, &segment.is_gap};
    for (JsonLoop items = json_array(json); json_next(&items);) {
        if (items.count == 1) {
            segment.line = json_line_number(json);
        } else if (items.count == 3) {
            segment.hits = json_hits(json, reading);
        } else if (items.count > 3 && items.count - 4 < G_N_ELEMENTS(flags)) {
            *flags[items.count - 4] = read_flag(json);
        }
    }
    return segment;
}

/* A line is code if a counted region reaches into it or starts on it, and has the largest of their
 * counts. A skipped region at its start, such as a comment or #if 0, cancels the one reaching in.
 */
typedef struct {
    Line line;
    bool is_code;
} OpenLine;

static OpenLine open_line(Segment reaching_in, Segment first) {
    bool starts_skipped = first.is_entry && !first.has_count;
    return (OpenLine){.line = {.number = first.line, .hits = reaching_in.hits},
                      .is_code = reaching_in.has_count && !starts_skipped};
}

static void close_line(OpenLine open, Lines *lines) {
    if (open.is_code && open.line.number) {
        lines_add(lines, open.line);
    }
}

void llvm_read_segments(Json *json, Reading *reading, SpanBudget *budget, Lines *lines) {
    Segment previous = {0};
    OpenLine open = {0};
    for (JsonLoop items = json_array(json); json_next(&items);) {
        Segment segment = read_segment(json, reading);
        if (segment.line < previous.line) {
            json_fail(json, "segments are out of order; write the file again");
            return;
        }
        uint32_t spanned = previous.has_count ? segment.line - previous.line : 0;
        if (!span_budget_spend(budget, spanned)) {
            json_fail(json, "%s", span_budget_refusal);
            return;
        }
        if (segment.line > previous.line) {
            close_line(open, lines);
            for (uint32_t step = 1; step < spanned; step++) {
                lines_add(lines, (Line){.number = previous.line + step, .hits = previous.hits});
            }
            open = open_line(previous, segment);
        }
        if (segment.is_entry && segment.has_count) {
            open.is_code = true;
            open.line.hits = MAX(open.line.hits, segment.is_gap ? 0 : segment.hits);
        }
        previous = segment;
    }
    close_line(open, lines);
}

/* A span of four numbers, and then:
 *   a region: COUNT, FILE, EXPANDED_FILE, KIND
 *   a branch: TRUE_COUNT, FALSE_COUNT, FILE, ...
 * FILE is 0 for a function's own text; each use of a macro has a number of its own. */
typedef struct {
    Span span;
    uint64_t rest[4];
} Tuple;

enum {
    REGION_HITS = 0,
    REGION_FILE = 1,
    REGION_EXPANDED_FILE = 2,
    REGION_KIND = 3,
    BRANCH_FILE = 2,
};

enum {
    KIND_CODE,
    KIND_EXPANSION,
};

static Tuple read_tuple(Json *json, Reading *reading) {
    Tuple tuple = {0};
    uint32_t *span[] = {&tuple.span.line, &tuple.span.column, &tuple.span.end_line,
                        &tuple.span.end_column};
    for (JsonLoop items = json_array(json); items.count < 8 && json_next(&items);) {
        if (items.count <= 4) {
            *span[items.count - 1] = json_line_number(json);
        } else {
            tuple.rest[items.count - 5] = json_hits(json, reading);
        }
    }
    return tuple;
}

static void add_outcomes(Points *branches, const Tuple *branch, uint32_t block) {
    for (size_t outcome = 0; outcome < 2; outcome++) {
        points_add(branches, (Point){.line = branch->span.line,
                                     .block = block,
                                     .id = outcome,
                                     .hits = branch->rest[outcome],
                                     .size = 1});
    }
}

void llvm_read_branches(Json *json, Reading *reading, Points *branches) {
    for (JsonLoop items = json_array(json); json_next(&items);) {
        Tuple branch = read_tuple(json, reading);
        if (branch.rest[BRANCH_FILE] == 0) {
            add_outcomes(branches, &branch, span_block(branch.span, 0));
        }
    }
}

static void read_expansion(Json *json, Reading *reading, Points *branches) {
    size_t first = branches->count;
    Span use = {0};
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (json_key_is(json, "source_region")) {
            use = read_tuple(json, reading).span;
        } else if (json_key_is(json, "branches")) {
            for (JsonLoop items = json_array(json); json_next(&items);) {
                Tuple branch = read_tuple(json, reading);
                add_outcomes(branches, &branch,
                             span_block(branch.span, branch.rest[BRANCH_FILE] << 32));
            }
        }
    }
    for (size_t i = first; i < branches->count; i++) {
        Point *outcome = &branches->items[i];
        outcome->line = use.line;
        outcome->block = span_block(use, (uint64_t)outcome->block << 32);
    }
}

void llvm_read_expansions(Json *json, Reading *reading, Points *branches) {
    for (JsonLoop items = json_array(json); json_next(&items);) {
        read_expansion(json, reading, branches);
    }
}

/* `uses` has, for each FILE but 0, the line of the function's own text that it was expanded on. */
static uint32_t line_in_function(const Tuple *region, GHashTable *uses) {
    uint64_t file = region->rest[REGION_FILE];
    return file ? GPOINTER_TO_UINT(g_hash_table_lookup(uses, GUINT_TO_POINTER(file)))
                : region->span.line;
}

uint32_t llvm_read_regions(Json *json, Reading *reading, Points *regions) {
    g_autoptr(GHashTable) uses = g_hash_table_new(NULL, NULL);
    uint32_t first_line = 0;
    for (JsonLoop items = json_array(json); json_next(&items);) {
        Tuple region = read_tuple(json, reading);
        uint32_t line = line_in_function(&region, uses);
        first_line = first_line ? first_line : line;
        if (region.rest[REGION_KIND] == KIND_EXPANSION) {
            g_hash_table_insert(uses, GUINT_TO_POINTER(region.rest[REGION_EXPANDED_FILE]),
                                GUINT_TO_POINTER(line));
        } else if (region.rest[REGION_KIND] == KIND_CODE) {
            Point point = span_region(region.span, region.rest[REGION_HITS]);
            if (region.rest[REGION_FILE]) {
                point.line = line ? line : first_line;
                point.id = span_hash(region.span, region.rest[REGION_FILE] << 32);
            }
            points_add(regions, point);
        }
    }
    return first_line;
}
