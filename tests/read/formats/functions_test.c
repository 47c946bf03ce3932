/* What each format says of single functions, and of the places of statements. */
#include "model/function_figures.h"
#include "model/span.h"
#include "support/support.h"

#include <inttypes.h>

#define FIXTURES "tests/fixtures/"

/* "FIRST-LAST LINES BRANCHES COMPLEXITY" for each function whose name holds `word`; "~" marks an
 * estimate. */
static void assert_functions(const Report *report, const char *word, const char *expected) {
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < report->files->len; i++) {
        g_auto(Detail) detail = {0};
        source_file_detail(report->files->pdata[i], &detail);
        g_autoptr(GArray) all = function_figures(&detail);
        for (guint j = 0; j < all->len; j++) {
            FunctionFigures each = g_array_index(all, FunctionFigures, j);
            if (strstr(each.function->name, word)) {
                g_string_append_printf(
                    found, "%s%u-%u %" PRIu64 "/%" PRIu64 " %" PRIu64 "/%" PRIu64 " %s%u",
                    found->len ? ", " : "", each.function->line, each.end_line, each.lines.hit,
                    each.lines.total, each.branches.hit, each.branches.total,
                    each.is_estimate ? "~" : "", each.complexity);
            }
        }
    }
    assert_string_equal(found->str, expected);
}

static void assert_in_file(const char *path, const char *word, const char *expected) {
    g_autoptr(Report) report = report_of_file(path);
    assert_functions(report, word, expected);
}

static void assert_in_text(const char *content, const char *word, const char *expected) {
    g_autoptr(Report) report = report_of(content);
    assert_functions(report, word, expected);
}

/* The figures of `llvm-cov report -show-functions`. */
static void llvm_counts_a_lambda_in_its_parent_too(void **state G_GNUC_UNUSED) {
    assert_in_file(FIXTURES "llvm-json/mcdc-b.json", "_Z5opens", "5-12 5/7 3/10 ~4");
    assert_in_file(FIXTURES "llvm-json/mcdc-b.json", "main",
                   "13-25 8/13 1/2 ~2, 14-14 1/1 1/2 ~2, 14-14 1/1 1/2 ~2");
    assert_in_file(FIXTURES "llvm-json/mcdc-b.json", "within", "2-4 0/3 0/4 ~3, 2-4 3/3 1/4 ~3");
}

static void gcov_gives_each_line_to_the_function_that_it_names(void **state G_GNUC_UNUSED) {
    assert_in_file(FIXTURES "gcov/mcdc-a.json", "opens", "5-12 5/6 6/10 ~6");
    assert_in_file(FIXTURES "gcov/mcdc-b.json", "within", "2-4 0/2 0/4 ~3, 2-4 2/2 1/4 ~3");
    assert_in_file(FIXTURES "gcovr/mcdc-a.json", "opens", "5-12 5/6 6/10 ~6");
    /* Without block ids, and with a call that may throw. */
    assert_in_file(FIXTURES "gcov/a.json", "check", "2-6 3/4 1/2 ~2");
}

static void lcov_gives_the_last_line(void **state G_GNUC_UNUSED) {
    assert_in_file(FIXTURES "lcov/mcdc-a.info", "opens", "5-12 5/6 6/10 ~6");
    assert_in_text("SF:a.py\nFN:1,2,f\nFNDA:1,f\nDA:2,1\nDA:4,0\nend_of_record\n", "f",
                   "1-2 1/1 0/0 0");
}

static void shards_give_a_function_the_lines_of_both(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_set(sandbox, OPTION_INPUTS, FIXTURES "gcov/mcdc-a.json");
    sandbox_set(sandbox, OPTION_INPUTS, FIXTURES "gcov/mcdc-b.json");
    g_autoptr(Report) report = sandbox_load(sandbox);
    assert_functions(report, "opens", "5-12 6/6 8/10 ~6");
}

static void istanbul_keeps_an_arrow_function_apart_from_its_line(void **state G_GNUC_UNUSED) {
    assert_in_file(FIXTURES "istanbul/a.json", "anonymous", "6-6 0/1 0/0 ~1");
    assert_in_file(FIXTURES "istanbul/b.json", "fee", "1-5 1/3 1/6 ~4");
}

