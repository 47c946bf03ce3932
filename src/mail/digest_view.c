#include "mail/digest_view.h"

#include "mail/digest_values.h"
#include "mail/highlights.h"
#include "mail/project_view.h"
#include "model/label.h"

#include <inttypes.h>

enum {
    MOST_GATES = 5
};

static void add_projects(const DigestContext *context, View *root, size_t most) {
    const GPtrArray *projects = context->news->projects;
    View *list = view_list(root, "projects");
    View *listed = view_list(root, "listed_projects");
    g_autoptr(GHashTable) chosen = news_choose_projects(context->news, most);
    view_number(root, "more_projects", projects->len - g_hash_table_size(chosen));
    size_t counts[NEWS_KIND_COUNT] = {0};
    for (size_t i = 0; i < projects->len; i++) {
        const ProjectNews *project = projects->pdata[i];
        View *view = project_view_add(context, list, project);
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
            view_flag(entry, news_kind_keys[kind], true);
        }
    }
}

static void add_highlights(const DigestContext *context, View *root, HighlightKind kind,
                           const char *key, const char *more_key) {
    Highlights highlights = highlights_pick(context->news, kind, context->precision);
    View *list = view_list(root, key);
    view_number(root, more_key, highlights.more);
    for (size_t i = 0; i < highlights.count; i++) {
        const Highlight *highlight = &highlights.top[i];
        View *row = view_object(list, NULL);
        digest_add_short(view_text, row, "project", highlight->project->name, LONGEST_NAME);
        digest_add_short(view_code, row, "name", label_of(highlight->name, NULL), LONGEST_NAME);
        digest_add_figures(row, highlight->before, highlight->after, context->precision);
    }
}

static void add_failing_gates(const DigestContext *context, View *root) {
    View *list = view_list(root, "gates");
    size_t failing = 0;
    for (size_t i = 0; i < context->news->projects->len; i++) {
        const ProjectNews *project = context->news->projects->pdata[i];
        for (size_t j = 0; project->latest && j < project->latest->gates->len; j++) {
            const SnapshotGate *gate = &g_array_index(project->latest->gates, SnapshotGate, j);
            if (!gate->passed && failing++ < MOST_GATES) {
                View *row = view_object(list, NULL);
                digest_add_short(view_text, row, "project", project->name, LONGEST_NAME);
                digest_add_short(view_text, row, "message", gate->message, LONGEST_SENTENCE);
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
        digest_shorten(given || news->projects->len > 1 ? given : first->name, LONGEST_SENTENCE);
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
    DigestContext context = {news, pictures, project->precision};
    View *root = view_new();
    add_title(project, news, root);
    add_period(&news->period, root);
    view_url(root, "pages_url", settings_text(project->settings, OPTION_PAGES_URL));
    add_projects(&context, root, most_projects);
    add_failing_gates(&context, root);
    add_highlights(&context, root, HIGHLIGHT_RISERS, "risers", "more_risers");
    add_highlights(&context, root, HIGHLIGHT_FALLERS, "fallers", "more_fallers");
    add_highlights(&context, root, HIGHLIGHT_NEW_FILES, "new_files", "more_new_files");
    add_highlights(&context, root, HIGHLIGHT_TEST_NEXT, "test_next", "more_test_next");
    return root;
}
