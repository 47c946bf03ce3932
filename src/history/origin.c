#include "history/recording.h"

#include "system/git.h"

static bool is_checked_out(const char *root, const char *hash) {
    Moment date;
    g_autofree char *head = git_commit(root, "HEAD", &date);
    return g_strcmp0(head, hash) == 0;
}

bool origin_find(const Project *project, Origin *origin, GError **error) {
    const Settings *settings = project->settings;
    const char *date = settings_text(settings, OPTION_DATE);
    const char *commit = settings_text(settings, OPTION_COMMIT);
    const char *title = settings_text(settings, OPTION_TITLE);
    bool whole_day = false;
    if (date && !date_parse(date, &origin->date, &whole_day)) {
        return settings_fail(settings, OPTION_DATE, NULL, error,
                             "\"%s\" is not a date; " DATE_ADVICE, date);
    }
    if (commit && !*commit) {
        return settings_fail(settings, OPTION_COMMIT, NULL, error, "it is empty; name a commit");
    }
    Moment committed = date_now();
    g_autofree char *hash = git_commit(project->root, commit ? commit : "HEAD", &committed);
    /* Data from before HEAD was made, as in a backfill, cannot be of HEAD. */
    if (date && !commit && committed > origin->date + (whole_day ? SECONDS_PER_DAY - 1 : 0)) {
        g_clear_pointer(&hash, g_free);
    }
    origin->date = date ? origin->date : committed;
    origin->commit = g_strdup(hash ? hash : commit);
    origin->branch = g_strdup(settings_text(settings, OPTION_BRANCH));
    if (!origin->branch && hash && (!commit || is_checked_out(project->root, hash))) {
        origin->branch = git_branch(project->root);
    }
    origin->project = title ? g_strdup(title) : g_filename_display_basename(project->root);
    return true;
}

void origin_clear(Origin *origin) {
    g_free(origin->project);
    g_free(origin->branch);
    g_free(origin->commit);
}
