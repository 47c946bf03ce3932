#include "history/base.h"

#include "history/history.h"
#include "read/load.h"
#include "system/git.h"

bool base_is_given(const Settings *settings) {
    return settings_has(settings, OPTION_BASE) || settings_has(settings, OPTION_BASE_COMMIT);
}

/* Takes a name that only git knows, such as "origin/main", too. */
static bool find_commit(Project *project, History *history, const char *commit, Snapshot **found,
                        GError **error) {
    if (!history_of_commit(history, commit, SNAPSHOT_FILTERED, found, error)) {
        return false;
    }
    Moment date;
    g_autofree char *hash = *found ? NULL : git_commit(project->root, commit, &date);
    return !hash || history_of_commit(history, hash, SNAPSHOT_FILTERED, found, error);
}

static bool load_snapshot(Base *base, Project *project, const char *directory, GError **error) {
    const char *commit = settings_text(project->settings, OPTION_BASE_COMMIT);
    g_autoptr(History) history = history_open(project, directory, error);
    if (!history || (commit && !find_commit(project, history, commit, &base->snapshot, error))) {
        return false;
    }
    bool as_asked = base->snapshot;
    if (!as_asked && !history_newest(history, SNAPSHOT_FILTERED, &base->snapshot, error)) {
        return false;
    }
    if (!base->snapshot) {
        g_set_error(error, COVLEAF_ERROR, ERROR_NO_DATA,
                    "%s: no snapshot to compare with; name a base with --base, or run `covleaf "
                    "record` first",
                    directory);
        return false;
    }
    base->report = g_steal_pointer(&base->snapshot->report);
    base->path = g_strdup(base->snapshot->path);
    g_autofree char *description = base_describe(base);
    if (commit && !as_asked) {
        messages_say(&project->messages, MESSAGE_WARNING,
                     "%s: no snapshot of commit %s; the base is the newest instead", directory,
                     commit);
    }
    messages_say(&project->messages, MESSAGE_NOTE, "the base is %s%s: %s", description,
                 as_asked ? "" : ", the newest snapshot", base->path);
    return true;
}

static bool load(Base *base, Project *project, GError **error) {
    const char *input = settings_text(project->settings, OPTION_BASE);
    g_autofree char *own = input ? NULL : history_directory(project);
    if (own || history_is_in(input)) {
        return load_snapshot(base, project, own ? own : input, error);
    }
    base->path = g_strdup(input);
    base->report = load_report_from(project, input, error);
    return base->report &&
           (!settings_has(project->settings, OPTION_BASE_COMMIT) ||
            settings_fail(project->settings, OPTION_BASE_COMMIT, NULL, error,
                          "%s is not a history directory; leave this flag out", input));
}

static void warn_if_unrelated(Project *project, const Base *base, const Report *current) {
    if (!current->file_count || !base->report->file_count) {
        return;
    }
    const GPtrArray *files = base->report->files;
    for (guint i = 0; i < files->len; i++) {
        if (report_find_file(current, ((const SourceFile *)files->pdata[i])->path)) {
            return;
        }
    }
    messages_say(&project->messages, MESSAGE_WARNING,
                 "%s: the base shares no file with the data, and has paths like %s; if it is of "
                 "another checkout, give what `covleaf summary --format json` prints there",
                 base->path, ((const SourceFile *)files->pdata[0])->path);
}

Base *base_load(Project *project, const Report *current, GError **error) {
    g_autoptr(Base) base = g_new0(Base, 1);
    if (!load(base, project, error)) {
        return NULL;
    }
    warn_if_unrelated(project, base, current);
    return g_steal_pointer(&base);
}

void base_free(Base *base) {
    if (base) {
        g_clear_pointer(&base->report, report_free);
        snapshot_free(base->snapshot);
        g_free(base->path);
        g_free(base);
    }
}

char *base_describe(const Base *base) {
    const Snapshot *snapshot = base->snapshot;
    if (!snapshot) {
        return g_strdup(base->path);
    }
    if (!snapshot->commit) {
        return g_strdup(date_iso(snapshot->date).text);
    }
    g_autofree char *commit = commit_shortened(snapshot->commit);
    return g_strdup_printf("commit %s of %s", commit, date_day(snapshot->date).text);
}
