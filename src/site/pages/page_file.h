/* What a file's page shows beside its totals: source, missed lines and functions. */
#pragma once

#include "site/pages/rendering.h"

bool page_add_file(Draft *draft, GError **error);

/* Whether the listing of the file will hold this line. It reads the source to find out. */
bool page_shows_line(const Rendering *rendering, const SourceFile *file, uint32_t line);

/* Once all pages are rendered, says which files' source could not be shown, and what to do. A
 * missing one is a message of this kind. */
void page_report_sources(const Rendering *rendering, Messages *messages, MessageKind missing);
