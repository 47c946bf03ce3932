#include "support/support.h"
#include "system/write.h"

#include <sys/stat.h>
#include <unistd.h>

static void a_named_file_keeps_its_link_and_mode(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *target = scratch_write(scratch, "docs/index.md", "old");
    const char *link = scratch_path(scratch, "README.md");
    assert_int_equal(chmod(target, 0640), 0);
    assert_int_equal(symlink(target, link), 0);
    assert_true(file_write(link, text_of("new"), NULL));
    struct stat status;
    assert_int_equal(lstat(target, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_true(file_holds(target, text_of("new")));
    assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
}

static void an_unchanged_file_is_not_replaced(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_write(scratch, "a", "same");
    struct stat before;
    struct stat after;
    assert_int_equal(stat(path, &before), 0);
    assert_true(file_write(path, text_of("same"), NULL));
    assert_int_equal(stat(path, &after), 0);
    assert_int_equal(before.st_ino, after.st_ino);
}

static void a_failed_write_names_the_file_and_cause(void **state G_GNUC_UNUSED) {
    g_autoptr(GError) error = NULL;
    assert_false(file_write("/dev/full", text_of("x"), &error));
    assert_contains(error->message, "/dev/full: cannot write it: No space left");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_named_file_keeps_its_link_and_mode),
        cmocka_unit_test(an_unchanged_file_is_not_replaced),
        cmocka_unit_test(a_failed_write_names_the_file_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
