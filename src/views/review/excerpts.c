#include "views/review/excerpts.h"

#include "compare/patch/statements.h"
#include "views/source/listing.h"
#include "views/source/source_url.h"

#include <inttypes.h>

enum {
    CONTEXT_LINES = 2,
    MOST_LINES = 20,
    MOST_WITH_CODE = 100, /* the others only give their place, so that few files are read */
};

static bool is_blank(const Statements *source, uint32_t number) {
    return !text_trim(statements_text(source, number)).size;
}

static void append_code(GString *out, const Gap *gap, const Statements *source) {
    LineRange extent = gap_extent(gap);
    if (extent.last > statements_line_count(source)) {
        return;
    }
    LineRange shown = extent;
    while (shown.first > 1 && extent.first - shown.first < CONTEXT_LINES &&
           !is_blank(source, shown.first - 1)) {
        shown.first--;
    }
    shown.last += !is_blank(source, shown.last + 1);
    uint32_t last = MIN(shown.last, shown.first + MOST_LINES - 1);
    int width = g_snprintf(NULL, 0, "%" PRIu32, last);
    for (uint32_t number = shown.first; number <= last; number++) {
        int mark = !gap_holds(gap, number)    ? ' '
                   : gap->kind == GAP_PARTIAL ? MARK_PARTLY
                                              : MARK_MISSED;
        g_string_append_printf(out, "%c %*" PRIu32 "%s", mark, width, number,
                               is_blank(source, number) ? "" : "  ");
        listing_append_code(out, &(ListingLine){.text = statements_text(source, number)});
        g_string_append_c(out, '\n');
    }
    if (last < extent.last) {
        g_string_append_printf(out, "  … and so on to line %" PRIu32 "\n", extent.last);
    }
}

void add_excerpts(Document *document, const Review *review, const GArray *gaps, GapKind kind,
                  const char *heading, const char *source_pattern) {
    g_autoptr(GHashTable) sources =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)statements_free);
    document_section(document, heading);
    for (size_t i = 0, added = 0; i < gaps->len; i++) {
        const Gap *gap = &g_array_index(gaps, Gap, i);
        if (gap->kind != kind) {
            continue;
        }
        g_autoptr(GString) code = g_string_new(NULL);
        if (added++ < MOST_WITH_CODE) {
            if (!g_hash_table_contains(sources, gap->path)) {
                g_hash_table_insert(sources, (void *)gap->path,
                                    statements_read(review->project->root, gap->path));
            }
            append_code(code, gap, g_hash_table_lookup(sources, gap->path));
        }
        LineRange extent = gap_extent(gap);
        g_autofree char *lines = ranges_text(&extent, 1);
        g_autofree char *place = g_strconcat(gap->path, ":", lines, NULL);
        g_autofree char *url = source_url(source_pattern, gap->path, extent.first, extent.last);
        g_autofree char *sentence = gap_sentence(gap);
        document_excerpt(document, (Excerpt){place, url, sentence, code->str});
    }
}
