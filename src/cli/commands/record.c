#include "cli/command.h"
#include "compare/gates/gate.h"
#include "history/recording.h"
#include "read/load.h"

/* The snapshot before this one, which a drop is measured from. */
static bool find_previous(Project *project, const Origin *origin, Snapshot **previous,
                          GError **error) {
    g_autoptr(History) history = history_open(project, NULL, error);
    return history && history_at(history, origin->date, SNAPSHOT_FILTERED, previous, error);
}

/* A gate that cannot be judged is stored as failed: the snapshot is worth more than the gate. */
static bool judge(Project *project, const Report *report, const Origin *origin, GPtrArray *gates,
                  GError **error) {
    g_autoptr(Snapshot) previous = NULL;
    if (gates_include(gates, GATE_MAX_DROP) && !find_previous(project, origin, &previous, error)) {
        return false;
    }
    gates_drop(gates, GATE_MIN_PATCH);
    if (!previous) {
        gates_drop(gates, GATE_MAX_DROP);
    }
    Evidence evidence = {project, report, previous ? previous->report : NULL, NULL};
    for (size_t i = 0; i < gates->len; i++) {
        Gate *gate = gates->pdata[i];
        g_autoptr(GError) fault = NULL;
        if (!gate_judge(gate, &evidence, &fault)) {
            messages_say(&project->messages, MESSAGE_WARNING, "%s", fault->message);
        }
    }
    return project_check_warnings(project, error);
}

static Status run(Invocation *call, GError **error) {
    Project *project = call->project;
    g_auto(Origin) origin = {0};
    g_autoptr(GPtrArray) gates = gates_from_settings(project->settings, error);
    if (!gates || !origin_find(project, &origin, error)) {
        return STATUS_ERROR;
    }
    if (settings_values(project->settings, OPTION_HISTORY)->len > 1) {
        messages_say(&project->messages, MESSAGE_WARNING,
                     "several histories are named, and only the last gets the snapshot; run "
                     "`covleaf record --history DIR` for each");
    }
    if (origin.date > date_now() + SECONDS_PER_DAY) {
        messages_say(&project->messages, MESSAGE_WARNING,
                     "%s is in the future, so this snapshot will pass for the newest until then; "
                     "if that is a slip, delete it",
                     date_day(origin.date).text);
    }
    g_autoptr(Report) report = load_report(project, NULL, error);
    if (!report || !judge(project, report, &origin, gates, error)) {
        return STATUS_ERROR;
    }
    bool added = false;
    g_autoptr(GArray) outcomes = g_array_new(false, false, sizeof(SnapshotGate));
    for (size_t i = 0; i < gates->len; i++) {
        SnapshotGate outcome = gate_outcome(gates->pdata[i]);
        g_array_append_val(outcomes, outcome);
    }
    g_autofree char *path = recording_add(project, report, &origin, outcomes, &added, error);
    if (!path) {
        return STATUS_ERROR;
    }
    if (added) {
        messages_say(&project->messages, MESSAGE_NOTE, "recorded %s of %s for %s, %s%s",
                     count_percent(report->totals.of[report->headline], project->precision).text,
                     metric_label(report->headline, report->totals.unit),
                     date_iso(origin.date).text, origin.commit ? "commit " : "with no commit",
                     origin.commit ? origin.commit : "");
    } else {
        messages_say(&project->messages, MESSAGE_NOTE, "already recorded; nothing was added");
    }
    g_string_append_printf(call->out, "%s\n", path);
    return STATUS_DONE;
}

const Command command_record = {
    .name = "record",
    .id = FOR_RECORD,
    .operands = "[INPUT...]",
    .takes_inputs = true,
    .summary = "add a snapshot to the history",
    .example = "covleaf record lcov.info\n"
               "covleaf record old/index.html --date 2025-03-31",
    .run = run,
};
