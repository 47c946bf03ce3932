/* Names for files that hold one record a line, or that people print. */
#pragma once

/* Each control character of the valid UTF-8 `name` becomes its picture, such as U+240A, which keeps
 * names apart, or U+FFFD where it has none. The caller frees the result. */
char *printable_name(const char *name);
