/* Each *_fuzz.c is a libFuzzer target. Beside what the sanitizers find, it checks a few promises.
 */
#pragma once

#include "base/text.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool promise) {
    if (!promise) {
        abort();
    }
}

/* A failure always says why, and nothing else does. */
static inline void require_explained(bool succeeded, GError **error) {
    require(succeeded == (*error == NULL));
    g_clear_error(error);
}
