/* The keys of all items come first, then all their hit counts. Each field is a variable-length
 * integer, 7 bits to a byte. Line numbers are stored as the step from the item before, and fields
 * that are nearly always trivial hide behind a flag bit. */
#include "model/packed.h"

enum {
    MOST_BYTES_PER_NUMBER = 10,
    MOST_BYTES_PER_KEY = 30,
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

/* Likewise. It looks one byte ahead, so a Packed ends with a spare one. */
static inline uint64_t take_hits(const unsigned char **in) {
    unsigned first = (*in)[0];
    unsigned has_second = first >> 7;
    unsigned second = (*in)[1] & -has_second;
    if (G_UNLIKELY(second >= 0x80)) {
        return take(in);
    }
    *in += 1 + has_second;
    return (first & 0x7f) | second << 7;
}

typedef struct {
    unsigned char *keys, *hits;
} Writer;

typedef struct {
    const unsigned char *keys, *hits;
} Cursor;

static Writer pack_lines(Writer out, Lines lines, Packed *head) {
    uint32_t previous = 0;
    for (size_t i = 0; i < lines.count; i++) {
        Line line = lines.items[i];
        uint64_t extra = (uint64_t)line.variant << 1 | line.not_code;
        out.keys = put(out.keys, (uint64_t)(line.number - previous) << 1 | (extra != 0));
        if (extra) {
            out.keys = put(out.keys, extra);
            head->plain_lines = false;
        }
        out.hits = put_hits(out.hits, line.hits);
        previous = line.number;
    }
    return out;
}

static Cursor unpack_lines(Cursor in, size_t count, Lines *lines) {
    uint32_t number = 0;
    while (count--) {
        uint64_t step = take(&in.keys);
        uint64_t extra = step & 1 ? take(&in.keys) : 0;
        number += (uint32_t)(step >> 1);
        lines_add(lines, (Line){number, (uint32_t)(extra >> 1), extra & 1, take_hits(&in.hits)});
    }
    return in;
}

static Writer pack_functions(Writer out, Functions functions) {
    for (size_t i = 0; i < functions.count; i++) {
        const Function *function = &functions.items[i];
        out.keys = put(put(out.keys, function->id), function->line);
        out.keys = (unsigned char *)stpcpy((char *)out.keys, function->name) + 1;
        out.hits = put_hits(out.hits, function->hits);
    }
    return out;
}

static Cursor unpack_functions(Cursor in, size_t count, Functions *functions) {
    while (count--) {
        Function function = {.id = take(&in.keys), .hits = take_hits(&in.hits)};
        function.line = (uint32_t)take(&in.keys);
        function.name = (const char *)in.keys;
        in.keys += strlen(function.name) + 1;
        functions_add(functions, function);
    }
    return in;
}

static Writer pack_points(Writer out, Points points, Packed *head) {
    uint32_t previous = 0;
    unsigned all_flags = 0;
    for (size_t i = 0; i < points.count; i++) {
        Point point = points.items[i];
        unsigned flags = (point.tally ? POINT_TALLY : 0) | (point.exception ? POINT_EXCEPTION : 0) |
                         (point.size != 1 ? POINT_SIZED : 0);
        out.keys = put(out.keys, (uint64_t)(point.line - previous) << POINT_FLAG_BITS | flags);
        out.keys = put(put(out.keys, point.block), point.id);
        if (flags & POINT_SIZED) {
            out.keys = put(out.keys, point.size);
        }
        out.hits = put_hits(out.hits, point.hits);
        all_flags |= flags;
        previous = point.line;
    }
    head->has_exceptions |= (all_flags & POINT_EXCEPTION) != 0;
    head->plain_points &= !(all_flags & (POINT_TALLY | POINT_SIZED));
    return out;
}

static Cursor unpack_points(Cursor in, size_t count, Points *points) {
    uint32_t line = 0;
    while (count--) {
        uint64_t step = take(&in.keys);
        line += (uint32_t)(step >> POINT_FLAG_BITS);
        uint32_t block = (uint32_t)take(&in.keys);
        uint64_t id = take(&in.keys);
        uint32_t size = step & POINT_SIZED ? (uint32_t)take(&in.keys) : 1;
        points_add(points, (Point){line, block, id, take_hits(&in.hits), size, step & POINT_TALLY,
                                   step & POINT_EXCEPTION});
    }
    return in;
}

static size_t count_items(const Packed *head) {
    size_t items = 0;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        items += head->counts[metric];
    }
    return items;
}

