/* A report as Cobertura XML: a package for each directory, and a class for each file. */
#pragma once

#include "export/records.h"

/* `way` leads from the top of the repository to the root, and goes before each file's path. */
bool cobertura_append(GString *out, const Report *report, const char *way, Messages *messages,
                      GError **error);
