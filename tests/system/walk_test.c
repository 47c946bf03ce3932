#include "support/support.h"
#include "system/walk.h"

static void assert_found(const char *directory, const char *pattern, const char *expected) {
    g_autofree char *whole = pattern_below(directory, pattern);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    walk_pattern(whole, NULL, NULL, paths);
    g_autoptr(GString) found = g_string_new(NULL);
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_string_append_printf(found, "%s%s", i ? " " : "", path + strlen(directory) + 1);
    }
    assert_string_equal(found->str, expected);
}

static void patterns_expand_as_in_a_shell(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *const names[] = {"a/x", "a/y", "b/c/x", ".d/x", "e", "{f"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        scratch_write(scratch, names[i], "");
    }
    assert_found(scratch->path, "*/x", "a/x");
    assert_found(scratch->path, ".*/x", ".d/x");
    assert_found(scratch->path, "*/", "a/ b/");
    assert_found(scratch->path, "{b/*,a}/{x,{y,z}}", "a/x a/y b/c/x");
    assert_found(scratch->path, "e{,.gz}", "e");
    assert_found(scratch->path, "{f", "{f");
    assert_found(scratch->path, "**/x", "a/x b/c/x");
    assert_found(scratch->path, "a/../?", "a/../a a/../b a/../e");
}

static void a_directory_is_taken_literally(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "[a]{b,c}*\\?/in/x", "");
    scratch_write(scratch, "ab?/in/y", "");
    assert_found(scratch_path(scratch, "[a]{b,c}*\\?"), "**/?", "in/x");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_expand_as_in_a_shell),
        cmocka_unit_test(a_directory_is_taken_literally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
