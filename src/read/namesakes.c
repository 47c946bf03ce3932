#include "read/namesakes.h"

static int compare_namesakes(const void *left, const void *right, void *user G_GNUC_UNUSED) {
    const Function *a = left;
    const Function *b = right;
    int by_name = strcmp(a->name, b->name);
    return by_name ? by_name : (a->line > b->line) - (a->line < b->line);
}

void namesakes_number(Detail *detail) {
    Functions *functions = &detail->functions;
    if (!functions_may_repeat(functions)) {
        return;
    }
    /* A stable sort, since namesakes can share their line too. */
    g_qsort_with_data(functions->items, (int)functions->count, sizeof(Function), compare_namesakes,
                      NULL);
    const char *name = NULL;
    size_t uses = 0;
    for (Function *function = functions->items; function < functions->items + functions->count;
         function++) {
        if (function->id) {
            continue;
        }
        uses = g_strcmp0(function->name, name) == 0 ? uses + 1 : 1;
        name = function->name;
        if (uses > 1) {
            g_autofree char *numbered = g_strdup_printf("%s #%zu", name, uses);
            function->name = detail_keep_name(detail, text_of(numbered));
        }
    }
}
