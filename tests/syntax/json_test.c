#include "syntax/json.h"

#include "base/limits.h"
#include "support/support.h"
#include "syntax/json_tree.h"

static void assert_fault(const char *text, const char *expected) {
    g_autoptr(GError) error = NULL;
    assert_null(json_tree_parse("in.json", text, &error));
    assert_contains(error->message, expected);
}

static void loops_skip_what_they_do_not_look_at(void **state) {
    (void)state;
    g_autoptr(Source) source = source_from_text(
        "in.json", text_of("{\"a\": [1, {\"b\": 2}], \"c\": [[3], 4, 5], \"d\": null, \"b\": 6}"));
    g_autoptr(Json) json = json_open(source);
    uint64_t b = 0;
    JsonLoop members = json_object(json);
    while (json_next(&members)) {
        if (json_key_is(json, "b")) {
            b += json_whole(json);
        } else if (json_key_is(json, "c") || json_key_is(json, "d")) {
            JsonLoop left_early = json_array(json);
            b += json_next(&left_early) ? 10 : 0;
        }
    }
    assert_int_equal(b, 16);
    assert_int_equal(members.count, 4);
    assert_false(json_next(&members));
    assert_true(json_finish(json, NULL));
}

static void a_reader_that_stops_early_never_meets_a_later_fault(void **state) {
    (void)state;
    g_autoptr(Source) source = source_from_text("in.json", text_of("{\"a\": true, \"b\": ???"));
    g_autoptr(Json) json = json_open(source);
    JsonLoop members = json_object(json);
    assert_true(json_next(&members));
    assert_true(json_boolean(json));
    assert_true(json_check(json, NULL));
    assert_false(json_finish(json, NULL));
}

static void a_value_of_the_wrong_type_is_named_and_ends_every_loop(void **state) {
    (void)state;
    g_autoptr(Source) source =
        source_from_text("in.json", text_of("{\n \"hit\": 1.5,\n \"total\": 2}"));
    g_autoptr(Json) json = json_open(source);
    JsonLoop members = json_object(json);
    assert_true(json_next(&members));
    json_whole(json);
    json_fail(json, "a second fault");
    assert_false(json_next(&members));
    g_autoptr(GError) error = NULL;
    assert_false(json_finish(json, &error));
    assert_contains(error->message, "in.json:2: column 11: \"hit\" should be a whole number");
}

static void faults_give_line_and_column(void **state) {
    (void)state;
    assert_fault("[1,\r\n 2,\n  x]", "in.json:3: column 3: not valid JSON (invalid char");
    assert_fault("{\"a\":\n [1, \"b", "in.json:2: column 7: the JSON is cut off");
    assert_fault("", "in.json:1: column 1: the JSON is cut off");
    assert_fault("{}\n{}", "in.json:2: column 1: more follows the end");
}

static void positions_hold_far_into_the_input(void **state) {
    (void)state;
    g_autoptr(GString) text = g_string_new("[");
    for (int i = 0; i < 50000; i++) {
        g_string_append(text, i < 30000 ? "1,\n" : "1,");
    }
    assert_fault(g_string_append(text, "?")->str, "in.json:30001: column 40001:");
}

static void keys_and_values_survive_any_split_between_slices(void **state) {
    (void)state;
    g_autoptr(GString) text = g_string_new("{");
    for (int i = 0; i < 20000; i++) {
        g_string_append_printf(text, "%s\"k\\\"%d\":[\"v\\\\%d\",%d.50]", i ? "," : "", i, i, i);
    }
    g_autofree char *long_text = g_strnfill(1 << 20, 'x');
    g_string_append_printf(text, ",\"%s\":\"%s\"}", long_text, long_text);
    g_autoptr(JsonNode) tree = json_tree_parse("in.json", text->str, NULL);
    g_autoptr(GString) again = g_string_new(NULL);
    json_tree_append(again, tree);
    assert_true(g_string_equal(text, again));
}

static void nesting_is_refused_just_past_the_limit(void **state) {
    (void)state;
    g_autofree char *opening = g_strnfill(LIMIT_NESTING, '[');
    g_autofree char *closing = g_strnfill(LIMIT_NESTING, ']');
    g_autofree char *deepest = g_strconcat(opening, closing, NULL);
    g_autoptr(JsonNode) tree = json_tree_parse("in.json", deepest, NULL);
    assert_non_null(tree);
    g_autofree char *deeper = g_strconcat("[", deepest, "]", NULL);
    assert_fault(deeper, "column 201: JSON is nested deeper than the limit of 200 levels");
}

static void values_are_refused_just_past_the_limit(void **state) {
    (void)state;
    g_autofree char *digits = g_strnfill(LIMIT_LINE_BYTES, '1');
    g_autofree char *longest = g_strconcat("[\"", digits, "\"]", NULL);
    g_autoptr(JsonNode) tree = json_tree_parse("in.json", longest, NULL);
    assert_non_null(tree);
    const char *around[][2] = {{"[\"1", "\"]"}, {"[1", "]"}, {"{\"1", "\":1}"}, {"[\"", digits}};
    for (size_t i = 0; i < G_N_ELEMENTS(around); i++) {
        g_autofree char *text = g_strconcat(around[i][0], digits, around[i][1], NULL);
        assert_fault(text, "longer than the limit of 8 MiB");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loops_skip_what_they_do_not_look_at),
        cmocka_unit_test(a_reader_that_stops_early_never_meets_a_later_fault),
        cmocka_unit_test(a_value_of_the_wrong_type_is_named_and_ends_every_loop),
        cmocka_unit_test(faults_give_line_and_column),
        cmocka_unit_test(positions_hold_far_into_the_input),
        cmocka_unit_test(keys_and_values_survive_any_split_between_slices),
        cmocka_unit_test(nesting_is_refused_just_past_the_limit),
        cmocka_unit_test(values_are_refused_just_past_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
