/* What git knows of a directory. It is run with an argument list, never through a shell. Each
 * function gives NULL when git is missing or has no answer; the caller frees the rest. */
#pragma once

#include "base/date.h"
#include "base/error.h"
#include "system/process.h"

/* The NULL-terminated words of a command line that starts with "git". */
#define GIT(...) ((const char *const[]){"git", __VA_ARGS__, NULL})

/* Runs git as `process` describes it, but for its `errors`: the error has git's own reason. */
bool git_run(Process process, GError **error);
/* The output, which may be empty, without its last line feed. */
char *git_output(Process process, GError **error);
/* The same where the reason does not matter. Empty output is no answer. */
char *git_ask(const char *directory, const char *const *argv);

/* Why git refuses to work in a checkout, such as its having another owner. NULL when git does
 * work there, or when it is no checkout. */
char *git_refusal(const char *directory);

/* The full hash of a revision, and in `date`, which may be NULL, when it was committed. */
char *git_commit(const char *directory, const char *revision, Moment *date);
/* NULL on a detached HEAD. */
char *git_branch(const char *directory);
/* The branch that the clone's origin starts on. */
char *git_default_branch(const char *directory);
/* The real path of the work tree's top level. */
char *git_top_level(const char *directory);
/* The way from there to a real path: "." at the top and outside a checkout. Never NULL. */
char *git_way_from_top(const char *directory);
bool git_is_shallow(const char *directory);

/* The hashes of a commit and its ancestors, nearest first, and first parents before others. Never
 * NULL. It ends after many thousands. */
GPtrArray *git_ancestors(const char *directory, const char *hash);
