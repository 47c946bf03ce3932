#include "support/items.h"

#include "support/support.h"

#include <inttypes.h>

static void append_functions(GString *out, Functions *functions) {
    functions_sort_by_line(functions);
    for (size_t i = 0; i < functions->count; i++) {
        const Function *function = &functions->items[i];
        g_string_append_printf(out, "%s@%u:%" PRIu64 " ", function->name, function->line,
                               function->hits);
    }
}

static void append_items(GString *out, Detail *detail, Metric metric) {
    if (metric == METRIC_FUNCTIONS) {
        append_functions(out, &detail->functions);
    } else if (metric == METRIC_LINES) {
        for (size_t i = 0; i < detail->lines.count; i++) {
            const Line *line = &detail->lines.items[i];
            g_string_append_printf(out, "%u:%" PRIu64 " ", line->number, line->hits);
        }
    } else {
        const Points *points = &detail->points[metric];
        for (size_t i = 0; i < points->count; i++) {
            const Point *point = &points->items[i];
            g_string_append_printf(out, "%u:%" PRIu64 "%s ", point->line, point->hits,
                                   point->exception ? "!" : "");
        }
    }
}

void assert_items(const Report *report, const char *suffix, Metric metric, const char *expected) {
    for (size_t i = 0; i < report->files->len; i++) {
        const SourceFile *file = report->files->pdata[i];
        if (g_str_has_suffix(file->path, suffix)) {
            g_auto(Detail) detail = {0};
            source_file_detail(file, &detail);
            g_autoptr(GString) items = g_string_new(NULL);
            append_items(items, &detail, metric);
            assert_string_equal(g_strchomp(items->str), expected);
            return;
        }
    }
    assert_string_equal("no such file", suffix);
}
