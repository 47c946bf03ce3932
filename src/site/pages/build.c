#include "site/pages/build.h"

#include "base/parallel.h"
#include "export/summary_json.h"
#include "site/pages/html_site.h"
#include "site/pages/page.h"

#define PROGRESS_TASK "rendering pages"

typedef struct {
    Rendering *rendering;
    Messages *messages;
    GError **errors; /* by page */
    atomic_bool failed;
} Work;

static void add_summary(const Rendering *rendering) {
    g_autoptr(GString) json = g_string_new(NULL);
    summary_json_append(json, rendering->plan->report, NULL);
    output_add_text(rendering->output, SUMMARY_PATH, (Text){json->str, json->len});
}

/* The summary is task 0, since it is the longest; page N is task N + 1. */
static void run_task(size_t task, unsigned worker, void *user) {
    Work *work = user;
    const GPtrArray *pages = work->rendering->plan->pages;
    if (!task) {
        add_summary(work->rendering);
        return;
    }
    size_t index = task - 1;
    if (!work->failed && !page_render(work->rendering, pages->pdata[index], &work->errors[index])) {
        work->failed = true;
    }
    if (worker == 0) {
        messages_progress(work->messages, PROGRESS_TASK, index, pages->len);
    }
}

static bool render_pages(Project *project, Rendering *rendering, GError **error) {
    size_t count = rendering->plan->pages->len;
    g_autofree GError **errors = g_new0(GError *, count);
    Work work = {.rendering = rendering, .messages = &project->messages, .errors = errors};
    parallel_for(count + 1, project->jobs, run_task, &work);
    messages_progress(&project->messages, PROGRESS_TASK, count, count);
    bool rendered = true;
    for (size_t i = 0; i < count; i++) {
        if (errors[i]) {
            g_propagate_error(rendered ? error : NULL, errors[i]);
            rendered = false;
        }
    }
    return rendered;
}

bool site_render(Project *project, const Plan *plan, Output *output, GError **error) {
    g_auto(Rendering) rendering = {0};
    if (!rendering_open(&rendering, project, plan, output, error) ||
        !render_pages(project, &rendering, error)) {
        return false;
    }
    for (const SiteFile *file = plan->site->extra_files; file->path; file++) {
        output_add_text(output, file->path, text_of(file->content));
    }
    size_t stale = rendering.stale_sources;
    if (stale) {
        messages_say(&project->messages, MESSAGE_NOTE,
                     "%zu source %s changed since coverage was measured; run the tests again to "
                     "see annotated source",
                     stale, stale == 1 ? "file has" : "files have");
    }
    return !plan->site->is_html || html_site_add_style(&rendering, error);
}

const char *site_directory(const Project *project, GError **error) {
    const char *directory = settings_text(project->settings, OPTION_OUT);
    if (!directory || !*directory || strcmp(directory, "-") == 0) {
        error_set(error, NULL, 0,
                  "no output directory; give one with --out, as in --out docs/coverage, or with "
                  "`out:` in covleaf.yml");
        return NULL;
    }
    return directory;
}

static void append_paths(GPtrArray *out, const char *directory, const GPtrArray *paths) {
    for (unsigned i = 0; out && i < paths->len; i++) {
        g_ptr_array_add(out, g_build_filename(directory, paths->pdata[i], NULL));
    }
}

static void say_where(Project *project, const Plan *plan, const char *directory,
                      const OutputChanges *changes) {
    g_autofree char *overview = g_build_filename(directory, plan_find(plan, NULL)->page.path, NULL);
    g_autoptr(GString) what = g_string_new(NULL);
    unsigned written = changes->written->len;
    if (written) {
        g_string_printf(what, "%u %s written", written, written == 1 ? "file" : "files");
    }
    if (changes->removed->len) {
        g_string_append_printf(what, "%s%u removed", written ? ", " : "", changes->removed->len);
    }
    messages_say(&project->messages, MESSAGE_NOTE, "%u pages, %s; start at %s", plan->pages->len,
                 what->len ? what->str : "nothing changed", overview);
    if (plan->site->advice) {
        messages_say(&project->messages, MESSAGE_NOTE, "%s", plan->site->advice);
    }
}

bool site_build(Project *project, const Report *report, GPtrArray *changed, GError **error) {
    const char *directory = site_directory(project, error);
    if (!directory) {
        return false;
    }
    const SiteProfile *site = site_profile(settings_text(project->settings, OPTION_SITE));
    g_autoptr(Plan) plan = plan_new(project, report, site);
    g_autoptr(Output) output = output_new(directory, project->jobs);
    if (!site_render(project, plan, output, error) || !project_check_warnings(project, error)) {
        return false;
    }
    bool only_checks = settings_flag(project->settings, OPTION_CHECK);
    const OutputChanges *changes =
        only_checks ? output_compare(output, error) : output_commit(output, error);
    if (!changes) {
        return false;
    }
    append_paths(changed, directory, changes->written);
    append_paths(changed, directory, changes->removed);
    if (!only_checks) {
        say_where(project, plan, directory, changes);
    }
    return true;
}
