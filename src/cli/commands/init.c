#include "site/generators/init.h"
#include "cli/command.h"

static Status run(Invocation *call, GError **error) {
    return init_project(call->project, call->out, error) ? STATUS_DONE : STATUS_ERROR;
}

const Command command_init = {
    .name = "init",
    .id = FOR_INIT,
    .summary = "write covleaf.yml and the plugin for your documentation site",
    .example = "covleaf init\ncovleaf init --site sphinx",
    .run = run,
};