static void stated_complexity_is_taken_unless_it_is_a_placeholder(void **state G_GNUC_UNUSED) {
    const char *cobertura = "<coverage><packages><class filename='a'><methods>"
                            "<method name='f' complexity='3.0'><line number='4' hits='0'/><line "
                            "number='2' hits='1' condition-coverage='(1/2)'/></method>"
                            "<method name='g' complexity='NaN'><line number='6' "
                            "hits='1'/></method></methods></class></packages></coverage>";
    assert_in_text(cobertura, "f", "2-4 1/2 1/2 3");
    assert_in_text(cobertura, "g", "6-6 1/1 0/0 ~1");
    assert_in_text("<coverage><project><file name='a'><line num='1' type='method' name='f' "
                   "complexity='2' count='1'/>"
                   "<line num='2' type='stmt' count='1'/><line num='3' type='stmt' "
                   "count='0'/></file></project></coverage>",
                   "f", "1-3 1/2 0/0 2");
    assert_in_text("<report><package name='p'><class name='A' sourcefilename='A.java'><method "
                   "name='f' desc='()V' line='3'>"
                   "<counter type='BRANCH' missed='3' covered='1'/><counter type='LINE' missed='1' "
                   "covered='2'/><counter type='COMPLEXITY' missed='2' covered='1'/>"
                   "</method></class><sourcefile name='A.java'><line nr='5' "
                   "ci='1'/></sourcefile></package></report>",
                   "f", "3-5 2/3 1/4 3");
    assert_in_text("<CoverageSession><Module><File uid='1' fullPath='a'/><Method "
                   "cyclomaticComplexity='5'><Name>f</Name><FileRef uid='1'/>"
                   "<SequencePoint vc='1' ordinal='0' sl='2'/><SequencePoint vc='0' ordinal='1' "
                   "sl='2'/><SequencePoint vc='0' ordinal='2' sl='3' el='4'/>"
                   "<BranchPoint vc='0' sl='2'/></Method></Module></CoverageSession>",
                   "f", "2-4 1/2 0/1 5");
}

static void simplecov_lists_methods_in_both_its_files(void **state G_GNUC_UNUSED) {
    assert_in_text("{\"t\": {\"coverage\": {\"a.rb\": {\"lines\": [1, 1, 0, null], \"methods\": "
                   "{\"[\\\"M\\\", :[], 1, 2, 4, 5]\": 1}}}}}",
                   "M#[]", "1-4 2/3 0/0 0");
    assert_in_text(
        "{\"meta\": {\"simplecov_version\": \"1.1.1\"}, \"coverage\": {\"a.rb\": {\"lines\": [1, "
        "0, \"ignored\"], \"methods\": ["
        "{\"name\": \"M#a\", \"start_line\": 1, \"end_line\": 2, \"coverage\": 1}, {\"name\": "
        "\"M#b\", \"start_line\": 3, \"end_line\": 3, \"coverage\": \"ignored\"}]}}}",
        "M#", "1-2 1/2 0/0 0");
}

/* "LINE:COLUMN-LINE:COLUMN" for each region of the first file that has a span and did not run. */
static void assert_untested(const char *path, const char *expected) {
    g_autoptr(Report) report = report_of_file(path);
    g_auto(Detail) detail = {0};
    source_file_detail(report->files->pdata[0], &detail);
    g_autoptr(GString) found = g_string_new(NULL);
    for (size_t i = 0; i < detail.points[METRIC_REGIONS].count; i++) {
        const Point *region = &detail.points[METRIC_REGIONS].items[i];
        Span span = point_span(region);
        if (region->has_span && !region->hits) {
            g_string_append_printf(found, "%u:%u-%u:%u ", span.line, span.column, span.end_line,
                                   span.end_column);
        }
    }
    assert_string_equal(g_strchomp(found->str), expected);
}

static void columns_start_at_one_in_every_format(void **state G_GNUC_UNUSED) {
    assert_untested(FIXTURES "istanbul/a.json", "2:15-2:24 3:30-3:31 6:38-6:39");
    assert_untested(FIXTURES "llvm-json/mcdc-both.json", "14:91-14:92");
    assert_untested(FIXTURES "simplecov/both.json", "13:9-13:10 13:13-13:14");
    assert_untested(FIXTURES "go/both.out", "11:18-11:30");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(llvm_counts_a_lambda_in_its_parent_too),
        cmocka_unit_test(gcov_gives_each_line_to_the_function_that_it_names),
        cmocka_unit_test(lcov_gives_the_last_line),
        cmocka_unit_test(shards_give_a_function_the_lines_of_both),
        cmocka_unit_test(istanbul_keeps_an_arrow_function_apart_from_its_line),
        cmocka_unit_test(stated_complexity_is_taken_unless_it_is_a_placeholder),
        cmocka_unit_test(simplecov_lists_methods_in_both_its_files),
        cmocka_unit_test(columns_start_at_one_in_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
