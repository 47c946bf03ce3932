#include "cli/command.h"
#include "history/branch/sync.h"

static bool perform(Project *project, const char *action, GError **error) {
    if (g_str_equal(action, "fetch")) {
        return history_fetch(project, error);
    }
    if (g_str_equal(action, "push")) {
        return history_push(project, error);
    }
    return fail(error, "say `covleaf history fetch` or `covleaf history push`");
}

static Status run(Invocation *call, GError **error) {
    const char *action = call->operands[0] && !call->operands[1] ? call->operands[0] : "";
    return perform(call->project, action, error) ? STATUS_DONE : STATUS_ERROR;
}

const Command command_history = {
    .name = "history",
    .id = FOR_HISTORY,
    .operands = "fetch|push",
    .summary = "keep the history on a branch of git's remote",
    .example = "covleaf history fetch && covleaf record lcov.info && covleaf history push\n"
               "covleaf history fetch --target main",
    .run = run,
};
