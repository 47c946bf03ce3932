/* Istanbul describes each kind of item in two objects with the same keys, in either order: one
 * with the places ("statementMap") and one with the hit counts ("s"). */
#pragma once

#include "model/span.h"
#include "read/json_reading.h"

typedef struct {
    uint64_t id;
    Span span;
    uint32_t line;    /* where to show a function or a branch */
    uint32_t waived;  /* a bit for each outcome that Istanbul 0.x ignores, and so counts as hit */
    const char *name; /* a function's; belongs to the reading's detail */
} IstanbulItem;

typedef struct {
    uint64_t id;
    uint64_t hits;
    uint32_t outcome; /* of a branch */
} IstanbulHits;

typedef struct {
    struct {
        IstanbulItem *items;
        size_t count, capacity;
    } places;
    struct {
        IstanbulHits *items;
        size_t count, capacity;
    } hits;
} IstanbulMap;

void istanbul_map_clear(IstanbulMap *map);

/* Each adds the members of the current object. */
void istanbul_map_read_places(IstanbulMap *map, Json *json, Reading *reading);
void istanbul_map_read_hits(IstanbulMap *map, Json *json, Reading *reading);

typedef void IstanbulAdd(Detail *detail, const IstanbulItem *place, IstanbulHits hits);

/* Calls `add` for each count that has a place, and empties the map. Returns Istanbul's own figure,
 * which has items with one place apart. */
Count istanbul_map_join(IstanbulMap *map, IstanbulAdd *add, Detail *detail);
