/* From inputs to a report: find, read, match paths, merge, filter and add up. */
#pragma once

#include "config/project.h"
#include "model/report.h"

/* Reads the project's inputs, else the usual files. Missing data gives ERROR_NO_DATA. If `taken` is
 * not NULL, the path of each file read is appended to it, for the array to free. */
Report *load_report(Project *project, GPtrArray *taken, GError **error);

/* Reads another input, such as a base to compare with, under the same filters and modules. */
Report *load_report_from(Project *project, const char *input, GError **error);
