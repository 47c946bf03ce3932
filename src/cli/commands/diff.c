#include "cli/comparing.h"

static bool load(Compared *compared, Project *project, GError **error) {
    if (!compared_load(compared, project, error)) {
        return false;
    }
    if (base_is_given(project->settings) || !compared->patch) {
        compared->base = base_load(project, compared->report, error);
        return compared->base;
    }
    return true;
}

static Status run(Invocation *call, GError **error) {
    g_auto(Compared) compared = {0};
    if (!load(&compared, call->project, error) || !project_check_warnings(call->project, error)) {
        return STATUS_ERROR;
    }
    g_autoptr(Comparison) comparison =
        compared.base ? comparison_new(compared.base->report, compared.report) : NULL;
    Diff diff = {compared.base, comparison, compared.patch, call->project->precision};
    if (comparing_wants_json(call)) {
        diff_append_json(call->out, &diff);
    } else {
        g_autoptr(Sheet) sheet = diff_sheet(&diff);
        comparing_print(call, sheet);
    }
    return STATUS_DONE;
}

const Command command_diff = {
    .name = "diff",
    .id = FOR_DIFF,
    .operands = "[INPUT...]",
    .takes_inputs = true,
    .summary = "compare with a base, and measure the lines that a patch changes",
    .example = "covleaf diff lcov.info --base main.info\n"
               "git diff origin/main...HEAD | covleaf diff lcov.info --patch - --format markdown",
    .run = run,
};
