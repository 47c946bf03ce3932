#include "render/template/templates.h"

#include "support/support.h"

static Templates *open_with(Sandbox *sandbox, const char *name, const char *content,
                            GError **error) {
    g_autofree char *path = g_strconcat("mine/", name, NULL);
    scratch_write(sandbox->scratch, path, content);
    sandbox_set(sandbox, OPTION_TEMPLATES, scratch_path(sandbox->scratch, "mine"));
    return templates_open(sandbox->project, error);
}

static void assert_renders(const Templates *templates, const char *name, const char *expected) {
    g_autoptr(View) view = view_new();
    view_code(view, "name", "a<b");
    g_autoptr(GString) out = g_string_new(NULL);
    assert_non_null(templates);
    assert_true(templates_render(templates, name, view, out, NULL));
    assert_string_equal(out->str, expected);
}

static void assert_own_renders(const char *name, const char *content, const char *expected) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    g_autoptr(Templates) templates = open_with(sandbox, name, content, NULL);
    assert_renders(templates, name, expected);
    assert_string_equal(sandbox->messages->str, "");
}

static void assert_own_is_refused(const char *name, const char *content, const char *expected) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    g_autoptr(GError) error = NULL;
    assert_null(open_with(sandbox, name, content, &error));
    assert_non_null(error);
    assert_contains(error->message, expected);
}

static void the_ending_picks_the_escaper(void **state) {
    (void)state;
    assert_own_renders("file.md", "{{name}}", "`a<b`");
    assert_own_renders("site/page.html", "{{name}}", "a&lt;b");
    assert_own_renders("digest/subject.txt", "{{name}}", "a<b");
    assert_own_renders("site/style.css", "a{{name}}{{", "a{{name}}{{");
}

static void a_template_saved_on_windows_gives_the_same_page(void **state) {
    (void)state;
    assert_own_renders("file.md", "\xef\xbb\xbf{{#name}}\r\na\r\n{{/name}}\r\n", "a\n");
}

static void a_partial_may_be_new_or_built_in(void **state) {
    (void)state;
    g_autoptr(Sandbox) sandbox = sandbox_new();
    scratch_write(sandbox->scratch, "mine/own/note.md", "{{> parts/totals.md}}");
    g_autoptr(Templates) templates = open_with(sandbox, "file.md", "{{> own/note.md}}", NULL);
    assert_renders(templates, "file.md", "There is nothing to cover here.\n");
    assert_string_equal(sandbox->messages->str, "");
}

static void a_misnamed_file_draws_a_warning_but_an_editors_backup_does_not(void **state) {
    (void)state;
    g_autoptr(Sandbox) sandbox = sandbox_new();
    scratch_write(sandbox->scratch, "mine/file.md~", "");
    scratch_write(sandbox->scratch, "mine/.file.md.swp", "");
    g_autoptr(Templates) templates = open_with(sandbox, "Overview.md", "", NULL);
    assert_non_null(templates);
    assert_contains(sandbox->messages->str, "Overview.md: this replaces no template");
    assert_contains(sandbox->messages->str, "did you mean overview.md?");
    assert_null(strstr(sandbox->messages->str, "file.md"));
}

static void a_fault_names_the_users_file_and_line(void **state) {
    (void)state;
    assert_own_is_refused("parts/table.md", "\n\n{{#rows}}", "mine/parts/table.md:3: a section");
    assert_own_is_refused("file.md", "\n{{> parts/tabel.md}}",
                          "mine/file.md:2: there is no template parts/tabel.md; add that file, or "
                          "did you mean parts/table.md?");
    assert_own_is_refused("file.md", "caf\xe9", "mine/file.md: this template is not UTF-8");
}

static void a_partial_is_never_read_from_outside_the_directory(void **state) {
    (void)state;
    g_autoptr(Sandbox) sandbox = sandbox_new();
    g_autoptr(GError) error = NULL;
    scratch_write(sandbox->scratch, "secret.md", "");
    assert_null(open_with(sandbox, "file.md", "{{> ../secret.md}}", &error));
    assert_non_null(error);
    assert_contains(error->message, "there is no template ../secret.md");
}

static void a_missing_directory_is_an_error(void **state) {
    (void)state;
    g_autoptr(Sandbox) sandbox = sandbox_new();
    g_autoptr(GError) error = NULL;
    sandbox_set(sandbox, OPTION_TEMPLATES, scratch_path(sandbox->scratch, "nowhere"));
    assert_null(templates_open(sandbox->project, &error));
    assert_non_null(error);
    assert_contains(error->message, "nowhere: cannot read templates here: No such file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ending_picks_the_escaper),
        cmocka_unit_test(a_template_saved_on_windows_gives_the_same_page),
        cmocka_unit_test(a_partial_may_be_new_or_built_in),
        cmocka_unit_test(a_misnamed_file_draws_a_warning_but_an_editors_backup_does_not),
        cmocka_unit_test(a_fault_names_the_users_file_and_line),
        cmocka_unit_test(a_partial_is_never_read_from_outside_the_directory),
        cmocka_unit_test(a_missing_directory_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
