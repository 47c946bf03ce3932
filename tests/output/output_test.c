#include "draw/badge.h"
#include "support/directory.h"
#include "support/support.h"

#include <sys/stat.h>
#include <unistd.h>

#define MANIFEST "out/" MANIFEST_NAME

static void commit(Scratch *scratch, const char *files) {
    assert_true(commit_files(scratch_path(scratch, "out"), files, NULL));
}

static void assert_out(Scratch *scratch, const char *expected) {
    assert_directory(scratch_path(scratch, "out"), expected);
}

/* By both a commit and a comparison, with nothing changed in or beside the directory. */
static void assert_refusal(Scratch *scratch, const char *files, const char *expected) {
    g_autofree char *before = directory_listing(scratch->path);
    for (int writing = 0; writing < 2; writing++) {
        g_autoptr(Output) output = output_of(scratch_path(scratch, "out"), files);
        g_autoptr(GError) error = NULL;
        assert_null(writing ? output_commit(output, &error) : output_compare(output, &error));
        assert_contains(error->message, expected);
        assert_directory(scratch->path, before);
    }
}

static ino_t inode_of(Scratch *scratch, const char *name) {
    struct stat status;
    assert_int_equal(stat(scratch_path(scratch, name), &status), 0);
    return status.st_ino;
}

static void link_to(Scratch *scratch, const char *target, const char *name) {
    unlink(scratch_path(scratch, name));
    assert_int_equal(symlink(scratch_path(scratch, target), scratch_path(scratch, name)), 0);
}

static void only_what_differs_is_touched(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    commit(scratch, "same=1 d/changed=1 empty=");
    ino_t same = inode_of(scratch, "out/same");
    ino_t manifest = inode_of(scratch, MANIFEST);
    commit(scratch, "same=1 d/changed=2 empty=");
    assert_out(scratch, "d/ d/changed=2 empty= same=1");
    assert_int_equal(inode_of(scratch, "out/same"), same);
    assert_int_equal(inode_of(scratch, MANIFEST), manifest);
}

static void stale_files_go_and_the_users_stay(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    commit(scratch, "a=1 deep/er/b=1 shared/c=1");
    scratch_write(scratch, "out/shared/mine", "x");
    commit(scratch, "a=1");
    assert_out(scratch, "a=1 shared/ shared/mine=x");
    scratch_write(scratch, "out/shared/c", "now mine");
    commit(scratch, "");
    assert_out(scratch, "shared/ shared/c=now mine shared/mine=x");
}

static void no_files_leave_no_directory(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    commit(scratch, "");
    assert_directory(scratch->path, "");
    commit(scratch, "a/b=1");
    commit(scratch, "");
    assert_directory(scratch->path, "");
}

static void a_file_and_a_directory_may_trade_places(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    commit(scratch, "a=1 b/c/d=1");
    commit(scratch, "a/x=2 b=2");
    assert_out(scratch, "a/ a/x=2 b=2");
}

static void anything_of_the_users_in_the_way_stops_all_writing(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    commit(scratch, "a=1 d/ours=1");
    scratch_write(scratch, "out/mine", "x");
    scratch_write(scratch, "out/d/mine", "x");
    assert_refusal(scratch, "a=2 mine=2",
                   "out/mine: a file that covleaf did not write is in the way");
    assert_refusal(scratch, "a=2 mine/b=2", "out/mine: a file that covleaf did not write");
    assert_refusal(scratch, "a=2 d=2", "out/d: a directory is in the way");
}

static void identical_files_are_taken_back_after_a_lost_manifest(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    commit(scratch, "a=1");
    unlink(scratch_path(scratch, MANIFEST));
    commit(scratch, "a=1");
    commit(scratch, "a=2");
    assert_out(scratch, "a=2");
}

static void no_symlink_inside_is_followed(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    commit(scratch, "page=1");
    scratch_write(scratch, "elsewhere/file", "1");
    link_to(scratch, "elsewhere/file", "out/page");
    link_to(scratch, "elsewhere", "out/d");
    assert_refusal(scratch, "page=1", "out/page: a symlink");
    assert_refusal(scratch, "d/new=1", "out/d: a symlink");
    link_to(scratch, "elsewhere/file", MANIFEST);
    assert_refusal(scratch, "a=1", MANIFEST ": a symlink");
}

