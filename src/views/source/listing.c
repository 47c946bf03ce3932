#include "views/source/listing.h"

#include "system/checkout.h"
#include "views/source/source_fit.h"

enum {
    CONTEXT_LINES = 3
};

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

static void measure_gutter(Listing *listing, const SourceFile *file, const GArray *marks) {
    for (unsigned i = 0; i < marks->len; i++) {
        const LineMark *mark = &g_array_index(marks, LineMark, i);
        if (!file->hit_or_miss) {
            listing->widths.hits = MAX(listing->widths.hits, digits(mark->hits));
        }
        if (mark->mark == MARK_PARTLY) {
            int width = digits(mark->branches.hit) + 1 + digits(mark->branches.total);
            listing->widths.branches = MAX(listing->widths.branches, width);
        }
    }
}

typedef struct {
    bool *shown; /* by line number */
    size_t line_count;
    size_t room;
} Excerpts;

/* Shows the lines around each one with this mark. False when the room runs out. */
static bool choose_excerpts(Excerpts *excerpts, const GArray *marks, Mark mark) {
    for (unsigned i = 0; i < marks->len; i++) {
        const LineMark *line = &g_array_index(marks, LineMark, i);
        size_t first = line->number - MIN(line->number - 1, CONTEXT_LINES);
        size_t last = MIN((size_t)line->number + CONTEXT_LINES, excerpts->line_count);
        for (size_t number = first; line->mark == mark && number <= last; number++) {
            if (!excerpts->shown[number] && !excerpts->room) {
                return false;
            }
            excerpts->room -= !excerpts->shown[number];
            excerpts->shown[number] = true;
        }
    }
    return true;
}

static void choose_lines(Listing *listing, const GArray *texts, const GArray *marks) {
    listing->kind = texts->len <= LISTING_LINES ? LISTING_WHOLE : LISTING_EXCERPTS;
    g_autofree bool *shown = NULL;
    if (listing->kind == LISTING_EXCERPTS) {
        shown = g_new0(bool, texts->len + 1);
        Excerpts excerpts = {shown, texts->len, LISTING_LINES};
        listing->is_cut = !choose_excerpts(&excerpts, marks, MARK_MISSED) ||
                          !choose_excerpts(&excerpts, marks, MARK_PARTLY);
    }
    listing->lines = g_new(ListingLine, MIN(texts->len, LISTING_LINES));
    unsigned next = 0;
    for (uint32_t number = 1; number <= texts->len; number++) {
        ListingLine line = {.number = number, .text = g_array_index(texts, Text, number - 1)};
        if (next < marks->len && g_array_index(marks, LineMark, next).number == number) {
            line.mark = &g_array_index(marks, LineMark, next++);
        }
        if (!shown || shown[number]) {
            line.follows_gap = shown && listing->count && !shown[number - 1];
            listing->lines[listing->count++] = line;
        }
    }
}

Listing *listing_new(const char *root, const SourceFile *file, const Detail *detail,
                     const GArray *marks) {
    Listing *listing = g_new0(Listing, 1);
    listing->source = marks->len ? checkout_read(root, file->path, LISTING_SOURCE_BYTES) : NULL;
    Text source = {0};
    source.bytes = listing->source ? g_bytes_get_data(listing->source, &source.size) : NULL;
    if (!source.size || memchr(source.bytes, '\0', source.size)) {
        return listing;
    }
    g_autoptr(GArray) texts = split_lines(source);
    if (!source_fits(texts, detail)) {
        listing->kind = LISTING_STALE;
        return listing;
    }
    listing->widths.number = digits(texts->len);
    measure_gutter(listing, file, marks);
    choose_lines(listing, texts, marks);
    return listing;
}

void listing_free(Listing *listing) {
    g_clear_pointer(&listing->source, g_bytes_unref);
    g_free(listing->lines);
    g_free(listing);
}

static int compare_with_line(const void *number, const void *line) {
    uint32_t wanted = *(const uint32_t *)number;
    uint32_t found = ((const ListingLine *)line)->number;
    return (wanted > found) - (wanted < found);
}

bool listing_shows(const Listing *listing, uint32_t line) {
    return listing->count &&
           bsearch(&line, listing->lines, listing->count, sizeof(ListingLine), compare_with_line);
}
