/* Getting a patch, with its paths spelled as a report spells them. */
#pragma once

#include "compare/patch/patch.h"
#include "config/project.h"
#include "model/report.h"

/* "-" is standard input. */
Patch *patch_from_file(Project *project, const Report *report, const char *path, GError **error);

/* From a commit to the files on disk, which are what the tests ran. It may be empty. */
Patch *patch_from_git(Project *project, const Report *report, const char *hash, GError **error);
