/* Whether a source file is still the one that was measured. Coverage data holds no usable checksum,
 * and a fresh checkout has no usable dates, so this goes by where the data says that code is. */
#pragma once

#include "model/detail.h"

/* `lines` holds the Text of each line, all within one string that ends in a NUL. */
bool source_fits(const GArray *lines, const Detail *detail);
