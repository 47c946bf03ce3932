#include "site/generators/plugin.h"
#include "cli/command.h"
#include "config/config_file.h"
#include "system/file.h"
#include "system/process.h"

static bool serve(Invocation *call, GError **error) {
    static const char *const adapters[] = {"mkdocs", "sphinx", "jekyll", "docusaurus", NULL};
    const char *site = call->operands[0] ? call->operands[0] : "";
    const char *argument = *site ? call->operands[1] : NULL;
    bool is_mdbook = strcmp(site, "mdbook") == 0;
    if (strcmp(site, "hugo") == 0) {
        return hugo_write_component(call->project, argument ? argument : "content", error);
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
    g_autoptr(Source) input = source_open("-", error);
    return input && (is_mdbook ? mdbook_preprocess(call->project, input, call->out, error)
                               : adapter_answer(call->project, site, input, call->out, error));
}

/* A generator runs this in the site's directory, such as docs/source. Outside a git checkout, as in
 * an unpacked archive, the usual search for the config looks no higher than that. */
static bool find_config_above(Project *project, GError **error) {
    static const char *const places[] = {"../" CONFIG_NAME, "../../" CONFIG_NAME};
    g_autofree char *git = g_build_path("/", project->root, ".git", NULL);
    if (project->config_path || file_exists(git)) {
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        if (file_is_regular(places[i])) {
            g_clear_pointer(&project->root, g_free);
            return settings_set(project->settings, OPTION_CONFIG, places[i], error) &&
                   project_open(project, error);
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
    return find_config_above(call->project, error) && serve(call, error) ? STATUS_DONE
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
