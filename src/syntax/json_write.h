/* Writing JSON. */
#pragma once

#include <glib.h>

/* Appends a quoted string, or null for NULL. */
void json_append_string(GString *out, const char *text);
