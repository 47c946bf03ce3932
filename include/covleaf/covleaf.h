/* libcovleaf: read code coverage data, look at its totals, check gates, and write badges and pages.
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

typedef enum {
    COVLEAF_READ_DONE,
    COVLEAF_READ_NO_DATA, /* an input is absent, as when the tests have not run yet */
    COVLEAF_READ_FAILED
} CovleafReadStatus;

/* The same, and it tells absent data from other errors. `*report` is NULL unless it is done. */
CovleafReadStatus covleaf_try_read(const CovleafProject *project, CovleafReport **report,
                                   char **error);

/* Does nothing with NULL. */
void covleaf_report_free(CovleafReport *report);

/* A module's name, or NULL past the last. They are sorted, each after its parent. */
const char *covleaf_report_module(const CovleafReport *report, size_t index);

/* A source file's path, relative to the root, or NULL past the last. They are sorted. A path that
 * ends in "/" is a published page's row for a directory whose files are unknown. */
const char *covleaf_report_file(const CovleafReport *report, size_t index);

/* The name of a file's module, or NULL for a file that is not there. */
const char *covleaf_report_file_module(const CovleafReport *report, const char *path);

/* A suite's name, or NULL past the last. They are sorted. */
const char *covleaf_report_suite(const CovleafReport *report, size_t index);

/* What one suite measured, or NULL for a suite that is not there. It is borrowed: do not free it.
 */
const CovleafReport *covleaf_report_of_suite(const CovleafReport *report, const char *suite);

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

/* The same for one source file. */
CovleafCount covleaf_report_count_file(const CovleafReport *report, const char *path,
                                       CovleafMetric metric);

/* The metric that badges and gates take by default: statements for Go, otherwise lines. */
CovleafMetric covleaf_report_headline(const CovleafReport *report);

/* What COVLEAF_REGIONS counts in a module, or in the whole report where `module` is NULL, such as
 * "regions", "statements" or "instructions". It is NULL where that count is 0/0, as it is when the
 * files count unlike things. */
const char *covleaf_report_unit(const CovleafReport *report, const char *module);

/* The percentage as covleaf shows it, with 0 to 4 decimals: 0 and 100 only when exact. It is
 * negative for 0/0. */
double covleaf_percent(CovleafCount count, int decimals);

/* How a report fared against the "gates.*" keys. It may outlive the project and the reports. */
typedef struct CovleafVerdict CovleafVerdict;

/* "gates.max-drop" needs a `base` to compare with, and "gates.min-patch" the path of a unified
 * diff. Either may be NULL. It fails when no gate is set. */
CovleafVerdict *covleaf_check(const CovleafProject *project, const CovleafReport *report,
                              const CovleafReport *base, const char *patch, char **error);
/* Does nothing with NULL. */
void covleaf_verdict_free(CovleafVerdict *verdict);

/* Whether every gate was judged and passed. */
bool covleaf_verdict_passed(const CovleafVerdict *verdict);

typedef enum {
    COVLEAF_GATE_PASSED,
    COVLEAF_GATE_FAILED,
    COVLEAF_GATE_NOT_JUDGED /* its metric, module, base or patch is absent, or the data is damaged
                             */
} CovleafOutcome;

/* A sentence that says how one gate fared, or NULL past the last. Unless `outcome` is NULL, the
 * gate's is stored there. */
const char *covleaf_verdict_gate(const CovleafVerdict *verdict, size_t index,
                                 CovleafOutcome *outcome);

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
