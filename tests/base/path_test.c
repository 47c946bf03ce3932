#include "base/path.h"
#include "support/support.h"

static void assert_made(char *made, const char *expected) {
    g_autofree char *owned = made;
    assert_string_equal(owned, expected);
}

static void every_spelling_of_a_path_becomes_one(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {{"./a//b/./c/", "a/b/c"},
                                           {"a/../b", "b"},
                                           {"a/../../b", "../b"},
                                           {"../../a/..", "../.."},
                                           {"/../a", "/a"},
                                           {"/a/..", "/"},
                                           {"", "."},
                                           {"a/..", "."},
                                           {"c:\\x\\..\\Y\\z.cs", "C:/Y/z.cs"},
                                           {"c:\\", "C:"},
                                           {"a..b/...", "a..b/..."}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_made(path_normalize(cases[i][0]), cases[i][1]);
    }
}

static void a_directory_holds_only_whole_names(void **state G_GNUC_UNUSED) {
    assert_string_equal(path_below("/ci/src/a.c", "/ci"), "src/a.c");
    assert_string_equal(path_below("/ci", "/ci"), ".");
    assert_string_equal(path_below("/ci/a.c", "/"), "ci/a.c");
    assert_string_equal(path_below("C:/WORK/a.c", "C:/work"), "a.c");
    assert_null(path_below("/cia/a.c", "/ci"));
    assert_null(path_below("/CI/a.c", "/ci"));
    assert_null(path_below("../a.c", "."));
    assert_null(path_below("a.c", "/"));
}

static void the_way_between_paths_goes_up_and_down(void **state G_GNUC_UNUSED) {
    assert_made(path_relative("a/b", "a/c/d"), "../c/d");
    assert_made(path_relative("a/b", "a/bc"), "../bc");
    assert_made(path_relative(".", "a"), "a");
    assert_made(path_relative("/a/b", "/a/b"), ".");
    assert_made(path_relative("/a/b", "/"), "../..");
    assert_made(path_relative("/", "/a"), "a");
    assert_made(path_join("a", "D:\\b"), "D:/b");
}

static void tails_are_whole_names(void **state G_GNUC_UNUSED) {
    assert_string_equal(path_tail("/a/c.h"), "a/c.h");
    assert_null(path_tail("c.h"));
    assert_null(path_tail("directory/"));
    assert_true(path_has_tail("src/org/A.java", "org/A.java"));
    assert_false(path_has_tail("src/borg/A.java", "org/A.java"));
    assert_false(path_has_tail("org/A.java", "org/A.java"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_a_path_becomes_one),
        cmocka_unit_test(a_directory_holds_only_whole_names),
        cmocka_unit_test(the_way_between_paths_goes_up_and_down),
        cmocka_unit_test(tails_are_whole_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
