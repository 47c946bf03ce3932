#include "views/source/listing.h"

#include "render/escape.h"
#include "system/checkout.h"
#include "views/source/source_fit.h"

#include <inttypes.h>

enum {
    CONTEXT_LINES = 3,
    TAB_COLUMNS = 4,
    FIGURE_BYTES = 48,
};

/* The widths of the gutter's columns; 0 for one that is left out. */
typedef struct {
    int number, hits, branches;
} Gutter;

static GArray *split_lines(Text source) {
    GArray *lines = g_array_new(false, false, sizeof(Text));
    source = text_without_bom(source);
    while (source.size) {
        Text line = text_cut(&source, '\n');
        while (line.size && g_ascii_isspace(line.bytes[line.size - 1])) {
            line.size--;
        }
        g_array_append_val(lines, line);
    }
    return lines;
}

static int digits(uint64_t number) {
    int count = 1;
    while (number /= 10) {
        count++;
    }
    return count;
}

static Gutter measure_gutter(const SourceFile *file, const GArray *marks, size_t line_count) {
    Gutter gutter = {.number = digits(line_count)};
    for (unsigned i = 0; i < marks->len; i++) {
        const LineMark *mark = &g_array_index(marks, LineMark, i);
        if (!file->hit_or_miss) {
            gutter.hits = MAX(gutter.hits, digits(mark->hits));
        }
        if (mark->mark == MARK_PARTLY) {
            int width = digits(mark->branches.hit) + 1 + digits(mark->branches.total);
            gutter.branches = MAX(gutter.branches, width);
        }
    }
    return gutter;
}

static void append_column(GString *out, int width, const char *text) {
    for (int pad = width ? width + 2 - (int)strlen(text) : 0; pad > 0; pad--) {
        g_string_append_c(out, ' ');
    }
    g_string_append(out, width ? text : "");
}

/* `mark` is NULL for a line without code. */
static void append_gutter(GString *out, Gutter gutter, const char *number, const LineMark *mark) {
    char hits[FIGURE_BYTES] = "";
    char branches[FIGURE_BYTES] = "";
    if (mark) {
        g_snprintf(hits, sizeof hits, "%" PRIu64, mark->hits);
    }
    if (mark && mark->mark == MARK_PARTLY) {
        g_snprintf(branches, sizeof branches, "%" PRIu64 "/%" PRIu64, mark->branches.hit,
                   mark->branches.total);
    }
    g_string_append_c(out, mark ? (char)mark->mark : ' ');
    append_column(out, gutter.number, number);
    append_column(out, gutter.hits, hits);
    append_column(out, gutter.branches, branches);
    g_string_append(out, " " LISTING_RULE);
}

/* Tabs become spaces, since the gutter would shift their stops. */
static void append_code(GString *out, Text line, GString *scratch) {
    g_string_assign(scratch, line.size ? " " : "");
    size_t column = 0;
    for (size_t i = 0; i < line.size; i++) {
        bool continues = (line.bytes[i] & 0xc0) == 0x80;
        if ((column >= LISTING_COLUMNS && !continues) || i > LISTING_COLUMNS * 4) {
            g_string_append(scratch, "…");
            break;
        }
        do {
            g_string_append_c(scratch, line.bytes[i] == '\t' ? ' ' : line.bytes[i]);
            column += !continues;
        } while (line.bytes[i] == '\t' && column % TAB_COLUMNS);
    }
    escape_plain(out, scratch->str);
    g_string_append_c(out, '\n');
}

/* Shows the lines around each one with this mark, while there is room. */
static void choose_excerpts(Listing *listing, const GArray *marks, Mark mark, size_t *room) {
    uint8_t *shown = listing->shown->data;
    for (unsigned i = 0; i < marks->len; i++) {
        const LineMark *line = &g_array_index(marks, LineMark, i);
        size_t first = line->number - MIN(line->number - 1, CONTEXT_LINES);
        size_t end = MIN((size_t)line->number + CONTEXT_LINES + 1, listing->shown->len);
        for (size_t number = first; line->mark == mark && number < end; number++) {
            if (!shown[number] && !*room) {
                listing->is_cut = true;
                return;
            }
            *room -= !shown[number];
            shown[number] = true;
        }
    }
}

static void choose_lines(Listing *listing, const GArray *marks, size_t line_count) {
    listing->kind = line_count <= LISTING_LINES ? LISTING_WHOLE : LISTING_EXCERPTS;
    g_byte_array_set_size(listing->shown, line_count + 1);
    memset(listing->shown->data, listing->kind == LISTING_WHOLE, line_count + 1);
    size_t room = LISTING_LINES;
    choose_excerpts(listing, marks, MARK_MISSED, &room);
    choose_excerpts(listing, marks, MARK_PARTLY, &room);
}

static void write_lines(Listing *listing, const GArray *lines, const GArray *marks, Gutter gutter) {
    g_autoptr(GString) scratch = g_string_new(NULL);
    unsigned next = 0;
    for (uint32_t number = 1; number <= lines->len; number++) {
        const LineMark *mark = NULL;
        if (next < marks->len && g_array_index(marks, LineMark, next).number == number) {
            mark = &g_array_index(marks, LineMark, next++);
        }
        if (!listing_shows(listing, number)) {
            continue;
        }
        if (listing->text->len && !listing_shows(listing, number - 1)) {
            append_gutter(listing->text, gutter, "", NULL);
            g_string_append(listing->text, " ⋯\n");
        }
        char figure[FIGURE_BYTES];
        g_snprintf(figure, sizeof figure, "%" PRIu32, number);
        append_gutter(listing->text, gutter, figure, mark);
        append_code(listing->text, g_array_index(lines, Text, number - 1), scratch);
    }
}

Listing *listing_new(const char *root, const SourceFile *file, const Detail *detail,
                     const GArray *marks) {
    Listing *listing = g_new(Listing, 1);
    *listing = (Listing){.text = g_string_new(NULL), .shown = g_byte_array_new()};
    g_autoptr(GBytes) content =
        marks->len ? checkout_read(root, file->path, LISTING_SOURCE_BYTES) : NULL;
    Text source = {0};
    source.bytes = content ? g_bytes_get_data(content, &source.size) : NULL;
    if (!source.size || memchr(source.bytes, '\0', source.size)) {
        return listing;
    }
    g_autoptr(GArray) lines = split_lines(source);
    if (!source_fits(lines, detail)) {
        listing->kind = LISTING_STALE;
        return listing;
    }
    Gutter gutter = measure_gutter(file, marks, lines->len);
    listing->has_branches = gutter.branches > 0;
    choose_lines(listing, marks, lines->len);
    write_lines(listing, lines, marks, gutter);
    return listing;
}

void listing_free(Listing *listing) {
    g_string_free(listing->text, true);
    g_byte_array_unref(listing->shown);
    g_free(listing);
}

bool listing_shows(const Listing *listing, uint32_t line) {
    return line < listing->shown->len && listing->shown->data[line];
}
