#include "cli/command.h"
#include "export/csv.h"
#include "export/summary_json.h"
#include "read/load.h"
#include "views/tables/summary_table.h"

enum {
    SCREENFUL = 60
};

static GPtrArray *modules_to_list(const Settings *settings, const Report *report) {
    if (settings_has(settings, OPTION_DEPTH)) {
        return report_levels(report, (size_t)settings_number(settings, OPTION_DEPTH));
    }
    return settings_flag(settings, OPTION_FILES) ? report_levels(report, SIZE_MAX)
                                                 : report_outline(report, SCREENFUL);
}

static Status run(Invocation *call, GError **error) {
    const Settings *settings = call->project->settings;
    g_autoptr(Report) report = load_report(call->project, NULL, error);
    if (!report) {
        return STATUS_ERROR;
    }
    g_autoptr(GPtrArray) modules = modules_to_list(settings, report);
    SummaryLook look = {modules, settings_flag(settings, OPTION_FILES), call->project->precision,
                        call->color};
    const char *format = settings_text(settings, OPTION_SUMMARY_FORMAT);
    if (strcmp(format, "json") == 0) {
        summary_json_append(call->out, report, NULL);
    } else if (strcmp(format, "csv") == 0) {
        csv_append_summary(call->out, report, look.with_files, look.precision);
    } else if (strcmp(format, "markdown") == 0) {
        summary_append_markdown(call->out, report, &look);
    } else {
        summary_append_table(call->out, report, &look);
    }
    return STATUS_DONE;
}

const Command command_summary = {
    .name = "summary",
    .id = FOR_SUMMARY,
    .operands = "[INPUT...]",
    .takes_inputs = true,
    .summary = "print coverage by module",
    .example = "covleaf summary coverage/lcov.info\n"
               "covleaf summary 'shards/*.xml' --exclude tests/ --format markdown",
    .run = run,
};
