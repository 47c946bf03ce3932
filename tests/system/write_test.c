#include "support/directory.h"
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

static void a_write_clears_what_a_killed_one_left(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, ".covleaf-tmp-1-2/0", "half");
    scratch_write(scratch, ".covleaf-tmp-AbCdEf", "from version 1.0");
    assert_true(file_write(scratch_path(scratch, "a"), text_of("1"), NULL));
    assert_directory(scratch->path, "a=1");
}

static void files_of_one_directory_share_its_lock(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *paths[] = {scratch_path(scratch, "d/a"), scratch_path(scratch, "d/./b"), NULL};
    FileSet *set = file_set_lock(paths, NULL);
    assert_true(file_set_stage(set, 0, text_of("1"), NULL));
    assert_true(file_set_stage(set, 1, text_of("2"), NULL));
    assert_true(file_set_place(set, NULL));
    file_set_free(set);
    assert_directory(scratch->path, "d/ d/a=1 d/b=2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_named_file_keeps_its_link_and_mode),
        cmocka_unit_test(an_unchanged_file_is_not_replaced),
        cmocka_unit_test(a_failed_write_names_the_file_and_cause),
        cmocka_unit_test(a_write_clears_what_a_killed_one_left),
        cmocka_unit_test(files_of_one_directory_share_its_lock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
