/* Prints each module's line coverage.
 *
 *   cc module_totals.c $(pkg-config --cflags --libs covleaf) -o module_totals
 *   ./module_totals coverage.info */
#include <covleaf/covleaf.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void print_lines(const char *name, CovleafCount lines) {
    if (lines.total) {
        printf("%-30s %5.1f%%  %" PRIu64 "/%" PRIu64 "\n", name, covleaf_percent(lines, 1),
               lines.hit, lines.total);
    }
}

int main(int argc, char **argv) {
    CovleafProject *project = covleaf_project_new();
    char *error = NULL;
    for (int i = 1; i < argc && !error; i++) {
        covleaf_project_set(project, "inputs", argv[i], &error);
    }
    CovleafReport *report = error ? NULL : covleaf_read(project, &error);
    covleaf_project_free(project);
    if (!report) {
        fprintf(stderr, "%s\n", error);
        free(error);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; covleaf_report_module(report, i); i++) {
        const char *module = covleaf_report_module(report, i);
        print_lines(module, covleaf_report_count(report, module, COVLEAF_LINES));
    }
    print_lines("total", covleaf_report_count(report, NULL, COVLEAF_LINES));
    covleaf_report_free(report);
    return EXIT_SUCCESS;
}
