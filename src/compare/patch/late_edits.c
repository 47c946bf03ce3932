#include "compare/patch/late_edits.h"

#include "base/path.h"
#include "system/file.h"

enum {
    LEEWAY_SECONDS = 5, /* for coarse clocks, and for scripts that write both */
    MOST_SAMPLED = 50,
};

static Moment saved_at(const Project *project, const char *path) {
    g_autofree char *full = path_join(project->root, path);
    return file_status(full).modified;
}

/* In a checkout that was made after the data, every file is newer, and none was edited. */
static bool checkout_is_older(const Project *project, const Report *report) {
    for (guint i = 0; i < MIN(report->files->len, MOST_SAMPLED); i++) {
        Moment saved = saved_at(project, ((const SourceFile *)report->files->pdata[i])->path);
        if (saved && saved <= report->written_at) {
            return true;
        }
    }
    return false;
}

void late_edits_warn(Project *project, const Report *report, const Patch *patch) {
    /* A CI job may update an old checkout after an earlier job has written the data. */
    if (g_getenv("CI") || !checkout_is_older(project, report)) {
        return;
    }
    for (guint i = 0; i < patch->files->len; i++) {
        const PatchFile *file = patch->files->pdata[i];
        if (file->path && file->added->len && report_find_file(report, file->path) &&
            saved_at(project, file->path) > report->written_at + LEEWAY_SECONDS) {
            messages_say(&project->messages, MESSAGE_WARNING,
                         "%s: it was saved after the coverage data was written, so untested "
                         "changes may go unseen; run the tests again",
                         file->path);
            return;
        }
    }
}
