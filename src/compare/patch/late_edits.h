/* Coverage data does not say which version of a file it measured, so lines that were added after
 * the tests ran look like lines without code. Only the times of the files can tell. */
#pragma once

#include "compare/patch/patch.h"
#include "config/project.h"
#include "model/report.h"

/* Warns if a measured file that the patch adds to was saved after the data was written. */
void late_edits_warn(Project *project, const Report *report, const Patch *patch);
