#include "cli/comparing.h"

/* One config serves every job, though only some have a patch or a base. So a configured gate that
 * lacks its evidence is left out with a warning, while one that a flag asks for is an error. */
static bool do_without(Project *project, GPtrArray *gates, GateKind kind, const char *cause,
                       GError **error) {
    OptionId id = gate_option(kind);
    const Value *value = settings_values(project->settings, id)->pdata[0];
    g_autoptr(GError) fault = NULL;
    settings_fail(project->settings, id, value, &fault, "%s%s", value->file ? "not checked: " : "",
                  cause);
    gates_drop(gates, kind);
    if (!value->file || !gates->len) {
        return fail(error, "%s", fault->message);
    }
    messages_say(&project->messages, MESSAGE_WARNING, "%s", fault->message);
    return true;
}

static bool load_base(Compared *compared, Project *project, GPtrArray *gates, GError **error) {
    if (!gates_include(gates, GATE_MAX_DROP)) {
        if (base_is_given(project->settings)) {
            messages_say(&project->messages, MESSAGE_WARNING,
                         "no gate uses the base; add --max-drop");
        }
        return true;
    }
    g_autoptr(GError) fault = NULL;
    compared->base = base_load(project, compared->report, &fault);
    if (fault && fault->code == ERROR_NO_DATA && !base_is_given(project->settings)) {
        return do_without(project, gates, GATE_MAX_DROP, fault->message, error);
    }
    return !fault || fail(error, "%s", fault->message);
}

static bool match_patch(const Compared *compared, Project *project, GPtrArray *gates,
                        GError **error) {
    bool gated = gates_include(gates, GATE_MIN_PATCH);
    if (compared->patch && !gated) {
        messages_say(&project->messages, MESSAGE_WARNING,
                     "no gate uses the patch; add --min-patch");
    }
    return compared->patch || !gated ||
           do_without(project, gates, GATE_MIN_PATCH, "there is no patch; name one with --patch",
                      error);
}

static bool judge(Compared *compared, Project *project, GPtrArray *gates, GError **error) {
    if (!gates->len) {
        return fail(error, "there are no gates to check; give one, such as --min lines=80, or add "
                           "`gates:` to covleaf.yml");
    }
    if (!compared_load(compared, project, error) || !match_patch(compared, project, gates, error) ||
        !load_base(compared, project, gates, error)) {
        return false;
    }
    Evidence evidence = {project, compared->report, compared->base ? compared->base->report : NULL,
                         compared->patch};
    for (size_t i = 0; i < gates->len; i++) {
        if (!gate_judge(gates->pdata[i], &evidence, error)) {
            return false;
        }
    }
    return project_check_warnings(project, error);
}

static Status run(Invocation *call, GError **error) {
    g_auto(Compared) compared = {0};
    g_autoptr(GPtrArray) gates = gates_from_settings(call->project->settings, error);
    if (!gates || !judge(&compared, call->project, gates, error)) {
        return STATUS_ERROR;
    }
    if (comparing_wants_json(call)) {
        check_append_json(call->out, gates, compared.patch);
    } else {
        g_autoptr(Sheet) sheet = check_sheet(gates, compared.patch, call->project->precision);
        comparing_print(call, sheet);
    }
    return gates_failed(gates) ? STATUS_UNMET : STATUS_DONE;
}

const Command command_check = {
    .name = "check",
    .id = FOR_CHECK,
    .operands = "[INPUT...]",
    .takes_inputs = true,
    .summary = "fail when coverage is below a minimum or has dropped",
    .example = "covleaf check lcov.info --min lines=80 --min src/core:branches=70\n"
               "covleaf check lcov.info --base main.info --max-drop 0.5",
    .run = run,
};
