#include "views/review/reports.h"

#include "views/causes/cause_table.h"
#include "views/functions/hotspot_view.h"
#include "views/review/excerpts.h"
#include "views/review/sections.h"
#include "views/source/source_url.h"

static char *figures_of(const Review *review, bool with_total) {
    GString *text = g_string_new("Coverage: ");
    if (with_total) {
        append_total_change(text, review);
    }
    if (review->changed) {
        append_patch_coverage(g_string_append(text, with_total ? ", " : ""), review);
    }
    return g_string_free(text, false);
}

Document *diff_document(const Review *review) {
    g_autofree char *title = figures_of(review, review->comparison);
    Document *document = document_new(title);
    add_base_sentences(document, review);
    add_carried_sentences(document, review);
    add_totals(document, review);
    add_suites(document, review);
    add_missing_files(document, review);
    add_changed_files(document, review, NULL);
    add_absent_files(document, review);
    add_movers(document, review);
    return document;
}

Document *check_document(const Review *review) {
    g_autofree char *title = gates_verdict(review);
    Document *document = document_new(title);
    add_carried_sentences(document, review);
    add_gates(document, review);
    add_missing_files(document, review);
    add_changed_files(document, review, NULL);
    add_absent_files(document, review);
    return document;
}

static void add_unknowns(Document *document, const Review *review) {
    if (!review->base) {
        g_autofree char *text =
            g_strconcat("The change in coverage is unknown: ", review->no_base, NULL);
        document_say(document, text, NULL);
    } else if (!review->losses->knows_lines) {
        document_say(
            document,
            review->patch
                ? "Lost coverage is unknown, because the base has totals but no lines."
                : "Changed lines and lost coverage are unknown, because there is no patch.",
            NULL);
    }
}

static char *link_lines(const SourceFile *file, uint32_t first, uint32_t last, void *pattern) {
    return source_url(pattern, file->path, first, last);
}

static void add_hotspots(Document *document, const Review *review, const char *source_pattern) {
    TableStyle style = {review->report, .precision = review->project->precision,
                        .links = {.lines = link_lines, .user = (void *)source_pattern}};
    if (review->hotspots) {
        document_add_table(document, "Hotspots among the changed functions",
                           table_of_hotspots(&style, review->hotspots));
    }
}

Document *review_document(const Review *review, const char *source_pattern) {
    g_autofree char *figures = figures_of(review, true);
    g_autofree char *verdict =
        review->gates->len || review->skipped->len ? gates_verdict(review) : NULL;
    Document *document = document_new(verdict ? verdict : figures);
    if (verdict) {
        document_say(document, figures, NULL);
    }
    add_base_sentences(document, review);
    add_carried_sentences(document, review);
    add_unknowns(document, review);
    add_gates(document, review);
    add_totals(document, review);
    add_suites(document, review);
    add_missing_files(document, review);
    add_absent_files(document, review);
    g_autoptr(GArray) gaps = gaps_of(review);
    add_excerpts(document, review, gaps, GAP_UNTESTED, "Untested changes", source_pattern);
    add_excerpts(document, review, gaps, GAP_LOST, "Lost coverage", source_pattern);
    add_hotspots(document, review, source_pattern);
    if (review->causes) {
        document_add_table(document, "Why coverage moved", table_of_causes(review->causes));
    }
    document_fold_rest(document);
    add_excerpts(document, review, gaps, GAP_PARTIAL, "Changes with untested branches",
                 source_pattern);
    add_changed_files(document, review, source_pattern);
    add_movers(document, review);
    return document;
}