static void the_directory_itself_may_be_a_symlink(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "real/mine", "x");
    link_to(scratch, "real", "out");
    commit(scratch, "a=1");
    assert_directory(scratch->path, "out@ real/ real/a=1 real/mine=x");
}

static void an_edited_manifest_cannot_steer_a_delete(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *victim = scratch_write(scratch, "elsewhere/victim", "x");
    scratch_write(scratch, "out/.git/config", "x");
    link_to(scratch, "elsewhere", "out/link");
    g_autofree char *manifest = g_strdup_printf(
        "covleaf-manifest 1\n../elsewhere/victim\n%s\nlink/victim\nlink\n.git/config\n.\n\n",
        victim);
    scratch_write(scratch, MANIFEST, manifest);
    commit(scratch, "");
    assert_directory(scratch->path,
                     "elsewhere/ elsewhere/victim=x out/ out/.git/ out/.git/config=x out/link@");
}

static void unsafe_or_clashing_paths_are_refused(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *too_long = g_strnfill(256, 'x');
    const char *const unsafe[] = {"../a", "/a", "a//b", "a/", "a\nb", MANIFEST_NAME, too_long};
    for (size_t i = 0; i < G_N_ELEMENTS(unsafe); i++) {
        assert_refusal(scratch, unsafe[i], "cannot write a file named");
    }
    assert_refusal(scratch, "a=1 a=2", "would clash at \"a\"");
    assert_refusal(scratch, "a/b=1 a=1", "would clash at \"a/b\"");
    commit(scratch, "a=1 b=1 a=1");
    assert_out(scratch, "a=1 b=1");
}

static void a_version_1_manifest_opens_also_as_windows_saves_it(G_GNUC_UNUSED void **state) {
    g_autofree char *fixture = NULL;
    assert_true(g_file_get_contents("tests/fixtures/manifest/version-1", &fixture, NULL, NULL));
    g_autoptr(GString) windows = g_string_append(g_string_new("\xef\xbb\xbf"), fixture);
    g_string_replace(windows, "\n", "\r\n", 0);
    const char *const spellings[] = {fixture, windows->str};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(Scratch) scratch = scratch_new();
        scratch_write(scratch, MANIFEST, spellings[i]);
        scratch_write(scratch, "out/index.md", "old");
        scratch_write(scratch, "out/modules/naïve name/index.md", "old");
        commit(scratch, "index.md=new");
        assert_out(scratch, "index.md=new");
    }
}

static void a_newer_or_foreign_manifest_is_refused(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, MANIFEST, "covleaf-manifest 2\n");
    assert_refusal(scratch, "a=1", MANIFEST ":1: a newer covleaf wrote this directory");
    scratch_write(scratch, MANIFEST, "notes\n");
    assert_refusal(scratch, "a=1", MANIFEST ":1: this is not covleaf's list");
}

static void a_comparison_lists_the_changes_and_writes_nothing(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Output) output = output_of(scratch_path(scratch, "out"), "b=2 a=1 c=1");
    assert_int_equal(output_compare(output, NULL)->written->len, 3);
    assert_directory(scratch->path, "");
    commit(scratch, "a=1 b=1 old=1");
    const OutputChanges *changes = output_compare(output, NULL);
    assert_int_equal(changes->written->len, 2);
    assert_string_equal(changes->written->pdata[0], "b");
    assert_string_equal(changes->removed->pdata[0], "old");
    assert_out(scratch, "a=1 b=1 old=1");
}

static unsigned commit_badge(Scratch *scratch, const char *message) {
    g_autoptr(Output) output = output_new(scratch_path(scratch, "out"), 2);
    g_autoptr(Scene) scene = badge_draw(&(Badge){STYLE_FLAT, "a", message, .color = COLOR_RED});
    output_add_image(output, "a.svg", scene, (PngOptions){0});
    output_add_image(output, "a.png", scene, (PngOptions){0});
    output_add_image(output, "a.png", scene, (PngOptions){0});
    return output_commit(output, NULL)->written->len;
}

static void
a_png_is_redrawn_only_when_its_scene_changes_or_it_is_damaged(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_int_equal(commit_badge(scratch, "1%"), 2);
    assert_int_equal(commit_badge(scratch, "1%"), 0);
    assert_int_equal(commit_badge(scratch, "2%"), 2);
    assert_int_equal(truncate(scratch_path(scratch, "out/a.png"), 200), 0);
    assert_int_equal(commit_badge(scratch, "2%"), 1);
}

