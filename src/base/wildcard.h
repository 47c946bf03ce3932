/* Shell patterns for one name, the same on every system. */
#pragma once

#include <stdbool.h>

/* The pattern may have "*", "?", "[a-z]", "[!a]", "[[:digit:]]" and "\" before a literal. As in
 * git, "?" and a set stand for one byte. */
bool wildcard_matches(const char *pattern, const char *name);
