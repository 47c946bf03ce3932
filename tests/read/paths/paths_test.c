#include "support/support.h"

#include <unistd.h>

/* Each argument lists paths with spaces between. */
static Sandbox *checkout_with(const char *paths) {
    Sandbox *sandbox = sandbox_new();
    g_auto(GStrv) list = g_strsplit(paths, " ", -1);
    for (char **path = list; *path; path++) {
        scratch_write(sandbox->scratch, *path, "");
    }
    return sandbox;
}

static const char *write_lcov(Sandbox *sandbox, const char *name, const char *paths) {
    g_autoptr(GString) content = g_string_new("");
    g_auto(GStrv) list = g_strsplit(paths, " ", -1);
    for (char **path = list; *path; path++) {
        g_string_append_printf(content, "SF:%s\nDA:1,1\nend_of_record\n", *path);
    }
    return scratch_write(sandbox->scratch, name, content->str);
}

static void add_lcov(Sandbox *sandbox, const char *name, const char *paths) {
    sandbox_set(sandbox, OPTION_INPUTS, write_lcov(sandbox, name, paths));
}

static void assert_paths(Sandbox *sandbox, const char *expected) {
    g_autoptr(Report) report = sandbox_load(sandbox);
    g_autoptr(GString) paths = g_string_new("");
    for (guint i = 0; i < report->files->len; i++) {
        g_string_append_printf(paths, "%s%s", i ? " " : "",
                               ((SourceFile *)report->files->pdata[i])->path);
    }
    assert_string_equal(paths->str, expected);
}

static void add_cobertura(Sandbox *sandbox, const char *sources, const char *path) {
    g_autofree char *xml = g_strdup_printf(
        "<coverage><sources>%s</sources><packages><package><classes><class filename='%s'><lines>"
        "<line number='1' hits='1'/></lines></class></classes></package></packages></coverage>",
        sources, path);
    sandbox_add_input(sandbox, xml);
}

static void one_file_under_different_roots_is_one_file(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = checkout_with("src/Main.c src/b.c");
    add_lcov(sandbox, "ci", "/home/runner/p/p/src/Main.c /home/runner/p/p/gen/made.c");
    add_lcov(sandbox, "docker", "/usr/src/app/src/Main.c");
    add_lcov(sandbox, "bare", "/src/Main.c /usr/include/stdio.h");
    add_lcov(sandbox, "windows", "d:\\a\\p\\SRC\\main.c src\\B.c");
    add_lcov(sandbox, "uri", "file:///C:/p/src/b.c");
    add_lcov(sandbox, "here", scratch_path(sandbox->scratch, "src/Main.c"));
    assert_paths(sandbox, "/usr/include/stdio.h gen/made.c src/Main.c src/b.c");
}

static void a_flat_project_is_matched_by_its_base_names(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = checkout_with("a.c b.c");
    add_lcov(sandbox, "ci", "/ci/a.c /ci/b.c /elsewhere/a.c");
    assert_paths(sandbox, "/elsewhere/a.c a.c b.c");
}

static void files_that_only_share_a_name_stay_apart(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = checkout_with("util.c src/lib.rs src/main.rs");
    add_lcov(sandbox, "tie", "/one/util.c /two/util.c");
    add_lcov(sandbox, "local", "src/main.rs /three/util.c");
    add_lcov(sandbox, "crates",
             "/ci/src/main.rs /ci/src/lib.rs /ci/vendor/x/src/lib.rs "
             "/u/.cargo/y/src/lib.rs /dep/src/lib.rs /dep/src/more.rs");
    assert_paths(sandbox, "/dep/src/lib.rs /dep/src/more.rs /one/util.c /three/util.c /two/util.c "
                          "/u/.cargo/y/src/lib.rs src/lib.rs src/main.rs vendor/x/src/lib.rs");
}

