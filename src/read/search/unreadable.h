/* Telling a user what a file is, when no reader takes it. */
#pragma once

#include "syntax/source.h"

/* A tar archive holds its members as plain text, so a reader would take one and miss the others. */
bool unreadable_is_archive(Text head);

/* "FILE:LINE: cause; remedy", for the caller to free. Sets `is_damaged` if the file looks like a
 * report gone wrong, and not like something else. */
char *unreadable_describe(const Source *source, bool *is_damaged);
