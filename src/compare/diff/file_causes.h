/* What each file did to the headline figure, before causes.c gathers files into modules. */
#pragma once

#include "compare/diff/causes.h"

typedef void (*FileCauseVisitor)(const SourceFile *file, Cause cause, void *user);

/* A file has at most two causes: its change in size, and a change in how the rest is tested. Both
 * reports have measured the later one's headline. */
void file_causes_visit(const CauseSearch *search, FileCauseVisitor visit, void *user);
