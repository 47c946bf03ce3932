/* What `diff`, `check` and `review` print. */
#pragma once

#include "compare/review.h"
#include "views/review/document.h"

Document *diff_document(const Review *review);
Document *check_document(const Review *review);
/* `source_pattern` is for source_url, and may be NULL. */
Document *review_document(const Review *review, const char *source_pattern);

/* Has the members of each part that the review has. docs/reference/review-json.md describes them.
 */
void review_append_json(GString *out, const Review *review);

/* Workflow commands that GitHub Actions shows beside the code. */
void review_append_github(GString *out, const Review *review);
/* GitLab's code quality report. */
void review_append_gitlab(GString *out, const Review *review);