static void packages_of_a_monorepo_stay_apart(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox =
        checkout_with("src/index.js a/src/index.js b/src/index.js c/src/index.js lib/x.js");
    add_lcov(sandbox, "a/coverage/lcov.info", "src/index.js ../lib/x.js gone.js");
    add_lcov(sandbox, "b/coverage/lcov.info", "/app/src/index.js");
    Value rooted = {.key = (char *)scratch_path(sandbox->scratch, "c"),
                    .text = (char *)write_lcov(sandbox, "reports/c.info", "src/index.js made.js")};
    assert_true(settings_add(sandbox->project->settings, OPTION_INPUTS, &rooted, NULL));
    assert_paths(sandbox,
                 "a/src/index.js b/src/index.js c/made.js c/src/index.js gone.js lib/x.js");
}

static void the_longest_path_map_applies(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_set(sandbox, OPTION_MAP_PATH, "/ci=.");
    sandbox_set(sandbox, OPTION_MAP_PATH, "/ci/out/=gen");
    sandbox_set(sandbox, OPTION_MAP_PATH, "C:\\Build=");
    add_lcov(sandbox, "in", "/ci/a.c /ci/out/b.c /cider/c.c c:\\build\\a.c");
    assert_paths(sandbox, "/cider/c.c a.c gen/b.c");
}

static void the_disk_tells_which_cobertura_source_is_meant(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = checkout_with("api/util.py web/util.py web/view.py");
    add_cobertura(sandbox, "<source>/ci/api</source>", "util.py");
    add_cobertura(sandbox, "<source>/ci/api</source><source>C:\\ci\\web</source>", "view.py");
    add_cobertura(sandbox, "<source>/ci/docs</source>", "util.py");
    sandbox_set(sandbox, OPTION_MAP_PATH, "/docker=mapped");
    add_cobertura(sandbox, "<source>/docker</source>", "absent.py");
    assert_paths(sandbox, "api/util.py mapped/absent.py util.py web/view.py");
}

#define SOURCEFILE(package, name)                                                                  \
    "<package name='" package "'><sourcefile name='" name                                          \
    "'><line nr='1' mi='0' ci='1' mb='0' cb='0'/></sourcefile></package>"
#define REPORT(content) "<report name='r'>" content "</report>"
#define GROUPED(name, content) "<group name='" name "'>" content "</group>"
#define CONFIG SOURCEFILE("org", "Config.java")

static void java_packages_are_found_below_their_source_directory(void **state G_GNUC_UNUSED) {
    static const char xml[] = REPORT(GROUPED("core", SOURCEFILE("org/acme", "A.java"))
                                         GROUPED("web", SOURCEFILE("org/acme", "A.java")));
    g_autoptr(Sandbox) found = checkout_with(
        "core/src/org/acme/A.java core/target/copy/org/acme/A.java web/src/org/acme/A.java");
    sandbox_add_input(found, xml);
    assert_paths(found, "core/src/org/acme/A.java web/src/org/acme/A.java");
    g_autoptr(Sandbox) absent = sandbox_new();
    sandbox_add_input(absent, xml);
    assert_paths(absent, "core/org/acme/A.java web/org/acme/A.java");
}

static void a_jvm_source_is_known_by_the_package_it_declares(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox =
        checkout_with("src/org.dotted/B.java src/main/kotlin/web/C.kt src/Main.java");
    Scratch *scratch = sandbox->scratch;
    scratch_write(scratch, "one/A.kt",
                  "/*\npackage org.two\n*/\n@file:JvmName(\"A\")\r\npackage org.`in`\r\n");
    scratch_write(scratch, "two/A.kt",
                  "// Two.\npackage org.two // of them\nimport a.b\npackage no");
    scratch_write(scratch, "build/copy/org/two/A.kt", "package org.two");
    scratch_write(scratch, "S.scala", "package org\npackage chained\n\nclass S");
    scratch_write(scratch, "src/other/Main.java", "package other;");
    scratch_write(scratch, "src/Lone.kt", "package org.lone");
    sandbox_add_input(
        sandbox, REPORT(SOURCEFILE("org/in", "A.kt") SOURCEFILE("org/two", "A.kt")
                            SOURCEFILE("org/chained", "S.scala") SOURCEFILE("org/dotted", "B.java")
                                SOURCEFILE("org/web", "C.kt") SOURCEFILE("", "Main.java")
                                    SOURCEFILE("made", "Lone.kt")));
    assert_paths(sandbox, "S.scala made/Lone.kt one/A.kt src/Main.java src/main/kotlin/web/C.kt "
                          "src/org.dotted/B.java two/A.kt");
}

