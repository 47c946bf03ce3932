/* V8, and so c8, Node's test runner and Vitest before 4, has no branches. It lists a block as one
 * only when its count differs from that of the code around it, so each run lists other blocks. */
#pragma once

#include "model/detail.h"

#define V8_MERGE_CAVEAT                                                                            \
    "V8 lists other blocks as branches in each run, so merged branches are not exact; merge the "  \
    "raw data with `c8 report`, or measure with Istanbul"

/* For a format that does not name its producer: whether this is JavaScript whose called functions
 * could each be a block, and whose branches all have one outcome. */
bool v8_blocks_suspected(const char *path, const Detail *detail);
