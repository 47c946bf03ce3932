#include "support/support.h"
#include "system/process.h"

static void more_than_a_pipe_holds_passes_through_all_three_streams(G_GNUC_UNUSED void **state) {
    g_autofree char *input = g_strnfill(1 << 20, 'x');
    g_autoptr(GString) output = g_string_new(NULL);
    g_autoptr(GString) errors = g_string_new(NULL);
    Process process = {
        .argv = (const char *[]){"sh", "-c",
                                 "head -c 500000 >&2; cat >/dev/null; pwd; echo $A; exit 3", NULL},
        .directory = "/",
        .variables = (const char *[]){"A=b=c", NULL},
        .input = text_of(input),
        .output = output,
        .errors = errors,
    };
    assert_int_equal(process_run(&process), 3);
    assert_string_equal(output->str, "/\nb=c\n");
    assert_int_equal(errors->len, 500000);
}

static void a_missing_or_killed_program_has_no_status(G_GNUC_UNUSED void **state) {
    assert_int_equal(process_run(&(Process){.argv = (const char *[]){"no-such-program", NULL}}),
                     -1);
    assert_int_equal(process_run(&(Process){.argv = (const char *[]){"sh", "-c", "kill $$", NULL}}),
                     -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(more_than_a_pipe_holds_passes_through_all_three_streams),
        cmocka_unit_test(a_missing_or_killed_program_has_no_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
