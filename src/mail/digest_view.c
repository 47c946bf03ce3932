#include "mail/digest_view.h"

#include "history/commit.h"
#include "mail/highlights.h"
#include "views/causes/cause_table.h"

#include <inttypes.h>

/* Every list and every name is bounded, which keeps the HTML below the size where Gmail clips. */
enum {
    LONGEST_NAME = 80,
    LONGEST_SENTENCE = 240,
    MOST_GATES = 5,
    MOST_SPARKLINES = 20,
};

typedef struct {
    const News *news;
    Pictures *pictures;
    int precision;
    size_t most_projects;
} Context;

static const char *const kind_keys[NEWS_KIND_COUNT] = {"rose",  "fell",  "unchanged",
                                                       "first", "stale", "empty"};

/* Cuts the middle out, since both ends of a path tell. The caller frees it. */
static char *shorten(const char *text, long most) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_strstrip(g_strdelimit(valid, "\t\r\n", ' '));
    long length = g_utf8_strlen(valid, -1);
    if (length <= most) {
        return g_steal_pointer(&valid);
    }
    g_autofree char *head = g_utf8_substring(valid, 0, most / 3);
    return g_strconcat(head, "…", g_utf8_offset_to_pointer(valid, length - most * 2 / 3), NULL);
}

static void add_short(void (*add)(View *, const char *, const char *), View *view, const char *key,
                      const char *text, long most) {
    g_autofree char *shown = shorten(text, most);
    add(view, key, shown);
}

static void add_picture(View *view, const char *key, const Picture *picture) {
    if (picture) {
        View *image = view_object(view, key);
        view_url(image, "url", picture->url);
        view_text(image, "alt", picture->alt);
    } else {
        view_flag(view, key, false);
    }
}

static void add_direction(View *view, int64_t direction) {
    view_text(view, "arrow", direction > 0 ? "▲" : direction < 0 ? "▼" : "");
    view_flag(view, "rose", direction > 0);
    view_flag(view, "fell", direction < 0);
}

static void add_figures(const Context *context, View *view, Count before, Count after) {
    bool compares = before.total && after.total;
    int direction = news_direction(before, after, context->precision);
    view_text(view, "percent", count_percent(after, context->precision).text);
    view_number(view, "hit", after.hit);
    view_number(view, "total", after.total);
    view_number(view, "missed", count_missed(after));
    view_text(view, "before", compares ? count_percent(before, context->precision).text : "");
    view_text(view, "change", compares ? count_change(before, after, context->precision).text : "");
    add_direction(view, direction);
}

static void add_effect(View *view, const Causes *causes, int64_t shown) {
    view_text(view, "effect", points_figure(shown, causes->precision).text);
    add_direction(view, shown);
}

static void add_cause(View *view, const Causes *causes, const Cause *cause) {
    g_autofree char *phrase = cause_phrase(causes, cause);
    add_short(view_code, view, "name", label_of(cause->name, NULL), LONGEST_NAME);
    view_text(view, "what", phrase);
    add_effect(view, causes, cause->shown);
}

static void add_causes(View *view, const Causes *causes) {
    View *list = view_list(view, "causes");
    for (size_t i = 0; i < causes->rows->len; i++) {
        add_cause(view_object(list, NULL), causes, &g_array_index(causes->rows, Cause, i));
    }
    if (causes->more) {
        View *rest = view_object(view, "more_causes");
        view_number(rest, "count", causes->more);
        add_effect(rest, causes, causes->more_shown);
    }
    if (causes->main) {
        View *main = view_object(view, "cause");
        add_cause(main, causes, causes->main);
        view_flag(main, "alone", causes->rows->len == 1 && !causes->more);
        view_flag(main, "most", causes->main_is_most);
    }
}

static void add_metric(const Context *context, View *view, const ProjectNews *project,
                       Metric metric) {
    const Totals *totals = &project->latest->totals;
    Count before = {0};
    Count after = totals->of[metric];
    if (project->comparison) {
        change_counts(&project->comparison->total, metric, &before, &after);
    }
    view_text(view, "metric", metric_label(metric, totals->unit));
    view_text(view, "heading", metric_heading(metric, totals->unit));
    add_figures(context, view, before, after);
}

static void add_metrics(const Context *context, View *view, const ProjectNews *project,
                        Pictures *pictures) {
    const Snapshot *latest = project->latest;
    View *metrics = view_list(view, "metrics");
    View *badges = view_list(view, "badges");
    Metric measured[METRIC_COUNT];
    size_t count = table_metrics(latest->report, &latest->totals, measured);
    for (size_t i = 0; i < count; i++) {
        add_metric(context, view_object(metrics, NULL), project, measured[i]);
        if (pictures) {
            add_picture(badges, NULL, pictures_add_badge(pictures, &latest->totals, measured[i]));
        }
    }
}

