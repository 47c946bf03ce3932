/* A commit's name: git's hash, or whatever text --commit gave. */
#pragma once

#include <stdbool.h>

/* Equal, or one abbreviates the other to 7 or more hexadecimal digits. Either may be NULL. */
bool commits_match(const char *a, const char *b);

/* For people: a whole hash is cut to 7 digits, and any other name, such as a build number, stays as
 * it is. NULL for NULL. The caller frees it. */
char *commit_shortened(const char *commit);
