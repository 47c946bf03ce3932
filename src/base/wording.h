/* English for figures. */
#pragma once

#include "base/text.h"

/* A regular plural such as "lines" or "branches", made singular for one. The caller frees it. */
static inline char *wording_noun(const char *plural, uint64_t number) {
    size_t ending = number != 1 ? 0 : g_str_has_suffix(plural, "ches") ? 2 : 1;
    return g_strndup(plural, strlen(plural) - ending);
}
