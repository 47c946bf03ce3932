#include "views/review/diff.h"

#include "base/wording.h"
#include "views/review/patch_sheet.h"

static void add_failures(Sheet *sheet, const Gate *gate) {
    sheet_table(sheet, gate->message);
    sheet_column(sheet, COLUMN_NAME, gate->kind == GATE_MIN_FILE ? "File" : "Module");
    sheet_column(sheet, COLUMN_TEXT, "Finding");
    for (size_t i = 0; i < gate->failures->len; i++) {
        const Finding *finding = &g_array_index(gate->failures, Finding, i);
        sheet_row(sheet, 0);
        sheet_cell(sheet, TINT_PLAIN, "%s", finding->name);
        sheet_cell(sheet, TINT_PLAIN, "%s", finding->message);
    }
}

Sheet *check_sheet(const GPtrArray *gates, const PatchCoverage *patch, int precision) {
    size_t failed = gates_failed(gates);
    g_autofree char *noun = wording_noun("gates", gates->len);
    g_autofree char *title =
        g_strdup_printf("%zu of %u coverage %s %s", failed ? failed : gates->len, gates->len, noun,
                        failed ? "failed" : "passed");
    Sheet *sheet = sheet_new(title);
    sheet_table(sheet, NULL);
    sheet_column(sheet, COLUMN_TEXT, "Result");
    sheet_column(sheet, COLUMN_TEXT, "Gate");
    for (size_t i = 0; i < gates->len; i++) {
        const Gate *gate = gates->pdata[i];
        sheet_row(sheet, gate->passed);
        sheet_cell(sheet, gate->passed ? TINT_GREEN : TINT_RED, gate->passed ? "pass" : "FAIL");
        sheet_cell(sheet, TINT_PLAIN, "%s", gate->message);
    }
    for (size_t i = 0; i < gates->len; i++) {
        if (gate_is_for_each(gates->pdata[i])) {
            add_failures(sheet, gates->pdata[i]);
        }
    }
    if (patch) {
        patch_sheet_add(sheet, patch, precision);
    }
    return sheet;
}
