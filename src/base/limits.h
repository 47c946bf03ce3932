/* Bounds on input, each well above what real projects bring. docs/reference/inputs.md states them.
 */
#pragma once

#include <stdint.h>

enum {
    LIMIT_LINE_BYTES = 8 << 20, /* a line of a text format; a JSON string; an XML tag */
    LIMIT_NESTING = 200,        /* XML, HTML, JSON and YAML */
    LIMIT_PATH_BYTES = 4096,
};

#define LIMIT_UNZIPPED_BYTES (UINT64_C(2) << 30)
