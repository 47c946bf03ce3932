#include "support/support.h"
#include "system/checkout.h"

#include <unistd.h>

static void nothing_outside_the_root_is_read(void **state G_GNUC_UNUSED) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *secret = scratch_write(scratch, "root-beside/secret.c", "secret");
    scratch_write(scratch, "root/a.c", "inside");
    const char *root = scratch_path(scratch, "root");
    assert_int_equal(symlink(secret, scratch_path(scratch, "root/out.c")), 0);
    assert_int_equal(symlink("../root-beside", scratch_path(scratch, "root/away")), 0);
    assert_int_equal(symlink("a.c", scratch_path(scratch, "root/in.c")), 0);

    g_autoptr(GBytes) linked = checkout_read(root, "in.c", 100);
    assert_string_equal(g_bytes_get_data(linked, NULL), "inside");
    assert_null(checkout_read(root, "out.c", 100));
    assert_null(checkout_read(root, "away/secret.c", 100));
    assert_null(checkout_read(root, "../root-beside/secret.c", 100));
    assert_null(checkout_read(root, secret, 100));
    assert_null(checkout_read(root, "a.c", 5));
    assert_null(checkout_read(root, ".", 100000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_outside_the_root_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
