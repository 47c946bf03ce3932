/* From merged inputs to the report: count, filter, assign modules, and say what the user should
 * know of it. */
#pragma once

#include "model/counting.h"
#include "read/intake.h"

CountingRules assemble_rules(const Settings *settings);

/* Takes the items of the intake's mergers. */
Report *assemble_report(Intake *intake, GError **error);
