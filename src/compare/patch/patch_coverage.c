#include "compare/patch/patch_coverage.h"

#include "base/path.h"
#include "compare/diff/directory_row.h"
#include "compare/patch/near_miss.h"
#include "compare/patch/source_kinds.h"
#include "read/selection.h"
#include "system/git.h"
#include "system/walk.h"

typedef struct {
    const Project *project;
    const Report *report;
    char *start; /* the directory that the patch's paths are relative to */
    GHashTable *kinds;
    Selection *selection;
    Detail detail;
} Matching;

static void matching_clear(Matching *matching) {
    g_free(matching->start);
    g_hash_table_unref(matching->kinds);
    selection_free(matching->selection);
    detail_clear(&matching->detail);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Matching, matching_clear)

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
        g_autofree char *path = path_join(top, file->path);
        if (path_below(path, project->root)) {
            return g_steal_pointer(&top);
        }
        all_exist = all_exist && g_file_test(path, G_FILE_TEST_EXISTS);
        namesake = report_find_file(report, file->path) ? file->path : namesake;
    }
    if (all_exist && namesake) {
        messages_say(&project->messages, MESSAGE_WARNING,
                     "%s: the patch is taken to change the file at git's top level, not the one in "
                     "the root; if it was made with --relative, make it without",
                     namesake);
    }
    return g_strdup(all_exist ? top : project->root);
}

/* As a report spells it. */
static char *locate(const Matching *matching, const char *path) {
    g_autofree char *full = path_join(matching->start, path);
    const char *below = path_below(full, matching->project->root);
    return g_strdup(below ? below : full);
}

static char *report_path(const Matching *matching, const PatchFile *file) {
    g_autofree char *written =
        file->path_as_written ? locate(matching, file->path_as_written) : NULL;
    return written && report_find_file(matching->report, written) ? g_steal_pointer(&written)
                                                                  : locate(matching, file->path);
}

static ChangedFile measure(const SourceFile *file, const GArray *added, Detail *detail) {
    ChangedFile changed = {.path = file->path,
                           .missed = g_array_new(false, false, sizeof(LineRange))};
    source_file_detail(file, detail);
    const LineRange *range = (const LineRange *)added->data, *end = range + added->len;
    for (size_t i = 0; i < detail->lines.count; i++) {
        const Line *line = &detail->lines.items[i];
        while (range < end && range->last < line->number) {
            range++;
        }
        if (range < end && range->first <= line->number) {
            changed.lines = count_add(changed.lines, (Count){line->hits > 0, 1});
            if (!line->hits) {
                line_ranges_add(changed.missed, line->number);
            }
        }
    }
    return changed;
}

static bool lacks_lines(const Matching *matching, const SourceFile *file, const char *path) {
    const Report *report = matching->report;
    if (file) {
        return !(file->detailed & METRIC_BIT(METRIC_LINES)) &&
               (file->totals.of[METRIC_LINES].total || !report->totals.of[METRIC_LINES].total);
    }
    /* A report of directories alone does not tell what kind of file it measures. */
    return directory_row_above(report, path) &&
           (!report->file_count || source_kinds_include(matching->kinds, path));
}

static bool add_file(PatchCoverage *coverage, Matching *matching, const PatchFile *patched,
                     GError **error) {
    g_autofree char *path = report_path(matching, patched);
    const SourceFile *file = report_find_file(matching->report, path);
    if (!file && selection_rejects(matching->selection, path)) {
        return true;
    }
    if (lacks_lines(matching, file, path)) {
        return fail_at(error, path, 0,
                       "the patch changes this file, but the coverage data has only a summary of "
                       "it; give an input with lines, such as LCOV or Cobertura");
    }
    if (file) {
        ChangedFile changed = measure(file, patched->added, &matching->detail);
        coverage->lines = count_add(coverage->lines, changed.lines);
        if (changed.lines.total) {
            g_array_append_val(coverage->files, changed);
        } else {
            g_array_unref(changed.missed);
        }
    } else if (!path_is_outside(path) && source_kinds_include(matching->kinds, path)) {
        g_ptr_array_add(coverage->absent, g_steal_pointer(&path));
    }
    return true;
}

static void changed_file_clear(void *file) {
    g_array_unref(((ChangedFile *)file)->missed);
}

static int by_missed(const void *first, const void *second) {
    const ChangedFile *a = first, *b = second;
    uint64_t missed_a = count_missed(a->lines), missed_b = count_missed(b->lines);
    return missed_a != missed_b ? (missed_a > missed_b ? -1 : 1) : strcmp(a->path, b->path);
}

PatchCoverage *patch_coverage_read(Project *project, const Report *report, const char *path,
                                   GError **error) {
    g_autoptr(Source) source = source_open(path, error);
    g_autoptr(Patch) patch = source ? patch_parse(source, error) : NULL;
    if (!patch) {
        return NULL;
    }
    g_auto(Matching) matching = {.project = project,
                                 .report = report,
                                 .start = find_start(project, report, patch),
                                 .kinds = source_kinds_of(report),
                                 .selection = selection_new(project)};
    g_autoptr(PatchCoverage) coverage = g_new0(PatchCoverage, 1);
    coverage->absent = g_ptr_array_new_with_free_func(g_free);
    coverage->files = g_array_new(false, false, sizeof(ChangedFile));
    g_array_set_clear_func(coverage->files, changed_file_clear);
    for (size_t i = 0; i < patch->files->len; i++) {
        if (!add_file(coverage, &matching, patch->files->pdata[i], error)) {
            return NULL;
        }
    }
    g_array_sort(coverage->files, by_missed);
    g_ptr_array_sort(coverage->absent, compare_strings);
    coverage->paths_differ = near_miss_warn(project, report, coverage->absent);
    return g_steal_pointer(&coverage);
}

void patch_coverage_free(PatchCoverage *coverage) {
    if (coverage) {
        g_array_unref(coverage->files);
        g_ptr_array_unref(coverage->absent);
        g_free(coverage);
    }
}
