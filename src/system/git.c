#include "system/git.h"

#include <glib.h>
#include <string.h>

char *git_ask(const char *directory, const char *const *argv) {
    g_autofree char *output = NULL;
    int status = 0;
    if (!g_spawn_sync(directory, (char **)argv, NULL,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &output, NULL,
                      &status, NULL) ||
        status != 0 || !*output) {
        return NULL;
    }
    return g_strndup(output, strlen(output) - 1);
}

char *git_commit(const char *directory, const char *revision, Moment *date) {
    g_autofree char *commit = g_strconcat(revision, "^{commit}", NULL);
    const char *argv[] = {
        "git",  "log", "-1", "--no-show-signature", "--format=%H %cI", "--end-of-options",
        commit, "--",  NULL};
    g_autofree char *answer = git_ask(directory, argv);
    const char *space = answer ? strchr(answer, ' ') : NULL;
    return space && date_parse(space + 1, date, NULL) ? g_strndup(answer, space - answer) : NULL;
}

char *git_branch(const char *directory) {
    return git_ask(directory,
                   (const char *[]){"git", "symbolic-ref", "--quiet", "--short", "HEAD", NULL});
}

char *git_top_level(const char *directory) {
    return git_ask(directory, (const char *[]){"git", "rev-parse", "--show-toplevel", NULL});
}
