/* A listing as text and as HTML. */
#include "views/source/listing.h"

#include "render/escape.h"

#include <inttypes.h>

enum {
    TAB_COLUMNS = 4,
    FIGURE_BYTES = 48,
};

static void append_column(GString *out, int width, const char *text) {
    if (width) {
        g_string_append_printf(out, "%*s", width + 2, text);
    }
}

void listing_append_gutter(GString *out, const Listing *listing, const ListingLine *line) {
    const LineMark *mark = line ? line->mark : NULL;
    char number[FIGURE_BYTES] = "";
    char hits[FIGURE_BYTES] = "";
    char branches[FIGURE_BYTES] = "";
    if (line) {
        g_snprintf(number, sizeof number, "%" PRIu32, line->number);
    }
    if (mark) {
        g_snprintf(hits, sizeof hits, "%" PRIu64, mark->hits);
    }
    if (mark && mark->mark == MARK_PARTLY) {
        g_snprintf(branches, sizeof branches, "%" PRIu64 "/%" PRIu64, mark->branches.hit,
                   mark->branches.total);
    }
    g_string_append_c(out, mark ? (char)mark->mark : ' ');
    append_column(out, listing->widths.number, number);
    append_column(out, listing->widths.hits, hits);
    append_column(out, listing->widths.branches, branches);
    g_string_append_c(out, ' ');
}

/* Tabs become spaces, since the gutter would shift their stops. */
static void append_code(GString *out, Text line, Escape escape) {
    g_autoptr(GString) code = g_string_new(NULL);
    size_t column = 0;
    for (size_t i = 0; i < line.size; i++) {
        bool continues = (line.bytes[i] & 0xc0) == 0x80;
        if ((column >= LISTING_COLUMNS && !continues) || i > LISTING_COLUMNS * 4) {
            g_string_append(code, "…");
            break;
        }
        do {
            g_string_append_c(code, line.bytes[i] == '\t' ? ' ' : line.bytes[i]);
            column += !continues;
        } while (line.bytes[i] == '\t' && column % TAB_COLUMNS);
    }
    escape(out, code->str);
}

void listing_append_code(GString *out, const ListingLine *line) {
    append_code(out, line->text, escape_plain);
}

void listing_append_plain(GString *out, const Listing *listing) {
    for (const ListingLine *line = listing->lines; line < listing->lines + listing->count; line++) {
        if (line->follows_gap) {
            listing_append_gutter(out, listing, NULL);
            g_string_append(out, "│ ⋯\n");
        }
        listing_append_gutter(out, listing, line);
        g_string_append(out, line->text.size ? "│ " : "│");
        listing_append_code(out, line);
        g_string_append_c(out, '\n');
    }
}

void listing_append_html(GString *out, const Listing *listing) {
    g_string_append(out, "<pre class=\"listing\" tabindex=\"0\"><code>");
    for (const ListingLine *line = listing->lines; line < listing->lines + listing->count; line++) {
        if (line->follows_gap) {
            listing_append_gutter(g_string_append(out, "<span><span>"), listing, NULL);
            g_string_append(out, "</span> ⋯\n</span>");
        }
        const char *class = !line->mark                       ? ""
                            : line->mark->mark == MARK_HIT    ? " class=\"hit\""
                            : line->mark->mark == MARK_MISSED ? " class=\"missed\""
                                                              : " class=\"partly\"";
        g_string_append_printf(out, "<span%s id=\"L%" PRIu32 "\"><span>", class, line->number);
        listing_append_gutter(out, listing, line);
        g_string_append(out, line->text.size ? "</span> " : "</span>");
        append_code(out, line->text, escape_html);
        g_string_append(out, "\n</span>");
    }
    g_string_append(out, "</code></pre>\n");
}
