#include "views/badges/badge_file.h"

#include "history/trend.h"
#include "system/write.h"

/* "svg", "png" or "json". */
static const char *choose_format(const Settings *settings, const char *path, GError **error) {
    static const char *const endings[] = {".svg", ".png", ".json"};
    if (settings_has(settings, OPTION_BADGE_FORMAT)) {
        return settings_text(settings, OPTION_BADGE_FORMAT);
    }
    const char *ending = strcmp(path, "-") == 0 ? endings[0] : strrchr(path, '.');
    for (size_t i = 0; ending && i < G_N_ELEMENTS(endings); i++) {
        if (g_ascii_strcasecmp(ending, endings[i]) == 0) {
            return endings[i] + 1;
        }
    }
    error_set(error, path, 0, "the name must end in .svg, .png or .json; or give --format");
    return NULL;
}

static bool add_baseline(History *history, const Report *report, const Module *module,
                         Metric metric, GArray *earlier, GError **error) {
    g_autoptr(Snapshot) baseline = NULL;
    if (!history_baseline(history, report, SNAPSHOT_FILTERED, &baseline, error)) {
        return false;
    }
    const Totals *totals = baseline ? report_totals_of(baseline->report, module) : NULL;
    if (totals) {
        g_array_append_val(earlier, totals->of[metric]);
    }
    return true;
}

static bool add_trend(History *history, const Report *report, const Module *module, Metric metric,
                      GArray *earlier, GError **error) {
    g_autoptr(GPtrArray) modules = module ? g_ptr_array_new() : NULL;
    if (module) {
        g_ptr_array_add(modules, (void *)module);
    }
    g_autoptr(Trend) trend = trend_read(history, MOMENT_EARLIEST, MOMENT_LATEST, modules, error);
    if (!trend) {
        return false;
    }
    const Totals *series = trend_series(trend, module ? module->name : NULL);
    /* So that the line is the same whether `record` runs before or after. */
    size_t present = history_has_recorded(history, report);
    for (size_t i = 0; i + present < trend->count; i++) {
        g_array_append_val(earlier, series[i].of[metric]);
    }
    return true;
}

/* The subject borrows from the report and from `earlier`. */
static bool find_subject(Project *project, const Report *report, GArray *earlier,
                         BadgeSubject *subject, GError **error) {
    const char *module_name = settings_text(project->settings, OPTION_BADGE_MODULE);
    const Module *module = module_name ? report_find_module(report, module_name, error) : NULL;
    if (module_name && !module) {
        return false;
    }
    const Totals *totals = module ? &module->totals : &report->totals;
    const char *metric_name = settings_text(project->settings, OPTION_BADGE_METRIC);
    Metric metric = report->headline;
    if (metric_name && metric_parse(metric_name, &metric)) {
        subject->metric = metric_label(metric, totals->unit);
    }
    subject->module = module ? module->name : NULL;
    subject->count = totals->of[metric];
    if (!report->totals.of[metric].total) {
        messages_say(&project->messages, MESSAGE_WARNING,
                     "the input does not measure %s, so the badge says n/a",
                     metric_name ? metric_name : metric_key(metric));
    }
    badge_kind_parse(settings_text(project->settings, OPTION_BADGE_KIND), &subject->kind);
    if (subject->kind == BADGE_VALUE) {
        return true;
    }
    g_autoptr(History) history = history_open(project, NULL, error);
    if (!history || !(subject->kind == BADGE_DELTA
                          ? add_baseline(history, report, module, metric, earlier, error)
                          : add_trend(history, report, module, metric, earlier, error))) {
        return false;
    }
    if (!earlier->len) {
        messages_say(&project->messages, MESSAGE_NOTE,
                     "%s has nothing earlier to compare with; `covleaf record` adds snapshots",
                     history_path(history));
    }
    subject->earlier = (const Count *)earlier->data;
    subject->earlier_count = earlier->len;
    return true;
}

static bool write_badge(const BadgeLook *look, const BadgeSubject *subject, const char *format,
                        const char *path, GError **error) {
    g_autoptr(Scene) scene = badge_scene(look, subject);
    if (strcmp(format, "png") == 0) {
        return scene_write_png(scene, look->png, path, error);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    if (strcmp(format, "json") == 0) {
        badge_append_json(look, subject, text);
    } else {
        scene_append_svg(scene, text);
    }
    return file_write(path, (Text){text->str, text->len}, error);
}

bool badge_file_init(BadgeFile *file, const Project *project, const char *path, GError **error) {
    file->path = path;
    file->format = choose_format(project->settings, path, error);
    return file->format && badge_look_init(&file->look, project, error);
}

bool badge_file_write(const BadgeFile *file, Project *project, const Report *report,
                      GError **error) {
    g_autoptr(GArray) earlier = g_array_new(FALSE, FALSE, sizeof(Count));
    BadgeSubject subject = {0};
    return find_subject(project, report, earlier, &subject, error) &&
           project_check_warnings(project, error) &&
           write_badge(&file->look, &subject, file->format, file->path, error);
}
