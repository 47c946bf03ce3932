/* What git knows of a directory. It is run with an argument list, never through a shell. Each
 * function gives NULL when git is missing or has no answer; the caller frees the rest. */
#pragma once

#include "base/date.h"

/* The output of a command line that starts with "git", without its last line feed. */
char *git_ask(const char *directory, const char *const *argv);

/* The full hash of a revision, and in `date` when it was committed. */
char *git_commit(const char *directory, const char *revision, Moment *date);
/* NULL on a detached HEAD. */
char *git_branch(const char *directory);
/* The real path of the work tree's top level. */
char *git_top_level(const char *directory);
