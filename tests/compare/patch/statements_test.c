#include "compare/patch/statements.h"

#include "support/support.h"

/* For each line, the line on which its statement starts, or "." where it is no code. */
static void assert_starts(const char *path, const char *text, const char *expected) {
    g_autoptr(Statements) statements = statements_of_text(language_of(path), text_of(text));
    g_autoptr(GString) starts = g_string_new(NULL);
    for (uint32_t number = 1; number <= statements_line_count(statements); number++) {
        CodeLine line = statements_line(statements, number);
        g_string_append_c(starts, line.is_code ? (char)('0' + line.start) : '.');
    }
    assert_string_equal(starts->str, expected);
}

static void comments_and_blank_lines_are_no_code(G_GNUC_UNUSED void **state) {
    assert_starts("a.c", "// a\r\n\r\n/* b\r\n c */\r\n/* d */ e;\r\n", "....5");
    assert_starts("a.py", "# a\n  \nb = 1  # c\n", "..3");
    assert_starts("a.unknown", "# a\n\n// b\n", "1.3");
}

static void a_comment_mark_in_a_literal_hides_nothing(G_GNUC_UNUSED void **state) {
    assert_starts("a.c", "f(\"\\\"/*\", '\"');\ng();\n/* h */\n", "12.");
    assert_starts("a.js", "x = /\\/*(/;\ny = `\n// z\n`;\n/* h */\n", "1222.");
    assert_starts("a.py", "s = '''\n# t\n'''\nu('(')\nv()\n", "11145");
    assert_starts("a.rs", "fn f<'a>(x: &'a str) {\ng();\n}\nh();\n", "1234");
}

static void text_that_was_misread_is_all_code(G_GNUC_UNUSED void **state) {
    assert_starts("a.jsx", "<p>src/*</p>\nf();\n\ng();\n", "12.4");
}

static void brackets_and_operators_carry_a_statement_on(G_GNUC_UNUSED void **state) {
    assert_starts("a.py", "f(\n1,\n# c\n)\nx = {\n1: 2}\ny = 1 + \\\n2\n", "11.15577");
    assert_starts("a.ts", "a\n.b()\nc = d &&\ne;\ni++\nf({\ng: 1,\n});\n", "11335666");
    assert_starts("a.rb", "a.each do |x|\nx.empty?\nb\nend\n", "1234");
    assert_starts("a.java", "import a.*;\nreturn a\n? b\n: c;\n", "1222");
}

static void a_block_inside_a_call_has_statements_of_its_own(G_GNUC_UNUSED void **state) {
    assert_starts("a.js", "f(() => {\ng();\nh();\n},\n5);\ni();\n", "123416");
    assert_starts("a.c", "if (a) {\n#if X\nf(1,\n#else\nf(2,\n#endif\n3);\n}\ng();\n", "123333339");
}

static void tests_are_known_by_their_names(G_GNUC_UNUSED void **state) {
    const char *const tests[] = {"tests/a.c",  "p/a_test.go",    "p/test_a.py", "ui/a.spec.ts",
                                 "ATest.java", "App.Tests/A.cs", "spec/a.rb"};
    const char *const others[] = {"latest/a.c", "src/contest.py", "src/testing.go", "attest.js"};
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++) {
        assert_true(path_is_of_test(tests[i]));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        assert_false(path_is_of_test(others[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_and_blank_lines_are_no_code),
        cmocka_unit_test(a_comment_mark_in_a_literal_hides_nothing),
        cmocka_unit_test(text_that_was_misread_is_all_code),
        cmocka_unit_test(brackets_and_operators_carry_a_statement_on),
        cmocka_unit_test(a_block_inside_a_call_has_statements_of_its_own),
        cmocka_unit_test(tests_are_known_by_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
