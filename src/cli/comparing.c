#include "cli/comparing.h"

#include "read/load.h"

static bool reads_stdin_once(const Settings *settings, GError **error) {
    const OptionId ids[] = {OPTION_INPUTS, OPTION_BASE, OPTION_PATCH};
    bool taken = false;
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        const GPtrArray *values = settings_values(settings, ids[i]);
        bool wanted = false;
        for (size_t j = 0; j < values->len; j++) {
            wanted |= g_str_equal(((const Value *)values->pdata[j])->text, "-");
        }
        if (wanted && taken) {
            return settings_fail(settings, ids[i], NULL, error,
                                 "standard input can be read only once; name a file");
        }
        taken |= wanted;
    }
    return true;
}

bool compared_load(Compared *compared, Project *project, GError **error) {
    if (!reads_stdin_once(project->settings, error)) {
        return false;
    }
    compared->report = load_report(project, NULL, error);
    const char *patch = settings_text(project->settings, OPTION_PATCH);
    if (compared->report && patch) {
        compared->patch = patch_coverage_read(project, compared->report, patch, error);
    }
    return compared->report && (compared->patch || !patch);
}

void compared_clear(Compared *compared) {
    patch_coverage_free(compared->patch);
    base_free(compared->base);
    g_clear_pointer(&compared->report, report_free);
}

static bool wants(const Invocation *call, const char *format) {
    return g_str_equal(settings_text(call->project->settings, OPTION_COMPARE_FORMAT), format);
}

bool comparing_wants_json(const Invocation *call) {
    return wants(call, "json");
}

void comparing_print(Invocation *call, const Sheet *sheet) {
    if (wants(call, "markdown")) {
        int64_t most = settings_number(call->project->settings, OPTION_MAX_SIZE);
        sheet_append_markdown(sheet, (size_t)MIN(most, G_MAXSSIZE), call->out);
    } else {
        sheet_append_terminal(sheet, call->color, call->out);
    }
}
