#include "compare/gates/crap.h"

#include "base/wording.h"
#include "model/function_figures.h"
#include "model/symbol.h"

#include <inttypes.h>

#define MOST_LIMIT 1e15

bool crap_limit_parse(const char *text, double *limit) {
    char *end;
    *limit = g_ascii_strtod(text, &end);
    return !text_trim(text_of(end)).size && *limit >= 1 && *limit < MOST_LIMIT;
}

Figure crap_limit_figure(double limit) {
    Figure figure;
    g_ascii_formatd(figure.text, sizeof figure.text, "%.15g", limit);
    return figure;
}

/* 0 when the function would be over the limit even with every line covered. */
static uint64_t lines_needed(const FunctionFigures *figures, double limit) {
    uint64_t too_few = 0, enough = count_missed(figures->lines);
    if (figures->complexity > limit) {
        return 0;
    }
    while (too_few + 1 < enough) {
        uint64_t more = too_few + (enough - too_few) / 2;
        Count lines = {figures->lines.hit + more, figures->lines.total};
        if (crap_formula(figures->complexity, lines) <= limit) {
            enough = more;
        } else {
            too_few = more;
        }
    }
    return enough;
}

static Finding finding_of(const SourceFile *file, const FunctionFigures *figures, double limit) {
    g_autofree char *template_name = NULL;
    Finding finding = {.name = symbol_demangle_instance(figures->function->name, &template_name),
                       .count = figures->lines,
                       .needed = lines_needed(figures, limit),
                       .path = file->path,
                       .line = figures->function->line,
                       .crap = figures->crap};
    g_autofree char *noun = wording_noun("lines", finding.needed);
    g_autofree char *cover = g_strdup_printf("cover %" PRIu64 " more %s", finding.needed, noun);
    finding.message = g_strdup_printf("CRAP %s at %s:%" PRIu32 ", from a complexity of %s%" PRIu32
                                      " with %" PRIu64 "/%" PRIu64 " lines covered; %s",
                                      crap_figure(figures->crap).text, file->path, finding.line,
                                      figures->is_estimate ? "about " : "", figures->complexity,
                                      figures->lines.hit, figures->lines.total,
                                      finding.needed ? cover : "split it");
    return finding;
}

static int by_score(const void *first, const void *second) {
    double a = ((const Finding *)first)->crap, b = ((const Finding *)second)->crap;
    return (a < b) - (a > b);
}

bool crap_judge(Gate *gate, const Report *report) {
    g_auto(Detail) detail = {0};
    size_t scored = 0, unscored = 0;
    for (size_t i = 0; i < report->files->len; i++) {
        const SourceFile *file = report->files->pdata[i];
        source_file_detail(file, &detail);
        g_autoptr(GArray) all = function_figures(&detail);
        for (size_t j = 0; j < all->len; j++) {
            const FunctionFigures *figures = &g_array_index(all, FunctionFigures, j);
            scored += figures->crap > 0;
            unscored += figures->crap <= 0;
            if (figures->crap > gate->most_crap) {
                Finding finding = finding_of(file, figures, gate->most_crap);
                g_array_append_val(gate->failures, finding);
            }
        }
    }
    if (!scored) {
        return false;
    }
    g_array_sort(gate->failures, by_score);
    size_t failed = gate->failures->len, named = failed ? failed : scored;
    g_autofree char *noun = wording_noun("functions", scored);
    g_autofree char *rest = g_strdup_printf("; %zu more could not be scored", unscored);
    gate->message = g_strdup_printf("%zu of %zu %s %s %s the CRAP limit of %s%s", named, scored,
                                    noun, named == 1 ? "is" : "are", failed ? "above" : "within",
                                    crap_limit_figure(gate->most_crap).text, unscored ? rest : "");
    return true;
}
