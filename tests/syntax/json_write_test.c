#include "support/support.h"
#include "syntax/json_write.h"

static void test_punctuation_follows_the_values(void **state) {
    (void)state;
    g_autoptr(GString) out = g_string_new(NULL);
    JsonWriter json = {.out = out};
    json_open_object(&json, NULL);
    json_put_whole(&json, "schema", 1);
    json_open_array(json_on_new_line(&json), "rows");
    json_put_string(json_on_new_line(&json), NULL, "a\"\\\n");
    json_put_string(&json, NULL, NULL);
    json_open_object(&json, NULL);
    json_close_object(&json);
    json_close_array(&json);
    json_put_flag(&json, "passed", true);
    json_close_object(&json);
    assert_string_equal(out->str,
                        "{\"schema\": 1,\n \"rows\": [\n  \"a\\\"\\\\\\u000a\", null, {}], "
                        "\"passed\": true}\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_punctuation_follows_the_values)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
