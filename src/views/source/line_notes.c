#include "views/source/line_notes.h"

#include "model/condition.h"

/* Adds what is not covered among the points of one line, which are in order of decision and
 * condition. Returns whether there was any. */
static bool add_conditions(View *list, const Point *points, const Point *end) {
    bool has_decisions = points < end && points->block != end[-1].block;
    bool any = false;
    for (unsigned decision = 1; points < end;) {
        Condition condition = point_condition(points);
        bool lacks[SENSE_COUNT] = {false};
        for (; points < end && points->block == condition.decision &&
               point_condition(points).index == condition.index;
             points++) {
            lacks[point_condition(points).sense] = count_missed(point_count(points));
        }
        if (lacks[SENSE_INDEPENDENT] || lacks[SENSE_TRUE] || lacks[SENSE_FALSE]) {
            View *item = view_object(list, NULL);
            view_number(item, "number", condition.index + 1);
            view_number(item, "decision", has_decisions ? decision : 0);
            view_code(item, "text", condition.text);
            view_flag(item, "when_true", lacks[SENSE_TRUE] && !lacks[SENSE_FALSE]);
            view_flag(item, "when_false", lacks[SENSE_FALSE] && !lacks[SENSE_TRUE]);
            any = true;
        }
        decision += points < end && points->block != condition.decision;
    }
    return any;
}

static void add_untested(View *list, const ListingLine *line) {
    for (size_t i = 0; i < line->untested_count; i++) {
        const Stretch *stretch = &line->untested[i];
        g_autofree char *code =
            g_strndup(line->text.bytes + stretch->start, stretch->end - stretch->start);
        view_code(list, NULL, code);
    }
}

bool line_notes_add(Listing *listing, const Detail *detail, const Templates *templates,
                    bool quotes_code, GError **error) {
    const Points *points = &detail->points[METRIC_CONDITIONS];
    size_t end = 0;
    for (size_t i = 0; i < listing->count; i++) {
        ListingLine *line = &listing->lines[i];
        while (end < points->count && points->items[end].line < line->number) {
            end++;
        }
        size_t first = end;
        while (end < points->count && points->items[end].line == line->number) {
            end++;
        }
        bool quotes = quotes_code && line->untested_count;
        if (!line->mark || line->mark->mark != MARK_PARTLY || (first == end && !quotes)) {
            continue;
        }
        g_autoptr(View) view = view_new();
        bool lacks = first < end && add_conditions(view_list(view, "conditions"),
                                                   &points->items[first], &points->items[end]);
        if (quotes) {
            add_untested(view_list(view, "untested"), line);
        }
        g_autoptr(GString) note = g_string_new(NULL);
        if ((lacks || quotes) &&
            !templates_render(templates, "parts/note.txt", view, note, error)) {
            return false;
        }
        line->note =
            *g_strchomp(note->str) ? g_string_chunk_insert(listing->notes, note->str) : NULL;
    }
    return true;
}
