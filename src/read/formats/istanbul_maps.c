#include "read/formats/istanbul_maps.h"

#include <stdlib.h>

enum {
    WAIVED_BITS = 32
};

void istanbul_map_clear(IstanbulMap *map) {
    g_free(map->places.items);
    g_free(map->hits.items);
}

static uint64_t current_id(const Json *json) {
    uint64_t id = 0;
    return text_to_whole(json->value->key, &id) ? id : text_hash(json->value->key, 0);
}

static void read_position(Json *json, uint32_t *line, uint32_t *column) {
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (json_key_is(json, "line")) {
            *line = json_line_number(json);
        } else if (json_key_is(json, "column")) {
            *column = json_column(json);
        }
    }
}

static bool read_span_member(Json *json, IstanbulItem *place) {
    if (json_key_is(json, "start")) {
        read_position(json, &place->span.line, &place->span.column);
    } else if (json_key_is(json, "end")) {
        read_position(json, &place->span.end_line, &place->span.end_column);
    } else if (json_key_is(json, "skip")) {
        place->waived = json_boolean(json);
    } else {
        return false;
    }
    return true;
}

static IstanbulItem read_location(Json *json) {
    IstanbulItem place = {0};
    for (JsonLoop members = json_object(json); json_next(&members);) {
        read_span_member(json, &place);
    }
    return place;
}

/* Old versions give a branch no "loc", so its first outcome stands in. */
static void read_outcomes(Json *json, IstanbulItem *place) {
    for (JsonLoop items = json_array(json); items.count < WAIVED_BITS && json_next(&items);) {
        IstanbulItem outcome = read_location(json);
        place->waived |= outcome.waived << (items.count - 1);
        if (!place->span.line) {
            place->span = outcome.span;
        }
    }
}

static void read_place(Json *json, Detail *detail, IstanbulItem *place) {
    uint32_t declared = 0;
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (read_span_member(json, place)) {
            continue;
        }
        if (json_key_is(json, "loc")) {
            Span span = read_location(json).span;
            place->span = span.line ? span : place->span;
        } else if (json_key_is(json, "locations")) {
            read_outcomes(json, place);
        } else if (json_key_is(json, "decl")) {
            declared = read_location(json).span.line;
        } else if (json_key_is(json, "line")) {
            place->line = json_line_number(json);
        } else if (json_key_is(json, "name")) {
            place->name = detail_keep_name(detail, json_text(json));
        }
    }
    place->line = declared ? declared : place->span.line ? place->span.line : place->line;
}

void istanbul_map_read_places(IstanbulMap *map, Json *json, Reading *reading) {
    for (JsonLoop members = json_object(json); json_next(&members);) {
        if (map->places.count == map->places.capacity) {
            map->places.items =
                detail_grow(map->places.items, &map->places.capacity, sizeof(IstanbulItem));
        }
        IstanbulItem *place = &map->places.items[map->places.count++];
        *place = (IstanbulItem){.id = current_id(json)};
        read_place(json, &reading->record.detail, place);
    }
}

static void add_hits(IstanbulMap *map, IstanbulHits hits) {
    if (map->hits.count == map->hits.capacity) {
        map->hits.items = detail_grow(map->hits.items, &map->hits.capacity, sizeof hits);
    }
    map->hits.items[map->hits.count++] = hits;
}

void istanbul_map_read_hits(IstanbulMap *map, Json *json, Reading *reading) {
    for (JsonLoop members = json_object(json); json_next(&members);) {
        uint64_t id = current_id(json);
        if (!json_is(json, JSON_ARRAY)) {
            add_hits(map, (IstanbulHits){id, json_hits(json, reading), 0});
            continue;
        }
        for (JsonLoop outcomes = json_array(json); json_next(&outcomes);) {
            add_hits(map, (IstanbulHits){id, json_hits(json, reading), outcomes.count - 1});
        }
    }
}

static int compare_ids(const void *a, const void *b) {
    uint64_t left = ((const IstanbulItem *)a)->id, right = ((const IstanbulItem *)b)->id;
    return (left > right) - (left < right);
}

static void sort_places(IstanbulMap *map) {
    for (size_t i = 1; i < map->places.count; i++) {
        if (map->places.items[i - 1].id > map->places.items[i].id) {
            qsort(map->places.items, map->places.count, sizeof(IstanbulItem), compare_ids);
            return;
        }
    }
}

static const IstanbulItem *find_place(const IstanbulMap *map, uint64_t id) {
    /* Ids nearly always count up from 0. */
    if (id < map->places.count && map->places.items[id].id == id) {
        return &map->places.items[id];
    }
    return map->places.count ? bsearch(&(IstanbulItem){.id = id}, map->places.items,
                                       map->places.count, sizeof(IstanbulItem), compare_ids)
                             : NULL;
}

Count istanbul_map_join(IstanbulMap *map, IstanbulAdd *add, Detail *detail) {
    sort_places(map);
    Count count = {0, map->hits.count};
    for (size_t i = 0; i < map->hits.count; i++) {
        IstanbulHits hits = map->hits.items[i];
        const IstanbulItem *place = find_place(map, hits.id);
        if (place) {
            bool waived = hits.outcome < WAIVED_BITS && (place->waived >> hits.outcome & 1);
            hits.hits = MAX(hits.hits, waived);
            add(detail, place, hits);
        }
        count.hit += hits.hits > 0;
    }
    map->places.count = map->hits.count = 0;
    return count;
}
