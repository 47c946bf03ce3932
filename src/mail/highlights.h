/* The few modules and files, across all projects, that a digest has room for. */
#pragma once

#include "mail/news.h"

typedef enum {
    HIGHLIGHT_RISERS,    /* modules, by points gained */
    HIGHLIGHT_FALLERS,   /* modules, by points lost */
    HIGHLIGHT_NEW_FILES, /* new and poorly covered, by items missed */
    HIGHLIGHT_TEST_NEXT, /* files, by items missed */
} HighlightKind;

typedef struct {
    const ProjectNews *project;
    const char *name;
    Count before, after; /* of the project's headline metric */
    double weight;
} Highlight;

enum {
    MOST_HIGHLIGHTS = 5
};

typedef struct {
    Highlight top[MOST_HIGHLIGHTS]; /* heaviest first */
    size_t count;
    size_t more; /* how many did not fit */
} Highlights;

/* Borrows from the news. */
Highlights highlights_pick(const News *news, HighlightKind kind, int precision);
