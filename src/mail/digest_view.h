/* What the digest's templates see. docs/guides/digest.md lists the variables. */
#pragma once

#include "mail/pictures.h"
#include "render/template/mustache_view.h"

/* Lists at most `most_projects`, and counts the rest. With NULL for `pictures`, the view has none,
 * which suits text. */
View *digest_view_new(const Project *project, const News *news, size_t most_projects,
                      Pictures *pictures);