static Packed *join(const Packed *head, const unsigned char *keys, const unsigned char *hits,
                    const unsigned char *hits_end) {
    size_t hit_bytes = (size_t)(hits_end - hits);
    Packed *packed = g_malloc(sizeof *packed + head->key_bytes + hit_bytes + 1);
    *packed = *head;
    unsigned char *end = mempcpy(mempcpy(packed->bytes, keys, head->key_bytes), hits, hit_bytes);
    *end = 0;
    return packed;
}

Packed *packed_new(const Detail *detail) {
    Packed head = {.plain_lines = true, .plain_points = true};
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        head.counts[metric] = detail->points[metric].count;
    }
    head.counts[METRIC_LINES] = detail->lines.count;
    head.counts[METRIC_FUNCTIONS] = detail->functions.count;
    size_t hit_room = count_items(&head) * MOST_BYTES_PER_NUMBER;
    size_t room = hit_room + count_items(&head) * MOST_BYTES_PER_KEY;
    for (size_t i = 0; i < detail->functions.count; i++) {
        room += strlen(detail->functions.items[i].name);
    }
    /* Most files fit the stack, where their slack leaves no holes in the heap. */
    unsigned char small[SMALL_BYTES];
    g_autofree unsigned char *large = room > sizeof small ? g_malloc(room) : NULL;
    unsigned char *hits = large ? large : small;
    unsigned char *keys = hits + hit_room;
    Writer out = pack_lines((Writer){keys, hits}, detail->lines, &head);
    out = pack_functions(out, detail->functions);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        out = pack_points(out, detail->points[metric], &head);
    }
    head.key_bytes = (size_t)(out.keys - keys);
    return join(&head, keys, hits, out.hits);
}

void packed_unpack(const Packed *packed, unsigned metrics, Detail *detail) {
    /* The encoding cannot be skipped over, so unwanted items are decoded and thrown away. */
    g_auto(Detail) unwanted = {0};
    Cursor in = {packed->bytes, packed->bytes + packed->key_bytes};
    for (Metric metric = 0; metrics >> metric; metric++) {
        Detail *into = metrics & METRIC_BIT(metric) ? detail : &unwanted;
        size_t count = packed->counts[metric];
        if (metric == METRIC_LINES) {
            in = unpack_lines(in, count, &into->lines);
        } else if (metric == METRIC_FUNCTIONS) {
            in = unpack_functions(in, count, &into->functions);
        } else {
            in = unpack_points(in, count, &into->points[metric]);
        }
    }
}

bool packed_are_alike(const Packed *a, const Packed *b) {
    return a->plain_lines && a->plain_points && a->key_bytes == b->key_bytes &&
           memcmp(a->counts, b->counts, sizeof a->counts) == 0 &&
           memcmp(a->bytes, b->bytes, a->key_bytes) == 0;
}

Packed *packed_unite_alike(const Packed *a, const Packed *b, HitRule rule,
                           Count counted[METRIC_COUNT]) {
    size_t room = count_items(a) * MOST_BYTES_PER_NUMBER;
    unsigned char small[SMALL_BYTES];
    g_autofree unsigned char *large = room > sizeof small ? g_malloc(room) : NULL;
    unsigned char *hits = large ? large : small;
    unsigned char *out = hits;
    const unsigned char *left = a->bytes + a->key_bytes;
    const unsigned char *right = b->bytes + b->key_bytes;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        Count count = {0, a->counts[metric]};
        for (size_t i = 0; i < count.total; i++) {
            uint64_t united = hits_combine(take_hits(&left), take_hits(&right), rule);
            count.hit += united != 0;
            out = put_hits(out, united);
        }
        counted[metric] = count;
    }
    return join(a, a->bytes, hits, out);
}