static View *add_project(const Context *context, View *list, const ProjectNews *project) {
    View *view = view_object(list, NULL);
    add_short(view_text, view, "project", project->name, LONGEST_NAME);
    for (NewsKind kind = 0; kind < NEWS_KIND_COUNT; kind++) {
        view_flag(view, kind_keys[kind], kind == project->kind);
    }
    const Snapshot *latest = project->latest;
    if (!latest) {
        return view;
    }
    g_autofree char *commit = commit_shortened(latest->commit);
    add_short(view_code, view, "commit", commit, LONGEST_NAME);
    add_short(view_code, view, "branch", latest->branch, LONGEST_NAME);
    view_text(view, "date", date_day(latest->date).text);
    view_text(view, "base_date", project->base ? date_day(project->base->date).text : "");
    add_metric(context, view, project, latest->headline);
    if (project->causes) {
        add_causes(view, project->causes);
    }

    size_t projects = context->news->projects->len;
    Pictures *alone = projects == 1 ? context->pictures : NULL;
    Pictures *in_row = projects > 1 && projects <= MOST_SPARKLINES ? context->pictures : NULL;
    add_metrics(context, view, project, alone);
    add_picture(view, "chart", alone ? pictures_add_chart(alone, project) : NULL);
    add_picture(view, "sparkline", in_row ? pictures_add_sparkline(in_row, project) : NULL);
    return view;
}

static void add_projects(const Context *context, View *root) {
    const GPtrArray *projects = context->news->projects;
    View *list = view_list(root, "projects");
    View *listed = view_list(root, "listed_projects");
    g_autoptr(GHashTable) chosen = news_choose_projects(context->news, context->most_projects);
    view_number(root, "more_projects", projects->len - g_hash_table_size(chosen));
    size_t counts[NEWS_KIND_COUNT] = {0};
    for (size_t i = 0; i < projects->len; i++) {
        const ProjectNews *project = projects->pdata[i];
        View *view = add_project(context, list, project);
        counts[project->kind]++;
        if (g_hash_table_contains(chosen, project)) {
            view_share(listed, NULL, view);
        }
        if (projects->len == 1) {
            view_inherit(root, view);
        }
    }
    view_flag(root, "several", projects->len > 1);
    View *tally = view_list(root, "tally");
    for (NewsKind kind = 0; kind < NEWS_KIND_COUNT; kind++) {
        if (counts[kind]) {
            View *entry = view_object(tally, NULL);
            view_number(entry, "count", counts[kind]);
            view_flag(entry, kind_keys[kind], true);
        }
    }
}

static void add_highlights(const Context *context, View *root, HighlightKind kind, const char *key,
                           const char *more_key) {
    Highlights highlights = highlights_pick(context->news, kind, context->precision);
    View *list = view_list(root, key);
    view_number(root, more_key, highlights.more);
    for (size_t i = 0; i < highlights.count; i++) {
        const Highlight *highlight = &highlights.top[i];
        View *row = view_object(list, NULL);
        add_short(view_text, row, "project", highlight->project->name, LONGEST_NAME);
        add_short(view_code, row, "name", label_of(highlight->name, NULL), LONGEST_NAME);
        add_figures(context, row, highlight->before, highlight->after);
    }
}

static void add_failing_gates(const Context *context, View *root) {
    View *list = view_list(root, "gates");
    size_t failing = 0;
    for (size_t i = 0; i < context->news->projects->len; i++) {
        const ProjectNews *project = context->news->projects->pdata[i];
        for (size_t j = 0; project->latest && j < project->latest->gates->len; j++) {
            const SnapshotGate *gate = &g_array_index(project->latest->gates, SnapshotGate, j);
            if (!gate->passed && failing++ < MOST_GATES) {
                View *row = view_object(list, NULL);
                add_short(view_text, row, "project", project->name, LONGEST_NAME);
                add_short(view_text, row, "message", gate->message, LONGEST_SENTENCE);
                view_flag(row, "stale", project->kind == NEWS_STALE);
                view_text(row, "date", date_day(project->latest->date).text);
            }
        }
    }
    view_number(root, "more_gates", failing - MIN(failing, MOST_GATES));
    if (failing) {
        view_textf(root, "failing_gates", "%zu failing gate%s", failing, failing == 1 ? "" : "s");
    }
}

static void add_title(const Project *project, const News *news, View *root) {
    const char *given = settings_text(project->settings, OPTION_TITLE);
    const ProjectNews *first = news->projects->pdata[0];
    g_autofree char *name =
        shorten(given || news->projects->len > 1 ? given : first->name, LONGEST_SENTENCE);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    const char *ending = !*name ? "Coverage" : strstr(lower, "coverage") ? "" : " coverage";
    view_textf(root, "title", "%s%s", name, ending);
}

static void add_period(const Period *period, View *root) {
    view_text(root, "since", date_day(period->start + 1).text);
    view_text(root, "until", date_day(period->until).text);
    view_number(root, "days", period->days);
    view_flag(root, "weekly", period->days == 7);
    if (period->days == 7 || period->days == 1) {
        view_text(root, "period", period->days == 7 ? "this week" : "in the last day");
    } else {
        view_textf(root, "period", "in the last %" PRId64 " days", period->days);
    }
}

View *digest_view_new(const Project *project, const News *news, size_t most_projects,
                      Pictures *pictures) {
    Context context = {news, pictures, project->precision, most_projects};
    View *root = view_new();
    add_title(project, news, root);
    add_period(&news->period, root);
    view_url(root, "pages_url", settings_text(project->settings, OPTION_PAGES_URL));
    add_projects(&context, root);
    add_failing_gates(&context, root);
    add_highlights(&context, root, HIGHLIGHT_RISERS, "risers", "more_risers");
    add_highlights(&context, root, HIGHLIGHT_FALLERS, "fallers", "more_fallers");
    add_highlights(&context, root, HIGHLIGHT_NEW_FILES, "new_files", "more_new_files");
    add_highlights(&context, root, HIGHLIGHT_TEST_NEXT, "test_next", "more_test_next");
    return root;
}
