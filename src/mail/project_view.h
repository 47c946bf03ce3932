/* What the digest's templates see of one project. */
#pragma once

#include "mail/pictures.h"
#include "render/template/mustache_view.h"

typedef struct {
    const News *news;
    Pictures *pictures; /* NULL for text */
    int precision;
} DigestContext;

/* The flag of each NewsKind. */
extern const char *const news_kind_keys[NEWS_KIND_COUNT];

/* Adds an object to the list, and returns it. */
View *project_view_add(const DigestContext *context, View *list, const ProjectNews *project);
