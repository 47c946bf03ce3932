/* Names and figures as the digest's templates see them. */
#pragma once

#include "model/count.h"
#include "render/template/mustache_view.h"

/* Every list and every name is bounded, which keeps the HTML below the size where Gmail clips. */
enum {
    LONGEST_NAME = 80,
    LONGEST_SENTENCE = 240,
};

/* Cuts the middle out, since both ends of a path tell. The caller frees it. */
char *digest_shorten(const char *text, long most);
void digest_add_short(void (*add)(View *, const char *, const char *), View *view, const char *key,
                      const char *text, long most);

/* Adds `arrow`, `rose` and `fell`, by the sign. */
void digest_add_direction(View *view, int64_t direction);
/* `before` is 0/0 where there is nothing to compare with. */
void digest_add_figures(View *view, Count before, Count after, int precision);
