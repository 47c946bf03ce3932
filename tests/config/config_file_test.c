#include "config/config_file.h"
#include "support/support.h"

static Settings *settings_of(const char *yaml) {
    Settings *settings = settings_new();
    g_autoptr(GError) error = NULL;
    if (!config_parse(settings, "site/covleaf.yml", text_of(yaml), &error)) {
        fail_msg("%s", error->message);
    }
    return settings;
}

static void assert_values(const Settings *settings, OptionId id, const char *expected) {
    g_autoptr(GString) joined = g_string_new("");
    const GPtrArray *values = settings_values(settings, id);
    for (guint i = 0; i < values->len; i++) {
        const Value *value = values->pdata[i];
        g_string_append_printf(joined, "%s=%s;", value->key ? value->key : "", value->text);
    }
    assert_string_equal(joined->str, expected);
}

static void assert_config_error(const char *yaml, const char *expected) {
    g_autoptr(Settings) settings = settings_new();
    g_autoptr(GError) error = NULL;
    assert_false(config_parse(settings, "covleaf.yml", text_of(yaml), &error));
    assert_contains(error->message, expected);
}

static void paths_are_relative_to_the_config(void **state G_GNUC_UNUSED) {
    g_autoptr(Settings) settings =
        settings_of("out: docs\\coverage\ninputs:\n- ../a.info\n- {path: b.xml, root: web}\n");
    assert_string_equal(settings_text(settings, OPTION_OUT), "site/docs/coverage");
    assert_values(settings, OPTION_INPUTS, "=a.info;site/web=site/b.xml;");
}

static void mappings_keep_their_order_and_may_hold_lists(void **state G_GNUC_UNUSED) {
    g_autoptr(Settings) settings =
        settings_of("modules:\n  web: [ui/, api/]\n  core: lib/\nmap-path: ['/ci=.']\n");
    assert_values(settings, OPTION_MODULES, "web=ui/;web=api/;core=lib/;");
    assert_values(settings, OPTION_MAP_PATH, "/ci=.;");
}

static void keys_and_words_are_read_as_people_type_them(void **state G_GNUC_UNUSED) {
    g_autoptr(Settings) settings =
        settings_of("---\r\nFile_Pages: ALL\r\nrecount: Yes\r\nexclude:\r\n"
                    "Badge:\r\n  style: Flat-Square\r\ninclude: src\r\n");
    assert_int_equal(settings_number(settings, OPTION_FILE_PAGES), INT64_MAX);
    assert_true(settings_flag(settings, OPTION_RECOUNT));
    assert_false(settings_has(settings, OPTION_EXCLUDE));
    assert_string_equal(settings_text(settings, OPTION_BADGE_STYLE), "flat-square");
    assert_values(settings, OPTION_INCLUDE, "=src;");
}

static void flags_replace_the_config(void **state G_GNUC_UNUSED) {
    g_autoptr(Settings) settings = settings_new();
    assert_true(settings_set(settings, OPTION_EXCLUDE, "flag", NULL));
    assert_true(config_parse(settings, "c", text_of("exclude: [a]\ninclude: [a, b]\n"), NULL));
    assert_true(settings_set(settings, OPTION_INCLUDE, "late", NULL));
    assert_values(settings, OPTION_EXCLUDE, "=flag;");
    assert_values(settings, OPTION_INCLUDE, "=late;");
}

static void an_unknown_key_is_named_with_the_nearest(void **state G_GNUC_UNUSED) {
    assert_config_error("title: a\nexlude: b\n",
                        "covleaf.yml:2: unknown key 'exlude'; did you mean 'exclude'?");
    assert_config_error("badge:\n  stlye: flat\n", ":2: unknown key 'badge.stlye'; did you mean "
                                                   "'badge.style'?");
    assert_config_error("style: flat\n", "did you mean 'badge.style'?");
    assert_config_error("inputs:\n- {path: a, rot: b}\n", ":2: unknown or repeated key 'rot'");
    assert_config_error("codecov: a\n", "unknown key 'codecov'; remove it");
    assert_config_error("inputs:\n- {path: a, path: b}\n", "at most once: path, root");
}

static void a_bad_value_says_what_would_do(void **state G_GNUC_UNUSED) {
    assert_config_error("\nprecision: 9\n", ":2: precision: '9' is not valid; give a whole number");
    assert_config_error("site: gatsby\n", "give one of github, html");
    assert_config_error("recount: maybe\n", "give true or false");
    assert_config_error("title: [a]\n", "title: expected a single value");
    assert_config_error("map-path: /ci\n", "give FROM=TO");
    assert_config_error("modules:\n  core:\n", ":2: modules: expected 'name: value'");
    assert_config_error("inputs:\n- root: a\n", "expected a 'path'");
    assert_config_error("title: a\ntitle: b\n", ":2: title is already set on line 1");
}

static void common_yaml_slips_get_their_remedy(void **state G_GNUC_UNUSED) {
    assert_config_error("exclude:\n  - *.pb.go\n", ":2: not valid YAML");
    assert_config_error("title:\u00a0A\nprecision: 2\n",
                        ":1: not valid YAML: this line has a no-break");
    assert_config_error("exclude:\n  - *.pb.go\n", "starts with * or ! in quotes");
    assert_config_error("exclude:\n  - !keep\n", "starts with * or ! in quotes");
    assert_config_error("out: \"C:\\docs\"\n", "backslashes in single quotes");
    assert_config_error("badge:\n\tstyle: flat\n", "indent with spaces");
    assert_config_error("title:Mine\n", "a space after each colon");
    assert_config_error("\ntitle: caf\xe9\n", ":2: ");
    assert_config_error("title: a\n---\ntitle: b\n", ":3: a second document");
    g_autofree char *deep = g_strnfill(100000, '[');
    assert_config_error(deep, "nested deeper than the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_relative_to_the_config),
        cmocka_unit_test(mappings_keep_their_order_and_may_hold_lists),
        cmocka_unit_test(keys_and_words_are_read_as_people_type_them),
        cmocka_unit_test(flags_replace_the_config),
        cmocka_unit_test(an_unknown_key_is_named_with_the_nearest),
        cmocka_unit_test(a_bad_value_says_what_would_do),
        cmocka_unit_test(common_yaml_slips_get_their_remedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
