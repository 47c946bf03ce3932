/* What a listing says beside a line that ran only in part, in the words of parts/note.txt. */
#pragma once

#include "render/template/templates.h"
#include "views/source/listing.h"

/* Gives a `note` to each line with a condition that is not covered. Where untested code cannot be
 * marked, `quotes_code` has the note repeat it. */
bool line_notes_add(Listing *listing, const Detail *detail, const Templates *templates,
                    bool quotes_code, GError **error);
