/* Istanbul's coverage-final.json, as jest, vitest, nyc and c8 write it: an object of files, each
 * with its statements, functions and branches. Ids last for one build only, so items are keyed by
 * their place in the source. A line has the largest count of the statements that start on it. */
#include "read/formats/istanbul_maps.h"

static void add_statement(Detail *detail, const IstanbulItem *place, IstanbulHits hits) {
    points_add(&detail->points[METRIC_REGIONS], span_region(place->span, hits.hits));
    if (place->line) {
        lines_add(&detail->lines, (Line){.number = place->line, .hits = hits.hits});
    }
}

static void add_function(Detail *detail, const IstanbulItem *place, IstanbulHits hits) {
    functions_add(&detail->functions,
                  (Function){.name = place->name ? place->name : ANONYMOUS_FUNCTION,
                             .id = span_hash(place->span, 0),
                             .hits = hits.hits,
                             .line = place->line});
}

static void add_branch(Detail *detail, const IstanbulItem *place, IstanbulHits hits) {
    points_add(&detail->points[METRIC_BRANCHES], (Point){.line = place->line,
                                                         .block = span_block(place->span, 0),
                                                         .id = hits.outcome,
                                                         .hits = hits.hits,
                                                         .size = 1});
}

static const struct {
    const char *places_key, *hits_key;
    Metric metric;
    IstanbulAdd *add;
} kinds[] = {
    {"statementMap", "s", METRIC_REGIONS, add_statement},
    {"fnMap", "f", METRIC_FUNCTIONS, add_function},
    {"branchMap", "b", METRIC_BRANCHES, add_branch},
};

enum {
    KIND_COUNT = G_N_ELEMENTS(kinds)
};

static void read_map(Json *json, Reading *reading, IstanbulMap *maps) {
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        if (json_key_is(json, kinds[kind].places_key)) {
            istanbul_map_read_places(&maps[kind], json, reading);
            return;
        }
        if (json_key_is(json, kinds[kind].hits_key)) {
            istanbul_map_read_hits(&maps[kind], json, reading);
            return;
        }
    }
}

static void read_members(Json *json, Reading *reading, IstanbulMap *maps, char **path) {
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (json_key_is(json, "path") && json_text(json).size) {
            json_copy(json, path);
        } else if (json_key_is(json, "data")) {
            /* A coverage object that was saved without its toJSON method. */
            read_members(json, reading, maps, path);
        } else {
            read_map(json, reading, maps);
        }
    }
}

static void read_file(Json *json, Reading *reading, IstanbulMap *maps) {
    g_autofree char *path = text_copy(json->value->key);
    read_members(json, reading, maps, &path);
    Record *record = &reading->record;
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        record_state(record, kinds[kind].metric,
                     istanbul_map_join(&maps[kind], kinds[kind].add, &record->detail));
    }
    detail_normalize(&record->detail, HITS_LARGER);
    record->unit = UNIT_STATEMENTS;
    json_commit(json, reading, path);
}

static void read_document(Json *json, Reading *reading) {
    IstanbulMap maps[KIND_COUNT] = {0};
    for (JsonLoop files = json_object(json); json_next(&files);) {
        read_file(json, reading, maps);
    }
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        istanbul_map_clear(&maps[kind]);
    }
}

static bool read_istanbul(Reading *reading, GError **error) {
    return json_read_documents(reading, read_document, error);
}

static Bid bid(Text head) {
    if (json_head_has(head, "*.statementMap", "*.branchMap", "*.data.statementMap",
                      "*.data.branchMap")) {
        return BID_CERTAIN;
    }
    /* A large file's counts can fill the head. */
    return json_head_has(head, "*.s.100", "*.b.100.#") ? BID_LIKELY : BID_NONE;
}

const Reader reader_istanbul = {
    .format = {.name = "istanbul"},
    .description = "Istanbul JSON",
    .richness = 90,
    .bid = bid,
    .read = read_istanbul,
};
