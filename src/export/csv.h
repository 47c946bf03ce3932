/* The summary as CSV: a row for the total, each module and, on request, each file. */
#pragma once

#include "model/report.h"

void csv_append_summary(GString *out, const Report *report, bool with_files, int precision);
