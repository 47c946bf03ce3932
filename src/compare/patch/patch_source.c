#include "compare/patch/patch_source.h"

#include "base/path.h"
#include "compare/patch/statements.h"
#include "system/file.h"
#include "system/git.h"

/* git writes paths from its top level, which may be above the root, unless given --relative. */
static char *find_start(Project *project, const Report *report, const Patch *patch) {
    g_autofree char *top = git_top_level(project->root);
    if (!top || g_str_equal(top, project->root)) {
        return g_strdup(project->root);
    }
    bool all_exist = true;
    const char *namesake = NULL;
    for (size_t i = 0; i < patch->files->len; i++) {
        const PatchFile *file = patch->files->pdata[i];
        const char *named = file->path ? file->path : file->old_path;
        g_autofree char *path = named ? path_join(top, named) : NULL;
        if (path && path_below(path, project->root)) {
            return g_steal_pointer(&top);
        }
        if (file->path) {
            all_exist = all_exist && file_exists(path);
            namesake = report_find_file(report, file->path) ? file->path : namesake;
        }
    }
    if (all_exist && namesake) {
        messages_say(&project->messages, MESSAGE_WARNING,
                     "%s: the patch is taken to change the file at git's top level, not the one in "
                     "the root; if it was made with --relative, make it without",
                     namesake);
    }
    return g_strdup(all_exist ? top : project->root);
}

static void locate(char **path, const char *start, const char *root) {
    g_autofree char *written = *path;
    g_autofree char *full = written ? path_join(start, written) : NULL;
    const char *below = full ? path_below(full, root) : NULL;
    *path = g_strdup(below ? below : full);
}

static void locate_files(Patch *patch, const char *start, const char *root, const Report *report) {
    for (size_t i = 0; i < patch->files->len; i++) {
        PatchFile *file = patch->files->pdata[i];
        locate(&file->path, start, root);
        locate(&file->old_path, start, root);
        locate(&file->path_as_written, start, root);
        if (file->path_as_written && report_find_file(report, file->path_as_written)) {
            g_free(file->path);
            file->path = g_strdup(file->path_as_written);
            if (file->old_path) {
                g_free(file->old_path);
                file->old_path = g_strdup(file->path);
            }
        }
    }
}

Patch *patch_from_file(Project *project, const Report *report, const char *path, GError **error) {
    g_autoptr(Source) source = source_open(path, error);
    Patch *patch = source ? patch_parse(source, error) : NULL;
    if (patch) {
        g_autofree char *start = find_start(project, report, patch);
        locate_files(patch, start, project->root, report);
    }
    return patch;
}

/* A file that is measured but not yet added to git is new in every line. */
static bool add_untracked(Patch *patch, const char *root, const Report *report, GError **error) {
    g_autoptr(GString) names = g_string_new(NULL);
    if (!git_run((Process){.argv = GIT("ls-files", "-z", "--others", "--exclude-standard"),
                           .directory = root,
                           .output = names},
                 error)) {
        return false;
    }
    for (const char *name = names->str; name < names->str + names->len; name += strlen(name) + 1) {
        g_autoptr(Statements) source =
            report_find_file(report, name) ? statements_read(root, name) : NULL;
        if (source && statements_line_count(source)) {
            PatchFile *file = patch_add_file(patch);
            file->path = g_strdup(name);
            g_array_append_vals(file->added, &(LineRange){1, statements_line_count(source)}, 1);
        }
    }
    return true;
}

Patch *patch_from_git(Project *project, const Report *report, const char *hash, GError **error) {
    /* Each flag overrides a setting of the user's that would change the lines or the paths. A file
     * that could hold a line past our limit is taken for binary. */
    const char *const *argv =
        GIT("-c", "core.bigFileThreshold=8m", "diff", "--no-color", "--no-ext-diff",
            "--no-textconv", "--no-relative", "--unified=0", "--find-renames", "-l20000",
            "--diff-algorithm=myers", "--ignore-submodules", "--ignore-cr-at-eol",
            "--src-prefix=a/", "--dst-prefix=b/", hash, "--");
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *top = git_top_level(project->root);
    if (!git_run((Process){.argv = argv, .directory = project->root, .output = text}, error)) {
        return NULL;
    }
    /* git looks for NULs only at a file's start. */
    for (char *nul = text->str; (nul = memchr(nul, 0, text->str + text->len - nul));) {
        *nul = ' ';
    }
    g_autoptr(Source) source = source_from_text("git diff", (Text){text->str, text->len});
    g_autoptr(Patch) patch = text->len ? patch_parse(source, error) : patch_new();
    if (!patch) {
        return NULL;
    }
    locate_files(patch, top ? top : project->root, project->root, report);
    return add_untracked(patch, project->root, report, error) ? g_steal_pointer(&patch) : NULL;
}
