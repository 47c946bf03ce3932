/* The records of a tracefile that add items to a section. lcov.c has their layouts. */
#pragma once

#include "read/reader.h"

typedef struct {
    Reading *reading;
    Detail *detail;
    GError **error;
    uint64_t line;
    GString *path;
    uint64_t section_line; /* 0 outside a section */
    Count stated[METRIC_COUNT];
    unsigned has_hit, has_total;
    size_t next_function; /* the FN that the next FNDA probably belongs to */
    GHashTable *leaders;  /* from an FNL index to a Function with its lines */
} Lcov;

/* Always false. */
bool lcov_malformed(Lcov *lcov, const char *cause);

/* Each takes what follows the record's colon. */
bool lcov_read_line(Lcov *lcov, Text fields);          /* DA */
bool lcov_read_branch(Lcov *lcov, Text fields);        /* BRDA */
bool lcov_read_function(Lcov *lcov, Text fields);      /* FN */
bool lcov_read_function_hits(Lcov *lcov, Text fields); /* FNDA */
bool lcov_read_leader(Lcov *lcov, Text fields);        /* FNL */
bool lcov_read_alias(Lcov *lcov, Text fields);         /* FNA */
bool lcov_read_condition(Lcov *lcov, Text fields);     /* MCDC */
