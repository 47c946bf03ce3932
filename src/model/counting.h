/* The counting rule: which figure a source file gets, of all that its inputs state and list. */
#pragma once

#include "model/merger.h"
#include "model/report.h"

typedef struct {
    bool recount;
    bool templates_once;
    bool drop_exceptions;
} CountingRules;

typedef struct {
    SourceFile *file;
    const char *module; /* that an input names; borrowed from the gathering */
    size_t records;
    Count stated[METRIC_COUNT]; /* by a file's only record */
    Count listed[METRIC_COUNT]; /* what the items add up to */
    bool statements_headline;
    bool had_exceptions;
    bool chose_summary; /* summaries met, which cannot be united */
    bool chose_format;  /* formats met, which can only be united by line */
} Counted;

/* Makes the file of a settled gathering, whose items it takes. */
Counted counting_apply(Gathering *gathering, CountingRules rules);
