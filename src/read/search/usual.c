#include "read/search/usual.h"

#include "read/reader.h"
#include "read/search/own.h"
#include "system/file.h"
#include "system/walk.h"

const char *const usual_places[] = {
    "coverage/lcov.info",
    "coverage/coverage-final.json",
    "coverage/coverage-summary.json",
    "coverage/cobertura-coverage.xml",
    "coverage/clover.xml",
    "coverage/.resultset.json",
    "lcov.info",
    "coverage.info",
    "coverage.lcov",
    "coverage.xml",
    "coverage.json",
    "coverage.out",
    "coverage.txt",
    "cover.out",
    "c.out",
    "clover.xml",
    "cobertura.xml",
    "coverage.cobertura.xml",
    "coverage.opencover.xml",
    "build/coverage.info",
    "build/lcov.info",
    "build/coverage.xml",
    "build/logs/clover.xml",
    "build/reports/jacoco/test/jacocoTestReport.xml",
    "build/reports/kover/report.xml",
    "target/site/jacoco/jacoco.xml",
    "target/lcov.info",
    "TestResults/*/coverage.cobertura.xml",
    "bazel-out/_coverage/_coverage_report.dat",
    NULL,
};

/* covleaf's own output is not: it would hide the newer data that it was made from. */
static bool is_from_tests(const Project *project, const char *path) {
    g_autoptr(Source) source = file_is_regular(path) ? source_open(path, NULL) : NULL;
    const Reader *reader = source ? reader_for(source_head(source), BID_POSSIBLE) : NULL;
    return reader && reader != reader_named("summary") && !own_is_output(project, path);
}

static void add_usual(const Project *project, const char *directory, const char *packages,
                      GPtrArray *found) {
    for (const char *const *place = usual_places; *place; place++) {
        g_autofree char *below = g_strconcat(packages, *place, NULL);
        g_autofree char *pattern = pattern_below(directory, below);
        g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
        walk_pattern(pattern, NULL, NULL, paths);
        for (guint i = 0; i < paths->len; i++) {
            if (is_from_tests(project, paths->pdata[i])) {
                g_ptr_array_add(found, g_strdup(paths->pdata[i]));
            }
        }
    }
}

GPtrArray *discover_usual(const Project *project, const char *directory) {
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    add_usual(project, directory, "", found);
    if (!found->len) {
        add_usual(project, directory, "{*,packages/*,apps/*,services/*,tests/*}/", found);
    }
    return found;
}
