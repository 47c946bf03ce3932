#include "views/review/sections.h"

#include "base/wording.h"
#include "model/label.h"

char *gates_verdict(const Review *review) {
    const GPtrArray *gates = review->gates;
    size_t all = gates->len + review->skipped->len, unjudged = review->skipped->len, failed = 0;
    for (size_t i = 0; i < gates->len; i++) {
        const Gate *gate = gates->pdata[i];
        unjudged += !gate->judged;
        failed += gate->judged && !gate->passed;
    }
    g_autofree char *noun = wording_noun("gates", all);
    if (!failed && (gates_failed(gates) || !gates->len)) {
        return g_strdup_printf("%zu of %zu coverage %s could not be judged", unjudged, all, noun);
    }
    g_autofree char *rest = g_strdup_printf(", %zu could not be judged", unjudged);
    return g_strdup_printf("%zu of %zu coverage %s %s%s", failed ? failed : gates->len, all, noun,
                           failed ? "failed" : "passed", unjudged ? rest : "");
}

static void add_results(Table *table, const GPtrArray *gates) {
    for (size_t i = 0; i < gates->len; i++) {
        const Gate *gate = gates->pdata[i];
        table_row(table)->merit = gate->passed;
        if (gate->judged) {
            Cell *result = table_text(table, "%s", gate->passed ? "pass" : "FAIL");
            result->tone = gate->passed ? TONE_GOOD : TONE_BAD;
            table_text(table, "%s", gate->message);
        } else {
            table_text(table, "not judged")->tone = TONE_STRONG;
            table_text(table, "%s: %s", options[gate_option(gate->kind)].flag, gate->message);
        }
    }
}

static void add_failures(Document *document, const Gate *gate) {
    Table *table = document_section(document, gate->message);
    table_column(table, COLUMN_NAME,
                 gate->kind == GATE_MIN_MODULE ? "Module"
                 : gate->kind == GATE_MIN_FILE ? "File"
                                               : "Function");
    table_column(table, COLUMN_TEXT, "Finding");
    for (size_t i = 0; i < gate->failures->len; i++) {
        const Finding *finding = &g_array_index(gate->failures, Finding, i);
        table_row(table);
        table_text(table, "%s", label_of(finding->name, NULL));
        table_text(table, "%s", finding->message);
    }
}

void add_gates(Document *document, const Review *review) {
    Table *table = document_section(document, NULL);
    table_column(table, COLUMN_TEXT, "Result");
    table_column(table, COLUMN_TEXT, "Gate");
    add_results(table, review->gates);
    add_results(table, review->skipped);
    for (size_t i = 0; i < review->gates->len; i++) {
        if (gate_is_for_each(review->gates->pdata[i])) {
            add_failures(document, review->gates->pdata[i]);
        }
    }
}
