#include "cli/command.h"
#include "history/branch/sync.h"

static Status run(Invocation *call, GError **error) {
    const char *action = call->operands[0] && !call->operands[1] ? call->operands[0] : "";
    bool fetches = g_str_equal(action, "fetch");
    if (!fetches && !g_str_equal(action, "push")) {
        error_set(error, NULL, 0, "say `covleaf history fetch` or `covleaf history push`");
        return STATUS_ERROR;
    }
    return (fetches ? history_fetch : history_push)(call->project, error) ? STATUS_DONE
                                                                          : STATUS_ERROR;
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
