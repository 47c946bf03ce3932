/* Stops a commit at each of its changes to the disk in turn, by standing in for the C library. */
#include "support/directory.h"
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define BEFORE "kept=1 changed=old gone/deep/a=old swap=old turn/a=old"
#define AFTER "kept=1 changed=new fresh/deep/a=new fresh/b=new swap/a=new turn=new"

static atomic_int calls_left = -1;
static bool kills;

static bool stops_here(void) {
    if (atomic_fetch_sub(&calls_left, 1) != 0) {
        return false;
    }
    if (kills) {
        raise(SIGKILL);
    }
    errno = ENOSPC;
    return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
int renameat(int from_directory, const char *from, int to_directory, const char *to) {
    return stops_here() ? -1 : renameat2(from_directory, from, to_directory, to, 0);
}

int mkdirat(int directory, const char *name, mode_t mode) {
    return stops_here() ? -1 : (int)syscall(SYS_mkdirat, directory, name, mode);
}

int unlinkat(int directory, const char *name, int flags) {
    return kills && stops_here() ? -1 : (int)syscall(SYS_unlinkat, directory, name, flags);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

/* False when the commit got through before that many calls. */
static bool is_stopped(const char *out, int calls, bool by_kill) {
    pid_t child = fork();
    if (child == 0) {
        calls_left = calls;
        kills = by_kill;
        GError *error = NULL;
        if (commit_files(out, AFTER, &error)) {
            _exit(0);
        }
        _exit(strstr(error->message, "free some space") ? 1 : 2);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(status == 0 || (by_kill ? WIFSIGNALED(status) : WEXITSTATUS(status) == 1));
    return status != 0;
}

static void assert_repaired_after_each_stop(bool by_kill, const char *next, const char *expected) {
    int calls = 0;
    for (bool stopped = true; stopped; calls++) {
        g_autoptr(Scratch) scratch = scratch_new();
        assert_true(commit_files(scratch->path, BEFORE, NULL));
        stopped = is_stopped(scratch->path, calls, by_kill);
        g_autofree char *listing = directory_listing(scratch->path);
        assert_true(strstr(listing, "changed=old ") || strstr(listing, "changed=new "));
        assert_true(commit_files(scratch->path, next, NULL));
        assert_directory(scratch->path, expected);
    }
    assert_true(calls > 10);
}

static void assert_repaired_by_any_next_run(bool by_kill) {
    assert_repaired_after_each_stop(by_kill, "changed=third", "changed=third");
    assert_repaired_after_each_stop(
        by_kill, BEFORE,
        "changed=old gone/ gone/deep/ gone/deep/a=old kept=1 swap=old turn/ turn/a=old");
    assert_repaired_after_each_stop(by_kill, AFTER,
                                    "changed=new fresh/ fresh/b=new fresh/deep/ fresh/deep/a=new "
                                    "kept=1 swap/ swap/a=new turn=new");
}

static void the_next_run_repairs_a_kill_at_any_step(G_GNUC_UNUSED void **state) {
    assert_repaired_by_any_next_run(true);
}

static void the_next_run_repairs_a_full_disk_at_any_step(G_GNUC_UNUSED void **state) {
    assert_repaired_by_any_next_run(false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_next_run_repairs_a_kill_at_any_step),
        cmocka_unit_test(the_next_run_repairs_a_full_disk_at_any_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
