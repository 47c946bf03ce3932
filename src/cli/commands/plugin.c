#include "site/generators/plugin.h"
#include "base/path.h"
#include "cli/command.h"
#include "config/config_file.h"
#include "read/search/usual.h"
#include "system/file.h"
#include "system/process.h"

#include <stdio.h>

/* A Source would wait to fill its buffer, where the adapter waits for a reply. */
static bool read_line(GString *line) {
    g_string_truncate(line, 0);
    for (int byte; (byte = getchar()) != EOF && byte != '\n';) {
        g_string_append_c(line, (char)byte);
    }
    return line->len;
}

static bool answer_each_line(Adapter *adapter, GError **error) {
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GString) reply = g_string_new(NULL);
    while (read_line(line)) {
        g_autoptr(Source) request = source_from_text("the request", (Text){line->str, line->len});
        if (!adapter_answer(adapter, request, g_string_truncate(reply, 0), error)) {
            return false;
        }
        if (!stream_write(STREAM_OUT, (Text){reply->str, reply->len})) {
            return fail(error, "the adapter no longer listens");
        }
    }
    return true;
}

static bool serve_adapter(Invocation *call, const char *generator, GError **error) {
    unsigned protocol = (unsigned)settings_number(call->project->settings, OPTION_PROTOCOL);
    Adapter adapter = {.project = call->project, .generator = generator, .protocol = protocol};
    g_autoptr(Source) input = protocol == 1 ? source_open("-", error) : NULL;
    bool served = protocol == 1 ? input && adapter_answer(&adapter, input, call->out, error)
                                : answer_each_line(&adapter, error);
    plugin_clear(&adapter.plugin);
    return served;
}

static bool serve(Invocation *call, GError **error) {
    static const char *const adapters[] = {"mkdocs", "sphinx", "jekyll", "docusaurus", NULL};
    const char *site = call->operands[0] ? call->operands[0] : "";
    const char *argument = *site ? call->operands[1] : NULL;
    bool is_mdbook = strcmp(site, "mdbook") == 0;
    if (strcmp(site, "hugo") == 0) {
        return hugo_write_component(call->project, argument, error);
    }
    if (!is_mdbook && !g_strv_contains(adapters, site)) {
        return fail(error, "name a site generator: mkdocs, hugo, jekyll, sphinx, mdbook or "
                           "docusaurus; `covleaf init` sets up its plugin");
    }
    if (is_mdbook && g_strcmp0(argument, "supports") == 0) {
        return true;
    }
    if (stream_is_terminal(STREAM_IN)) {
        return fail(error, "%s runs this command itself; `covleaf init` sets that up", site);
    }
    if (!is_mdbook) {
        return serve_adapter(call, site, error);
    }
    g_autoptr(Source) input = source_open("-", error);
    return input && mdbook_preprocess(call->project, input, call->out, error);
}

static bool holds_data(const char *directory) {
    bool holds = false;
    for (const char *const *usual = usual_places; !holds && *usual; usual++) {
        g_autofree char *path = path_join(directory, *usual);
        holds = file_is_regular(path);
    }
    return holds;
}

static bool reopen(Project *project, OptionId option, const char *value, GError **error) {
    g_clear_pointer(&project->root, g_free);
    return settings_set(project->settings, option, value, error) && project_open(project, error);
}

/* A generator runs this in the site's directory, such as docs/source. Outside a git checkout, as in
 * an unpacked archive, the usual search for the config and the data looks no higher than that. */
static bool find_project_above(Project *project, GError **error) {
    static const char *const places[] = {".", "..", "../.."};
    g_autofree char *git = path_join(project->root, ".git");
    if (project->config_path || file_exists(git)) {
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *config = path_join(places[i], CONFIG_NAME);
        if (file_is_regular(config)) {
            return reopen(project, OPTION_CONFIG, config, error);
        }
    }
    for (size_t i = 0; !settings_has(project->settings, OPTION_ROOT) && i < G_N_ELEMENTS(places);
         i++) {
        g_autofree char *directory = path_join(project->root, places[i]);
        if (holds_data(directory)) {
            return reopen(project, OPTION_ROOT, places[i], error);
        }
    }
    return true;
}

static Status run(Invocation *call, GError **error) {
    /* Jekyll and Docusaurus have no strict mode to take this from, and CI shares their config with
     * writers who have no data. */
    const char *strict = g_getenv("COVLEAF_STRICT");
    if (strict && *strict && strcmp(strict, "0") != 0 &&
        !settings_set(call->project->settings, OPTION_STRICT, "true", error)) {
        return STATUS_ERROR;
    }
    return find_project_above(call->project, error) && serve(call, error) ? STATUS_DONE
                                                                          : STATUS_ERROR;
}

const Command command_plugin = {
    .name = "plugin",
    .id = FOR_PLUGIN,
    .operands = "GENERATOR [CONTENT-DIR]",
    .summary = "serve a site generator's build; only Hugo needs it run by hand",
    .example = "covleaf plugin hugo && hugo",
    .run = run,
};
