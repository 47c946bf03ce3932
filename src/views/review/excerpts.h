/* A review's gaps as code. */
#pragma once

#include "views/review/document.h"
#include "views/review/gaps.h"

/* Adds a section with those of `gaps` that are of one kind. */
void add_excerpts(Document *document, const Review *review, const GArray *gaps, GapKind kind,
                  const char *heading, const char *source_pattern);
