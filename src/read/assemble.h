/* From merged inputs to the report: count, filter, assign modules, and say what the user should
 * know of it. */
#pragma once

#include "config/project.h"
#include "model/merger.h"
#include "model/report.h"
#include "system/checkout.h"

/* The merger is settled, and its items are taken. */
Report *assemble_report(Project *project, Merger *merger, Checkout *checkout, GError **error);
