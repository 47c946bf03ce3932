/* Each field is a variable-length integer, 7 bits to a byte. Line numbers are stored as the step
 * from the item before, and fields that are nearly always trivial hide behind a flag bit. */
#include "model/packed.h"

enum {
    MOST_BYTES_PER_ITEM = 40,
    SMALL_BYTES = 64 << 10,
};

enum {
    POINT_TALLY = 1,
    POINT_EXCEPTION = 2,
    POINT_SIZED = 4,
    POINT_FLAG_BITS = 3,
};

static inline unsigned char *put(unsigned char *out, uint64_t value) {
    for (; G_UNLIKELY(value >= 0x80); value >>= 7) {
        *out++ = (unsigned char)(value | 0x80);
    }
    *out++ = (unsigned char)value;
    return out;
}

/* The same, with no branch between one byte and two, which hit counts would make unpredictable. */
static inline unsigned char *put_hits(unsigned char *out, uint64_t hits) {
    if (G_UNLIKELY(hits >> 14)) {
        return put(out, hits);
    }
    bool needs_two = hits >> 7;
    out[0] = (unsigned char)((hits & 0x7f) | needs_two << 7);
    out[1] = (unsigned char)(hits >> 7);
    return out + 1 + needs_two;
}

static inline uint64_t take(const unsigned char **in) {
    uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
        unsigned char byte = *(*in)++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            return value;
        }
    }
}

static unsigned char *pack_lines(unsigned char *out, Lines lines, bool *plain) {
    uint32_t previous = 0;
    *plain = true;
    for (size_t i = 0; i < lines.count; i++) {
        Line line = lines.items[i];
        uint64_t extra = (uint64_t)line.variant << 1 | line.not_code;
        out = put(out, (uint64_t)(line.number - previous) << 1 | (extra != 0));
        if (extra) {
            out = put(out, extra);
            *plain = false;
        }
        out = put_hits(out, line.hits);
        previous = line.number;
    }
    return out;
}

static const unsigned char *unpack_lines(const unsigned char *in, size_t count, Lines *lines) {
    uint32_t number = 0;
    while (count--) {
        uint64_t step = take(&in);
        uint64_t extra = step & 1 ? take(&in) : 0;
        number += (uint32_t)(step >> 1);
        lines_add(lines, (Line){number, (uint32_t)(extra >> 1), extra & 1, take(&in)});
    }
    return in;
}

static unsigned char *pack_functions(unsigned char *out, Functions functions) {
    for (size_t i = 0; i < functions.count; i++) {
        const Function *function = &functions.items[i];
        out = put(put(put(out, function->id), function->hits), function->line);
        out = (unsigned char *)stpcpy((char *)out, function->name) + 1;
    }
    return out;
}

static const unsigned char *unpack_functions(const unsigned char *in, size_t count,
                                             Functions *functions) {
    while (count--) {
        Function function = {.id = take(&in)};
        function.hits = take(&in);
        function.line = (uint32_t)take(&in);
        function.name = (const char *)in;
        in += strlen(function.name) + 1;
        functions_add(functions, function);
    }
    return in;
}

static unsigned char *pack_points(unsigned char *out, Points points, bool *has_exceptions) {
    uint32_t previous = 0;
    for (size_t i = 0; i < points.count; i++) {
        Point point = points.items[i];
        unsigned flags = (point.tally ? POINT_TALLY : 0) | (point.exception ? POINT_EXCEPTION : 0) |
                         (point.size != 1 ? POINT_SIZED : 0);
        out = put(out, (uint64_t)(point.line - previous) << POINT_FLAG_BITS | flags);
        out = put_hits(put(put(out, point.block), point.id), point.hits);
        if (flags & POINT_SIZED) {
            out = put(out, point.size);
        }
        if (point.exception) {
            *has_exceptions = true;
        }
        previous = point.line;
    }
    return out;
}

static const unsigned char *unpack_points(const unsigned char *in, size_t count, Points *points) {
    uint32_t line = 0;
    while (count--) {
        uint64_t step = take(&in);
        line += (uint32_t)(step >> POINT_FLAG_BITS);
        uint32_t block = (uint32_t)take(&in);
        uint64_t id = take(&in);
        uint64_t hits = take(&in);
        uint32_t size = step & POINT_SIZED ? (uint32_t)take(&in) : 1;
        points_add(points, (Point){line, block, id, hits, size, step & POINT_TALLY,
                                   step & POINT_EXCEPTION});
    }
    return in;
}

Packed *packed_new(const Detail *detail) {
    Packed head = {.counts = {detail->lines.count, detail->functions.count, detail->branches.count,
                              detail->regions.count}};
    size_t most = sizeof head;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        most += head.counts[metric] * MOST_BYTES_PER_ITEM;
    }
    for (size_t i = 0; i < detail->functions.count; i++) {
        most += strlen(detail->functions.items[i].name);
    }
    /* Most files fit the stack, where their slack leaves no holes in the heap. */
    unsigned char small[SMALL_BYTES];
    g_autofree unsigned char *large = most > sizeof small ? g_malloc(most) : NULL;
    unsigned char *roomy = large ? large : small;
    unsigned char *out =
        pack_lines(roomy + offsetof(Packed, bytes), detail->lines, &head.plain_lines);
    out = pack_functions(out, detail->functions);
    out = pack_points(out, detail->branches, &head.has_exceptions);
    out = pack_points(out, detail->regions, &head.has_exceptions);
    memcpy(roomy, &head, offsetof(Packed, bytes));
    return g_memdup2(roomy, MAX(sizeof head, (size_t)(out - roomy)));
}

void packed_unpack(const Packed *packed, unsigned metrics, Detail *detail) {
    /* The encoding cannot be skipped over, so unwanted items are decoded and thrown away. */
    g_auto(Detail) unwanted = {0};
    const unsigned char *in = packed->bytes;
    for (Metric metric = 0; metrics >> metric; metric++) {
        Detail *into = metrics & METRIC_BIT(metric) ? detail : &unwanted;
        size_t count = packed->counts[metric];
        if (metric == METRIC_LINES) {
            in = unpack_lines(in, count, &into->lines);
        } else if (metric == METRIC_FUNCTIONS) {
            in = unpack_functions(in, count, &into->functions);
        } else {
            in = unpack_points(in, count,
                               metric == METRIC_BRANCHES ? &into->branches : &into->regions);
        }
    }
}
