/* The badges and the chart of a digest, as PNGs that the message refers to by Content-ID. */
#pragma once

#include "mail/news.h"
#include "views/badges/badges.h"

typedef struct {
    char *url; /* "cid:" and the Content-ID */
    char *file_name;
    char *alt;
    int width, height; /* in CSS pixels; the PNG has twice as many */
    bool shrinks;      /* to fit a narrow screen */
    GString *png;
    bool shown; /* a template may leave a picture out, and so then does the message */
} Picture;

typedef struct {
    BadgeLook look;
    GPtrArray *all; /* Picture */
    GError *error;  /* the first failure to draw */
} Pictures;

/* Borrows the project. */
Pictures *pictures_new(const Project *project, GError **error);
void pictures_free(Pictures *pictures);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pictures, pictures_free)

const Picture *pictures_add_badge(Pictures *pictures, const Totals *totals, Metric metric);
/* The headline figure after a small line of its trend, with no label. */
const Picture *pictures_add_sparkline(Pictures *pictures, const ProjectNews *news);
/* NULL when the history is too short for a line. */
const Picture *pictures_add_chart(Pictures *pictures, const ProjectNews *news);

/* NULL when `url` is none of theirs. */
Picture *pictures_find(const Pictures *pictures, const char *url);
