/* Telling a user what a file is, when no reader takes it. */
#pragma once

#include "syntax/source.h"

/* A tar archive holds its members as plain text, so a reader would take one and miss the others. */
bool unreadable_is_archive(Text head);

typedef enum {
    FLAW_NONE, /* it is something other than a report */
    FLAW_CUT,  /* a report that was cut off or zeroed could look so, but so could other files */
    FLAW_EMPTY,
    FLAW_BURIED, /* a report follows other text */
} Flaw;

Flaw unreadable_flaw(const Source *source);

/* "FILE:LINE: cause; remedy", for the caller to free. */
char *unreadable_describe(const Source *source);
