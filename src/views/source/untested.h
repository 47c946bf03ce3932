/* The code that never ran within lines that did, where the data has columns. */
#pragma once

#include "views/source/line_marks.h"

/* Bytes of one line. */
typedef struct {
    uint32_t line;
    uint32_t start, end;
} Stretch;

/* Each such Stretch, in order; the caller frees the array. Their lines become MARK_PARTLY in
 * `marks`. `lines` holds the Text of each line. */
GArray *untested_stretches(const SourceFile *file, const Detail *detail, const GArray *lines,
                           GArray *marks);