static bool note_and_drop_pages(const char *path, Text content, void *seen) {
    g_string_append_printf(seen, "%s=%.*s ", path, (int)content.size, content.bytes);
    return !g_str_has_suffix(path, ".md");
}

static void a_filter_sees_each_file_and_may_drop_it(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Output) output = output_of(scratch_path(scratch, "out"), "c.md=3 b.svg=2 a.md=");
    g_autoptr(GString) seen = g_string_new(NULL);
    output_filter(output, note_and_drop_pages, seen);
    assert_string_equal(seen->str, "a.md= b.svg=2 c.md=3 ");
    assert_non_null(output_commit(output, NULL));
    assert_out(scratch, "b.svg=2");
}

static Output *streamed(Scratch *scratch, const char *directory, bool writes) {
    Output *output = output_new(scratch_path(scratch, directory), 2);
    assert_true(output_stream(output, writes, NULL));
    output_add_text(output, "same", text_of("1"));
    output_add_text(output, "d/new", text_of("2"));
    output_add_text(output, "d/new", text_of("2"));
    return output;
}

static void streamed_files_appear_only_with_the_commit(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    output_free(streamed(scratch, "deep/out", true));
    assert_directory(scratch->path, "");
    commit(scratch, "same=1 d=old");
    output_free(streamed(scratch, "out", true));
    g_autoptr(Output) checked = streamed(scratch, "out", false);
    assert_int_equal(output_compare(checked, NULL)->written->len, 1);
    assert_out(scratch, "d=old same=1");
    g_autoptr(Output) output = streamed(scratch, "out", true);
    assert_int_equal(output_commit(output, NULL)->written->len, 1);
    assert_out(scratch, "d/ d/new=2 same=1");
}

static bool commit_with_document(Scratch *scratch) {
    const char *paths[] = {scratch_path(scratch, "README"), NULL};
    g_autoptr(FileSet) documents = file_set_lock(paths, NULL);
    assert_true(file_set_stage(documents, 0, text_of("new"), NULL));
    g_autoptr(Output) first = output_of(scratch_path(scratch, "out"), "a=2");
    g_autoptr(Output) second = output_of(scratch_path(scratch, "other"), "b=2");
    return output_commit_all((Output *[]){first, second}, 2, documents, NULL);
}

static void directories_and_documents_change_together(G_GNUC_UNUSED void **state) {
    g_autoptr(Scratch) scratch = scratch_new();
    commit(scratch, "stale=1");
    scratch_write(scratch, "README", "old");
    const char *obstacle = scratch_write(scratch, "other/b", "mine");
    assert_false(commit_with_document(scratch));
    assert_directory(scratch->path, "README=old other/ other/b=mine out/ out/stale=1");
    unlink(obstacle);
    assert_true(commit_with_document(scratch));
    assert_directory(scratch->path, "README=new other/ other/b=2 out/ out/a=2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_differs_is_touched),
        cmocka_unit_test(stale_files_go_and_the_users_stay),
        cmocka_unit_test(no_files_leave_no_directory),
        cmocka_unit_test(a_file_and_a_directory_may_trade_places),
        cmocka_unit_test(anything_of_the_users_in_the_way_stops_all_writing),
        cmocka_unit_test(identical_files_are_taken_back_after_a_lost_manifest),
        cmocka_unit_test(no_symlink_inside_is_followed),
        cmocka_unit_test(the_directory_itself_may_be_a_symlink),
        cmocka_unit_test(an_edited_manifest_cannot_steer_a_delete),
        cmocka_unit_test(unsafe_or_clashing_paths_are_refused),
        cmocka_unit_test(a_version_1_manifest_opens_also_as_windows_saves_it),
        cmocka_unit_test(a_newer_or_foreign_manifest_is_refused),
        cmocka_unit_test(a_comparison_lists_the_changes_and_writes_nothing),
        cmocka_unit_test(a_png_is_redrawn_only_when_its_scene_changes_or_it_is_damaged),
        cmocka_unit_test(a_filter_sees_each_file_and_may_drop_it),
        cmocka_unit_test(streamed_files_appear_only_with_the_commit),
        cmocka_unit_test(directories_and_documents_change_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
