#include "base/globs.h"
#include "support/support.h"

/* Patterns are separated by spaces. */
static bool matches(const char *patterns, const char *path) {
    g_autoptr(Globs) globs = globs_new();
    g_auto(GStrv) list = g_strsplit(patterns, " ", -1);
    for (char **pattern = list; *pattern; pattern++) {
        globs_add(globs, *pattern);
    }
    return globs_match(globs, path);
}

static void a_name_matches_at_any_depth(void **state G_GNUC_UNUSED) {
    assert_true(matches("*.pb.go", "api/v1/a.pb.go"));
    assert_true(matches("tests", "lib/tests/deep/a.c"));
    assert_false(matches("test", "lib/tests/a.c"));
}

static void a_slash_ties_a_pattern_to_the_root(void **state G_GNUC_UNUSED) {
    assert_true(matches("src/gen", "src/gen/a.c"));
    assert_false(matches("src/gen", "lib/src/gen/a.c"));
    assert_false(matches("/main.c", "app/main.c"));
    assert_false(matches("src/*.c", "src/deep/a.c"));
    assert_true(matches("./src", "src/a.c"));
    assert_true(matches("/usr/*", "/usr/include/stdio.h"));
}

static void a_final_slash_matches_only_directories(void **state G_GNUC_UNUSED) {
    assert_true(matches("build/", "a/build/x.c"));
    assert_true(matches("build/", "a/build/"));
    assert_false(matches("build/", "a/build"));
    assert_false(matches("src/**", "src"));
}

static void two_stars_span_directories(void **state G_GNUC_UNUSED) {
    assert_true(matches("src/**/gen/*.c", "src/gen/a.c"));
    assert_true(matches("src/**/gen/*.c", "src/gen/x/gen/a.c"));
    assert_false(matches("src/**/gen/*.c", "src/gen/x/a.c"));
}

static void the_last_match_decides(void **state G_GNUC_UNUSED) {
    assert_false(matches("vendor/ !vendor/ours/", "vendor/ours/a.c"));
    assert_true(matches("vendor/ !vendor/ours/", "vendor/theirs/a.c"));
}

static void a_backslash_escapes_or_separates(void **state G_GNUC_UNUSED) {
    assert_true(matches("pages/\\[id\\].tsx", "pages/[id].tsx"));
    assert_true(matches("src\\gen\\*.cs", "src/gen/A.cs"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_matches_at_any_depth),
        cmocka_unit_test(a_slash_ties_a_pattern_to_the_root),
        cmocka_unit_test(a_final_slash_matches_only_directories),
        cmocka_unit_test(two_stars_span_directories),
        cmocka_unit_test(the_last_match_decides),
        cmocka_unit_test(a_backslash_escapes_or_separates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
