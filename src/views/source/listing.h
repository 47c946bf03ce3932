/* A source file with a gutter: each line's mark, number, hit count and branches taken.
 *
 *     + 12 340     │ int clamp(int x) {
 *     ! 13 340 1/2 │     if (x < 0)
 *     - 14   0     │         return 0;
 *
 * Safe on any thread. */
#pragma once

#include "views/source/line_marks.h"

#define LISTING_RULE "│"

enum {
    LISTING_LINES = 2000,          /* of a longer file, only the stretches that need tests */
    LISTING_COLUMNS = 200,         /* of a longer line, only the start */
    LISTING_SOURCE_BYTES = 8 << 20 /* a larger file is not read */
};

typedef enum {
    LISTING_NONE, /* the checkout has no such text file, or the data no lines */
    LISTING_STALE,
    LISTING_WHOLE,
    LISTING_EXCERPTS,
} ListingKind;

typedef struct {
    ListingKind kind;
    GString *text;     /* lines that end in "\n" */
    GByteArray *shown; /* by line number */
    bool is_cut;       /* there was no room for some excerpts */
    bool has_branches;
} Listing;

/* `marks` are the line_marks of the file's detail. */
Listing *listing_new(const char *root, const SourceFile *file, const Detail *detail,
                     const GArray *marks);
void listing_free(Listing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Listing, listing_free)

bool listing_shows(const Listing *listing, uint32_t line);
