/* libcovleaf: read code coverage data, look at its totals, and write badges and pages.
 *
 * The library never prints. A function that can fail returns false or NULL and, unless `error` is
 * NULL, stores there a message that the caller releases with free(). Strings that the library
 * returns are UTF-8, and borrowed from the object that was asked. Use a project on one thread at a
 * time; a report never changes, so threads may share it. */
#ifndef COVLEAF_COVLEAF_H
#define COVLEAF_COVLEAF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* Such as "1.0.0". */
const char *covleaf_version(void);

/* What to read and how to show it. As for the program, covleaf.yml fills in what is not set. */
typedef struct CovleafProject CovleafProject;

CovleafProject *covleaf_project_new(void);
/* Does nothing with NULL. */
void covleaf_project_free(CovleafProject *project);

/* Sets a key of covleaf.yml, such as "inputs" or "badge.style", or "config" to name that file.
 * The value is written as for a flag. A list grows with each call; any other value is replaced. */
bool covleaf_project_set(CovleafProject *project, const char *key, const char *value, char **error);

/* Receives each warning, on the calling thread. Without it, warnings are dropped. */
void covleaf_project_on_warning(CovleafProject *project,
                                void (*handle)(const char *text, void *user), void *user);

/* The merged coverage of a project's inputs. It may outlive the project. */
typedef struct CovleafReport CovleafReport;

CovleafReport *covleaf_read(const CovleafProject *project, char **error);
/* Does nothing with NULL. */
void covleaf_report_free(CovleafReport *report);

/* A module's name, or NULL past the last. They are sorted, each after its parent. */
const char *covleaf_report_module(const CovleafReport *report, size_t index);

typedef enum {
    COVLEAF_LINES,
    COVLEAF_FUNCTIONS,
    COVLEAF_BRANCHES,
    COVLEAF_REGIONS,   /* or statements or instructions: the format's finer unit */
    COVLEAF_CONDITIONS /* MC/DC */
} CovleafMetric;

typedef struct {
    uint64_t hit;
    uint64_t total;
} CovleafCount;

/* The count of a module, or of the whole report where `module` is NULL. It is 0/0 for a metric that
 * was not measured and for a module that is not there. */
CovleafCount covleaf_report_count(const CovleafReport *report, const char *module,
                                  CovleafMetric metric);

/* The percentage as covleaf shows it, with 0 to 4 decimals: 0 and 100 only when exact. It is
 * negative for 0/0. */
double covleaf_percent(CovleafCount count, int decimals);

/* Writes the badge that the "badge.*" keys describe. The path ends in .svg, .png or .json. */
bool covleaf_write_badge(const CovleafProject *project, const CovleafReport *report,
                         const char *path, char **error);

/* Writes pages and badges into the directory "out", as `covleaf build` does. */
bool covleaf_build(const CovleafProject *project, const CovleafReport *report, char **error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
