#include "cli/command.h"
#include "export/cobertura.h"
#include "export/lcov.h"
#include "read/load.h"
#include "system/write.h"

typedef bool (*Exporter)(GString *out, const Report *report, Messages *messages, GError **error);

static Exporter choose_exporter(const char *path, GError **error) {
    g_autofree char *name = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(name, ".xml")) {
        return cobertura_append;
    }
    if (g_str_has_suffix(name, ".info") || g_str_has_suffix(name, ".lcov") ||
        strcmp(name, "-") == 0) {
        return lcov_append;
    }
    error_set(error, path, 0,
              "the name must end in .info or .lcov for LCOV, or .xml for Cobertura");
    return NULL;
}

static Status run(Invocation *call, GError **error) {
    Project *project = call->project;
    const char *path = settings_text(project->settings, OPTION_OUT_FILE);
    if (!path) {
        error_set(error, NULL, 0, "say what to write: --out FILE.info, --out FILE.xml or --out -");
        return STATUS_ERROR;
    }
    Exporter append = choose_exporter(path, error);
    g_autoptr(Report) report = append ? load_report(project, NULL, error) : NULL;
    if (report && report->damage) {
        error_set(error, NULL, 0,
                  "nothing was written, since a merged file would hide the damage: %s",
                  report->damage);
        return STATUS_ERROR;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    bool done = report && append(text, report, &project->messages, error) &&
                project_check_warnings(project, error) &&
                file_write(path, (Text){text->str, text->len}, error);
    return done ? STATUS_DONE : STATUS_ERROR;
}

const Command command_merge = {
    .name = "merge",
    .id = FOR_MERGE,
    .operands = "[INPUT...]",
    .takes_inputs = true,
    .summary = "merge coverage into one LCOV or Cobertura file",
    .example = "covleaf merge 'shards/*.info' --out lcov.info\n"
               "covleaf merge coverage.out web/coverage --out cobertura.xml",
    .run = run,
};
