/* Tells the user when a path could not be matched, or files were merged on a guess. */
#pragma once

#include "config/project.h"
#include "system/checkout.h"

typedef struct Doubts Doubts;

Doubts *doubts_new(Project *project, Checkout *checkout, bool is_checkout);
void doubts_free(Doubts *doubts);

/* Whether a path's absence would be said: the root is a git checkout, and none has been yet. */
bool doubts_are_wanted(const Doubts *doubts);

/* What an input says of where its paths start. */
typedef struct {
    const char *input;
    const char *directory; /* the input's */
    const char *base;      /* Cobertura's source, or NULL */
} PathOrigin;

/* The path stays as written, since the checkout lacks it. */
void doubts_add_absent(Doubts *doubts, const PathOrigin *origin, const char *path);

/* The path stays as written, since two files fit it. */
void doubts_add_tie(Doubts *doubts, const PathOrigin *origin, const char *path, const char *one,
                    const char *other);
