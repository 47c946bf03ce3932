#include "views/source/source_fit.h"

#include "model/symbol.h"

enum {
    SAMPLED_NAMES = 16,
    /* Some tools give a function the line of its first statement, others that of its decorator. */
    LINES_ABOVE = 6,
    LINES_BELOW = 3,
    SHORTEST_NAME = 3,
    /* One stray position in this many is put down to a source map or a macro. */
    TOLERATED_STRAYS = 10,
};

static Text line_at(const GArray *lines, size_t number) {
    return g_array_index(lines, Text, number - 1);
}

/* Some tools count the empty line after the last line break. */
static bool ends_in_time(const GArray *lines, const Detail *detail) {
    const Lines *measured = &detail->lines;
    return !measured->count || measured->items[measured->count - 1].number <= lines->len + 1;
}

static void count_blank(Count *blank, const GArray *lines, uint32_t number) {
    /* Line 1 stands for the whole file in some formats. */
    if (number > 1 && number <= lines->len) {
        blank->hit += !text_trim(line_at(lines, number)).size;
        blank->total++;
    }
}

/* Many tools count blank lines as code, but none starts a function or branches on one. */
static bool avoids_blank_lines(const GArray *lines, const Detail *detail) {
    Count starts = {0};
    for (size_t i = 0; i < detail->functions.count; i++) {
        count_blank(&starts, lines, detail->functions.items[i].line);
    }
    Count branches = {0};
    for (size_t i = 0; i < detail->points[METRIC_BRANCHES].count; i++) {
        count_blank(&branches, lines, detail->points[METRIC_BRANCHES].items[i].line);
    }
    return starts.hit * TOLERATED_STRAYS <= starts.total &&
           branches.hit * TOLERATED_STRAYS <= branches.total;
}

/* "get" for "ns::Box::get(int) const". */
static char *own_name(const char *symbol) {
    char *template_name;
    g_autofree char *readable = symbol_demangle_instance(symbol, &template_name);
    g_autofree char *without_types = template_name;
    const char *name = without_types ? without_types : readable;
    const char *end = name + strcspn(name, "(");
    const char *start = end;
    while (start > name && (g_ascii_isalnum(start[-1]) || start[-1] == '_')) {
        start--;
    }
    return g_strndup(start, end - start);
}

/* The lines are parts of one text. */
static bool occurs(const GArray *lines, const char *name, size_t first, size_t last) {
    last = MIN(last, lines->len);
    if (first > last) {
        return false;
    }
    const char *start = line_at(lines, first).bytes;
    Text end = line_at(lines, last);
    return memmem(start, end.bytes + end.size - start, name, strlen(name)) != NULL;
}

/* Over a whole file, strstr takes half the time of memmem. */
static bool occurs_anywhere(const GArray *lines, const char *name) {
    return lines->len && strstr(line_at(lines, 1).bytes, name);
}

/* Names that the source never spells, such as those that macros make, say nothing. */
static bool names_are_in_place(const GArray *lines, const Functions *functions) {
    size_t in_place = 0;
    size_t moved = 0;
    size_t step = functions->count / SAMPLED_NAMES + 1;
    for (size_t i = 0; i < functions->count; i += step) {
        size_t unseen = (functions->count - i + step - 1) / step;
        if (moved + unseen <= MAX(in_place, 1)) {
            break; /* the rest cannot outvote them */
        }
        size_t line = functions->items[i].line;
        g_autofree char *name = own_name(functions->items[i].name);
        if (line <= 1 || strlen(name) < SHORTEST_NAME) {
            continue;
        }
        if (occurs(lines, name, line - MIN(line - 1, LINES_ABOVE), line + LINES_BELOW)) {
            in_place++;
        } else {
            moved += occurs_anywhere(lines, name);
        }
    }
    return moved < 2 || moved <= in_place;
}

bool source_fits(const GArray *lines, const Detail *detail) {
    return ends_in_time(lines, detail) && avoids_blank_lines(lines, detail) &&
           names_are_in_place(lines, &detail->functions);
}
