#include "syntax/json_tree.h"

#include "support/support.h"

static void assert_written(const JsonNode *tree, const char *expected) {
    g_autoptr(GString) out = g_string_new(NULL);
    json_tree_append(out, tree);
    assert_string_equal(out->str, expected);
}

static void order_and_the_spelling_of_numbers_are_kept(void **state) {
    (void)state;
    const char *text =
        "{\"z\":[1.10,1e400,-0,18446744073709551616],\"a\":{},\"\":[null,true,false,\"\"]}";
    g_autoptr(JsonNode) tree = json_tree_parse("in.json", text, NULL);
    assert_written(tree, text);
}

static void paths_find_members_and_items(void **state) {
    (void)state;
    g_autoptr(JsonNode) tree =
        json_tree_parse("in.json", "{\"files\": [{\"0\": \"caf\\u00e9\"}, 7]}", NULL);
    assert_string_equal(json_tree_text(tree, "files/0/0"), "caf\xc3\xa9");
    assert_string_equal(json_tree_text(tree, "files/1"), "7");
    assert_int_equal(json_tree_size(json_tree_member(tree, "files")), 2);
    assert_null(json_tree_text(tree, "files/2/path"));
    assert_null(json_tree_find(tree, "files/1/path"));
    assert_null(json_tree_member(NULL, "files"));
}

static void edits_leave_the_rest_alone(void **state) {
    (void)state;
    g_autoptr(JsonNode) tree =
        json_tree_parse("in.json", "{\"a\": [1], \"b\": 2, \"c\": []}", NULL);
    json_tree_set_string(json_tree_member(tree, "a"), "one");
    json_tree_add(tree, "b", json_tree_parse("b", "true", NULL));
    json_tree_add(tree, "d", json_tree_parse("d", "null", NULL));
    json_tree_add(json_tree_member(tree, "c"), NULL, json_tree_parse("c", "3", NULL));
    assert_written(tree, "{\"a\":\"one\",\"b\":true,\"c\":[3],\"d\":null}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(order_and_the_spelling_of_numbers_are_kept),
        cmocka_unit_test(paths_find_members_and_items),
        cmocka_unit_test(edits_leave_the_rest_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
