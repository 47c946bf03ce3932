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

static char *random_path(GRand *random, const char *const *names, int name_count) {
    GString *path = g_string_new(names[g_rand_int_range(random, 0, name_count)]);
    for (int more = g_rand_int_range(random, 0, 3); more > 0; more--) {
        g_string_append_printf(path, "/%s", names[g_rand_int_range(random, 0, name_count)]);
    }
    return g_string_free(path, false);
}

static void the_first_group_whose_last_match_is_not_negated_wins(void **state G_GNUC_UNUSED) {
    enum {
        PLAIN_NAMES = 5,
        GROUPS = 8
    };
    const char *const names[] = {"a", "ab", "abc", "b", "c", "a*", "*c", "?b", "**", "a[bc]"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 1000; round++) {
        g_autofree char *path = random_path(random, names, PLAIN_NAMES);
        g_autoptr(Globs) globs = globs_new();
        guint expected = GROUPS;
        for (guint group = 0; group < GROUPS; group++, globs_next_group(globs)) {
            g_autofree char *wanted = random_path(random, names, G_N_ELEMENTS(names));
            g_autofree char *unwanted = random_path(random, names, G_N_ELEMENTS(names));
            g_autofree char *negated = g_strconcat("!", unwanted, NULL);
            globs_add(globs, wanted);
            globs_add(globs, negated);
            if (expected == GROUPS && matches(wanted, path) && !matches(unwanted, path)) {
                expected = group;
            }
        }
        guint found = GROUPS;
        globs_find_group(globs, path, &found);
        assert_int_equal(found, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_matches_at_any_depth),
        cmocka_unit_test(the_first_group_whose_last_match_is_not_negated_wins),
        cmocka_unit_test(a_slash_ties_a_pattern_to_the_root),
        cmocka_unit_test(a_final_slash_matches_only_directories),
        cmocka_unit_test(two_stars_span_directories),
        cmocka_unit_test(the_last_match_decides),
        cmocka_unit_test(a_backslash_escapes_or_separates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
