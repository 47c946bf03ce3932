/* A file's items in one line of text, so that a test can state them all at once. */
#pragma once

#include "model/report.h"

/* Asserts the items of the file whose path ends in `suffix`, in order and joined by spaces:
 * "LINE:HITS" for a line or a point, with "!" after an exception branch, and "NAME@LINE:HITS" for
 * a function, by line. */
void assert_items(const Report *report, const char *suffix, Metric metric, const char *expected);
