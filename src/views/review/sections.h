/* The parts that the reports are put together from. Each adds nothing where the review lacks its
 * subject. */
#pragma once

#include "compare/review.h"
#include "views/review/document.h"

/* "2 of 3 coverage gates failed". The caller frees it. */
char *gates_verdict(const Review *review);
void add_gates(Document *document, const Review *review);

/* "86.8% of lines (-2.5)" */
void append_total_change(GString *out, const Review *review);
/* What the base is, and what that leaves unknown. */
void add_base_sentences(Document *document, const Review *review);
void add_totals(Document *document, const Review *review);
void add_missing_files(Document *document, const Review *review);
void add_movers(Document *document, const Review *review);

/* Says which suites did not run, and where their data is from. */
void add_carried_sentences(Document *document, const Review *review);
void add_suites(Document *document, const Review *review);

/* "50.0% of changed lines (15/30)" */
void append_patch_coverage(GString *out, const Review *review);
void add_changed_files(Document *document, const Review *review, const char *source_pattern);
void add_absent_files(Document *document, const Review *review);
