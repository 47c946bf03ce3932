/* A Detail with no repeats, at rest: about 3 bytes a line in place of 16. Free it with g_free. */
#pragma once

#include "model/detail.h"

typedef struct Packed {
    size_t counts[METRIC_COUNT]; /* of items */
    bool plain_lines;            /* detail_simplify_lines would change nothing */
    bool has_exceptions;
    unsigned char bytes[];
} Packed;

Packed *packed_new(const Detail *detail);

/* Appends the items of the metrics in the mask. Function names are borrowed from `packed`. */
void packed_unpack(const Packed *packed, unsigned metrics, Detail *detail);
