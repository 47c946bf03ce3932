/* A report as Cobertura XML: a package for each directory, and a class for each file. */
#pragma once

#include "export/records.h"

bool cobertura_append(GString *out, const Report *report, Messages *messages, GError **error);
