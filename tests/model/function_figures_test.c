#include "model/function_figures.h"
#include "support/support.h"

#define FIGURES(array, index) g_array_index(array, FunctionFigures, index)

/* One character for each line from 1: "x" ran, "0" did not, and a space is no code. */
static void add_lines(Detail *detail, const char *marks) {
    for (uint32_t i = 0; marks[i]; i++) {
        if (marks[i] != ' ') {
            lines_add(&detail->lines, (Line){.number = i + 1, .hits = marks[i] == 'x'});
        }
    }
}

static void add_function(Detail *detail, const char *name, uint32_t line, uint32_t end_line) {
    functions_add(&detail->functions,
                  (Function){.name = name, .hits = 1, .line = line, .end_line = end_line});
}

static void add_block(Detail *detail, uint32_t line, uint64_t outcomes, uint64_t throwing) {
    for (uint64_t id = 0; id < outcomes; id++) {
        points_add(&detail->points[METRIC_BRANCHES],
                   (Point){.line = line,
                           .id = id,
                           .hits = id == 0,
                           .size = 1,
                           .exception = id >= outcomes - throwing});
    }
}

static void a_function_with_no_end_reaches_to_the_next(void **state G_GNUC_UNUSED) {
    g_auto(Detail) detail = {0};
    add_lines(&detail, "x xx0  x0");
    add_function(&detail, "second", 8, 0);
    add_function(&detail, "first", 3, 0);
    add_function(&detail, "nowhere", 0, 0);
    g_autoptr(GArray) figures = function_figures(&detail);
    assert_count(FIGURES(figures, 0).lines, 0, 0);
    assert_count(FIGURES(figures, 1).lines, 2, 3);
    assert_int_equal(FIGURES(figures, 1).end_line, 5);
    assert_count(FIGURES(figures, 2).lines, 1, 2);
    assert_int_equal(FIGURES(figures, 2).complexity, 0);
    assert_string_equal(crap_figure(FIGURES(figures, 2).crap).text, "n/a");
}

static void a_line_belongs_to_the_innermost_function(void **state G_GNUC_UNUSED) {
    g_auto(Detail) detail = {0};
    add_lines(&detail, "xx00xx0");
    add_function(&detail, "outer", 1, 6);
    add_function(&detail, "lambda", 3, 4);
    g_autoptr(GArray) figures = function_figures(&detail);
    assert_count(FIGURES(figures, 0).lines, 4, 4);
    assert_count(FIGURES(figures, 1).lines, 0, 2);
}

static void an_instantiation_that_never_ran_covers_nothing(void **state G_GNUC_UNUSED) {
    g_auto(Detail) detail = {0};
    add_lines(&detail, "xx0");
    add_function(&detail, "f<char>", 1, 0);
    functions_add(&detail.functions, (Function){.name = "f<int>", .line = 1});
    g_autoptr(GArray) figures = function_figures(&detail);
    assert_count(FIGURES(figures, 0).lines, 2, 3);
    assert_count(FIGURES(figures, 1).lines, 0, 3);
}

static void complexity_is_estimated_without_throwing_calls(void **state G_GNUC_UNUSED) {
    g_auto(Detail) detail = {0};
    add_lines(&detail, "xx00");
    add_function(&detail, "f", 1, 0);
    add_block(&detail, 1, 4, 0);
    add_block(&detail, 2, 2, 1);
    add_block(&detail, 3, 3, 0);
    g_autoptr(GArray) figures = function_figures(&detail);
    assert_count(FIGURES(figures, 0).branches, 3, 9);
    assert_int_equal(FIGURES(figures, 0).complexity, 5);
    assert_true(FIGURES(figures, 0).is_estimate);
    assert_string_equal(crap_figure(FIGURES(figures, 0).crap).text, "8.1");
}

static void stated_figures_win_unless_merged_items_add_hits(void **state G_GNUC_UNUSED) {
    g_auto(Detail) detail = {0};
    add_lines(&detail, "xx0xx0");
    functions_add(
        &detail.functions,
        (Function){
            .name = "f", .hits = 1, .line = 1, .end_line = 3, .complexity = 2, .lines = {1, 3}});
    functions_add(&detail.functions,
                  (Function){.name = "g", .hits = 1, .line = 4, .lines = {1, 2}});
    g_autoptr(GArray) figures = function_figures(&detail);
    assert_count(FIGURES(figures, 0).lines, 2, 3);
    assert_false(FIGURES(figures, 0).is_estimate);
    assert_string_equal(crap_figure(FIGURES(figures, 0).crap).text, "2.1");
    assert_count(FIGURES(figures, 1).lines, 1, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_function_with_no_end_reaches_to_the_next),
        cmocka_unit_test(a_line_belongs_to_the_innermost_function),
        cmocka_unit_test(an_instantiation_that_never_ran_covers_nothing),
        cmocka_unit_test(complexity_is_estimated_without_throwing_calls),
        cmocka_unit_test(stated_figures_win_unless_merged_items_add_hits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
