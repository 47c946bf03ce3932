#include "covleaf/covleaf.h"

#include "read/load.h"
#include "site/pages/build.h"
#include "views/badges/badge_file.h"

#include <math.h>

struct CovleafProject {
    Settings *given;
    void (*on_warning)(const char *text, void *user);
    void *user;
};

struct CovleafReport {
    Report *inner;
};

G_STATIC_ASSERT((int)COVLEAF_LINES == METRIC_LINES && (int)COVLEAF_FUNCTIONS == METRIC_FUNCTIONS &&
                (int)COVLEAF_BRANCHES == METRIC_BRANCHES &&
                (int)COVLEAF_REGIONS == METRIC_REGIONS &&
                (int)COVLEAF_CONDITIONS == METRIC_CONDITIONS);

/* True when there is no failure. */
static bool hand_over(const GError *failure, char **error) {
    if (failure && error) {
        *error = strdup(failure->message);
    }
    return !failure;
}

const char *covleaf_version(void) {
    return COVLEAF_VERSION_TEXT;
}

CovleafProject *covleaf_project_new(void) {
    CovleafProject *project = g_new0(CovleafProject, 1);
    project->given = settings_new();
    return project;
}

void covleaf_project_free(CovleafProject *project) {
    if (project) {
        settings_free(project->given);
        g_free(project);
    }
}

bool covleaf_project_set(CovleafProject *project, const char *key, const char *value,
                         char **error) {
    g_autoptr(GError) failure = NULL;
    OptionId id = strcmp(key, "config") == 0 ? OPTION_CONFIG : option_by_key(key);
    if (id == OPTION_COUNT) {
        error_set(&failure, NULL, 0, "unknown key '%s'; did you mean '%s'?", key,
                  option_nearest_key(key));
    } else {
        settings_set(project->given, id, value, &failure);
    }
    return hand_over(failure, error);
}

void covleaf_project_on_warning(CovleafProject *project,
                                void (*handle)(const char *text, void *user), void *user) {
    project->on_warning = handle;
    project->user = user;
}

static void say(MessageKind kind, const char *text, void *user) {
    const CovleafProject *project = user;
    if (kind == MESSAGE_WARNING && project->on_warning) {
        project->on_warning(text, project->user);
    }
}

/* Each call starts anew, as a command does, so that a key may change between calls. */
static Project *start(const CovleafProject *public, GError **error) {
    g_autoptr(Project) project = project_new();
    project->messages = (Messages){.say = say, .user = (void *)public};
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const GPtrArray *values = settings_values(public->given, id);
        for (guint i = 0; i < values->len; i++) {
            settings_add(project->settings, id, values->pdata[i], NULL);
        }
    }
    return project_open(project, error) ? g_steal_pointer(&project) : NULL;
}

CovleafReport *covleaf_read(const CovleafProject *project, char **error) {
    g_autoptr(GError) failure = NULL;
    g_autoptr(Project) started = start(project, &failure);
    CovleafReport report = {started ? load_report(started, NULL, &failure) : NULL};
    return hand_over(failure, error) ? g_memdup2(&report, sizeof report) : NULL;
}

void covleaf_report_free(CovleafReport *report) {
    if (report) {
        report_free(report->inner);
        g_free(report);
    }
}

const char *covleaf_report_module(const CovleafReport *report, size_t index) {
    const GPtrArray *modules = report->inner->modules;
    return index < modules->len ? ((const Module *)modules->pdata[index])->name : NULL;
}

CovleafCount covleaf_report_count(const CovleafReport *report, const char *module,
                                  CovleafMetric metric) {
    const Module *found = module ? report_find_module(report->inner, module, NULL) : NULL;
    if ((module && !found) || (unsigned)metric >= METRIC_COUNT) {
        return (CovleafCount){0};
    }
    Count count = (found ? found->totals : report->inner->totals).of[metric];
    return (CovleafCount){count.hit, count.total};
}

double covleaf_percent(CovleafCount count, int decimals) {
    decimals = CLAMP(decimals, 0, MAX_PRECISION);
    Count possible = {MIN(count.hit, count.total), count.total};
    return (double)count_rounded(possible, decimals) / pow(10, decimals);
}

bool covleaf_write_badge(const CovleafProject *project, const CovleafReport *report,
                         const char *path, char **error) {
    g_autoptr(GError) failure = NULL;
    g_autoptr(Project) started = start(project, &failure);
    BadgeFile file;
    if (started && badge_file_init(&file, started, path, &failure)) {
        badge_file_write(&file, started, report->inner, &failure);
    }
    return hand_over(failure, error);
}

bool covleaf_build(const CovleafProject *project, const CovleafReport *report, char **error) {
    g_autoptr(GError) failure = NULL;
    g_autoptr(Project) started = start(project, &failure);
    if (started) {
        site_build(started, report->inner, NULL, &failure);
    }
    return hand_over(failure, error);
}