static void a_group_is_found_by_its_pom_its_name_or_its_other_files(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = checkout_with(
        "a/src/org/Config.java a/inner/src/org/Config.java libs/api/src/org/Config.java "
        "c/src/org/Config.java c/src/org/Only.java");
    scratch_write(
        sandbox->scratch, "a/pom.xml",
        "<project><parent><artifactId>top</artifactId></parent><artifactId>first</artifactId>");
    sandbox_add_input(sandbox, REPORT(GROUPED("first", CONFIG) GROUPED("shop-api", CONFIG) GROUPED(
                                   "Third Part", CONFIG SOURCEFILE("org", "Only.java"))));
    assert_paths(sandbox, "a/src/org/Config.java c/src/org/Config.java c/src/org/Only.java "
                          "libs/api/src/org/Config.java");
    assert_int_equal(sandbox->project->messages.warnings, 0);
}

static void the_module_of_the_report_and_its_main_code_are_preferred(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = checkout_with(
        "a/src/jsMain/org/Config.java a/src/jvmMain/org/Config.java a/src/jvmTest/org/Config.java "
        "a/target/org/Config.java b/src/jvmMain/org/Config.java");
    sandbox_set(sandbox, OPTION_INPUTS,
                scratch_write(sandbox->scratch, "a/target/site/jacoco.xml", REPORT(CONFIG)));
    assert_paths(sandbox, "a/src/jvmMain/org/Config.java");
}

static void a_tie_is_said_and_a_map_settles_it(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = checkout_with("a/src/org/Config.java b/src/org/Config.java");
    sandbox_add_input(sandbox, REPORT(GROUPED("x", CONFIG)));
    assert_paths(sandbox, "x/org/Config.java");
    assert_contains(sandbox->messages->str,
                    "could be a/src/org/Config.java or b/src/org/Config.java");
    sandbox_set(sandbox, OPTION_MAP_PATH, "x=b/src");
    assert_paths(sandbox, "b/src/org/Config.java");
}

static void packages_and_imports_are_found_in_any_format(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = checkout_with("app/src/org/A.java server/db/a.go server/b.go");
    scratch_write(sandbox->scratch, "server/go.mod", "module example.com/api\n");
    add_lcov(sandbox, "in", "org/A.java example.com/api/db/a.go server/b.go");
    add_cobertura(sandbox, "<source>/ci/go/src</source>", "example.com/api/b.go");
    add_cobertura(sandbox, "", "org/A.java");
    assert_paths(sandbox, "app/src/org/A.java server/b.go server/db/a.go");
}

static void a_cobertura_source_may_lie_above_the_project(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = checkout_with("src/Lib/Parser.cs");
    add_cobertura(sandbox, "<source>/</source>", "home/ci/shop/src/Lib/Parser.cs");
    add_cobertura(sandbox, "<source>/home/</source>", "ci/shop/src/Lib/Parser.cs");
    add_cobertura(sandbox, "<source>C:\\</source><source>D:\\</source>",
                  "a\\shop\\SRC\\Lib\\Parser.cs");
    add_cobertura(sandbox, "", "https://example.com/shop/1a2b/src/Lib/Parser.cs");
    add_cobertura(sandbox, "<source>/</source>", "usr/include/stdio.h");
    assert_paths(sandbox, "/usr/include/stdio.h src/Lib/Parser.cs");
}

