#include "mail/highlights.h"

enum {
    MOST_MOVERS = 3,
    LOW_PERCENT = 75, /* where lcov's lowest band ends */
};

/* Of equals, the first offered stays ahead. */
static void offer(Highlights *list, size_t most, Highlight highlight) {
    size_t place = list->count;
    while (place > 0 && list->top[place - 1].weight < highlight.weight) {
        place--;
    }
    if (list->count < most) {
        list->count++;
    } else {
        list->more++;
    }
    if (place < most) {
        memmove(&list->top[place + 1], &list->top[place],
                (list->count - place - 1) * sizeof highlight);
        list->top[place] = highlight;
    }
}

static void offer_movers(Highlights *list, const ProjectNews *project, int direction,
                         int precision) {
    const GArray *modules = project->comparison->modules;
    Metric metric = project->latest->headline;
    for (size_t i = 0; i < modules->len; i++) {
        const Change *change = &g_array_index(modules, Change, i);
        Highlight mover = {project, change->name,
                           .weight = change_points(change, metric) * direction};
        change_counts(change, metric, &mover.before, &mover.after);
        bool repeats_total = mover.after.total == project->latest->totals.of[metric].total &&
                             mover.before.total == project->base->totals.of[metric].total;
        if (!change->repeats_child && !repeats_total &&
            count_direction(mover.before, mover.after, precision) == direction) {
            offer(list, MOST_MOVERS, mover);
        }
    }
}

static void offer_file(Highlights *list, const ProjectNews *project, const char *path,
                       Count count) {
    if (count_missed(count)) {
        offer(list, MOST_HIGHLIGHTS,
              (Highlight){project, path, .after = count, .weight = (double)count_missed(count)});
    }
}

static void offer_new_files(Highlights *list, const ProjectNews *project) {
    const GArray *files = project->comparison->new_files;
    for (size_t i = 0; i < files->len; i++) {
        const Change *file = &g_array_index(files, Change, i);
        Count count = file->after.of[project->latest->headline];
        if (count_compare(count, (Count){LOW_PERCENT, 100}) < 0) {
            offer_file(list, project, file->name, count);
        }
    }
}

static void offer_all_files(Highlights *list, const ProjectNews *project) {
    const GPtrArray *files = project->latest->report->files;
    for (size_t i = 0; i < files->len; i++) {
        const SourceFile *file = files->pdata[i];
        offer_file(list, project, file->path, file->totals.of[project->latest->headline]);
    }
}

Highlights highlights_pick(const News *news, HighlightKind kind, int precision) {
    Highlights list = {0};
    for (size_t i = 0; i < news->projects->len; i++) {
        const ProjectNews *project = news->projects->pdata[i];
        if (kind == HIGHLIGHT_TEST_NEXT) {
            /* Beside other projects' current figures, old ones would pass for current too. */
            if (project->kind < NEWS_STALE || news->projects->len == 1) {
                offer_all_files(&list, project);
            }
        } else if (project->comparison && kind == HIGHLIGHT_NEW_FILES) {
            offer_new_files(&list, project);
        } else if (project->comparison) {
            offer_movers(&list, project, kind == HIGHLIGHT_RISERS ? 1 : -1, precision);
        }
    }
    return list;
}
