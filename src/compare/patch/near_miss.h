/* A patch whose paths start otherwise than the report's measures nothing. */
#pragma once

#include "config/project.h"
#include "model/report.h"

/* Warns, once, when one of the `absent` paths is the end of a path in the report or the reverse, or
 * both end in the same directory and name, unless the checkout shows them to be two files. Returns
 * whether it warned. */
bool near_miss_warn(Project *project, const Report *report, const GPtrArray *absent);