static void a_merge_without_a_checkout_is_said(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    add_cobertura(sandbox, "<source>/ci/web</source>", "index.js");
    add_cobertura(sandbox, "<source>D:\\a\\web</source>", "index.js");
    assert_paths(sandbox, "index.js");
    assert_int_equal(sandbox->project->messages.warnings, 0);
    add_cobertura(sandbox, "<source>/ci/api</source>", "index.js");
    assert_paths(sandbox, "index.js");
    assert_contains(sandbox->messages->str, "index.js in /ci/web and in /ci/api was merged");
    sandbox_set(sandbox, OPTION_MAP_PATH, "/ci=.");
    sandbox_set(sandbox, OPTION_MAP_PATH, "D:\\a=.");
    assert_paths(sandbox, "api/index.js web/index.js");
}

static void a_name_has_one_spelling(void **state G_GNUC_UNUSED) {
#define COMPOSED "\xc3\xa9"
#define DECOMPOSED "e\xcc\x81"
    g_autoptr(Sandbox) sandbox = checkout_with("src/" DECOMPOSED ".c");
    add_lcov(sandbox, "in",
             "src/" COMPOSED ".c src/" DECOMPOSED ".c /ci/src/" COMPOSED ".c " DECOMPOSED
             "/gone.c " COMPOSED "/gone.c");
    add_lcov(sandbox, "url", "file:///ci/src/%C3%A9.c");
    assert_paths(sandbox, "src/" DECOMPOSED ".c " COMPOSED "/gone.c");
}

static void go_import_paths_follow_go_mod(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    scratch_write(sandbox->scratch, "server/go.mod", "// ours\r\nmodule example.com/api/v2\r\n");
    scratch_write(sandbox->scratch, "server/testdata/go.mod", "module \"example.com/api/v2\"\n");
    sandbox_add_input(sandbox, "mode: set\nexample.com/api/v2/db/a.go:1.1,1.9 1 1\n"
                               "example.com/other/b.go:1.1,1.9 1 1\n");
    assert_paths(sandbox, "example.com/other/b.go server/db/a.go");
}

static void a_linked_spelling_of_the_root_is_the_root(void **state G_GNUC_UNUSED) {
    g_autoptr(Sandbox) sandbox = checkout_with("src/a.c");
    g_autoptr(Scratch) elsewhere = scratch_new();
    assert_int_equal(symlink(sandbox->scratch->path, scratch_path(elsewhere, "link")), 0);
    add_lcov(sandbox, "in", scratch_path(elsewhere, "link/src/a.c"));
    assert_paths(sandbox, "src/a.c");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_file_under_different_roots_is_one_file),
        cmocka_unit_test(a_flat_project_is_matched_by_its_base_names),
        cmocka_unit_test(files_that_only_share_a_name_stay_apart),
        cmocka_unit_test(packages_of_a_monorepo_stay_apart),
        cmocka_unit_test(the_longest_path_map_applies),
        cmocka_unit_test(the_disk_tells_which_cobertura_source_is_meant),
        cmocka_unit_test(java_packages_are_found_below_their_source_directory),
        cmocka_unit_test(a_jvm_source_is_known_by_the_package_it_declares),
        cmocka_unit_test(a_group_is_found_by_its_pom_its_name_or_its_other_files),
        cmocka_unit_test(the_module_of_the_report_and_its_main_code_are_preferred),
        cmocka_unit_test(a_tie_is_said_and_a_map_settles_it),
        cmocka_unit_test(packages_and_imports_are_found_in_any_format),
        cmocka_unit_test(a_cobertura_source_may_lie_above_the_project),
        cmocka_unit_test(a_merge_without_a_checkout_is_said),
        cmocka_unit_test(a_name_has_one_spelling),
        cmocka_unit_test(go_import_paths_follow_go_mod),
        cmocka_unit_test(a_linked_spelling_of_the_root_is_the_root),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
