/* The tables of a patch: its changed files, and those that the coverage data lacks. */
#pragma once

#include "compare/patch/patch_coverage.h"
#include "views/tables/sheet.h"

void patch_sheet_add(Sheet *sheet, const PatchCoverage *patch, int precision);
