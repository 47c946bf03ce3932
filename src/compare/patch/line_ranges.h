/* Sets of line numbers, as ascending arrays of LineRange. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Both ends included. */
typedef struct {
    uint32_t first, last;
} LineRange;

static inline GArray *line_ranges_new(void) {
    return g_array_new(false, false, sizeof(LineRange));
}

/* Appends a line that comes before none of `ranges`. */
void line_ranges_add(GArray *ranges, uint32_t line);
/* Of lines in any order and with repeats, which it sorts. */
GArray *line_ranges_of(GArray *numbers);

uint64_t line_ranges_size(const GArray *ranges);
bool line_ranges_hold(const GArray *ranges, uint32_t line);
