#include "base/wildcard.h"
#include "support/support.h"

#include <fnmatch.h>

static char *random_word(GRand *random, const char *const *pieces, int count) {
    GString *word = g_string_new(NULL);
    for (int left = g_rand_int_range(random, 0, 6); left > 0; left--) {
        g_string_append(word, pieces[g_rand_int_range(random, 0, count)]);
    }
    return g_string_free(word, false);
}

static void it_agrees_with_the_c_library(G_GNUC_UNUSED void **state) {
    static const char *const parts[] = {"a",    "b",    "1",     "*",   "*",           "?",
                                        "[ab]", "[!a]", "[a-c]", "\\*", "[[:digit:]]", "[]a]",
                                        "[a-]", "[^1]", "[*]",   "]",   "[\\]]",       "-"};
    static const char *const letters[] = {"a", "a", "b", "c", "1", "*", "]", "-"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int matches = 0;
    for (int i = 0; i < 50000; i++) {
        g_autofree char *pattern = random_word(random, parts, G_N_ELEMENTS(parts));
        g_autofree char *name = random_word(random, letters, G_N_ELEMENTS(letters));
        bool expected = fnmatch(pattern, name, 0) == 0;
        if (wildcard_matches(pattern, name) != expected) {
            fail_msg("%s against %s", pattern, name);
        }
        matches += expected;
    }
    assert_true(matches > 1000);
}

static void a_set_that_is_never_closed_is_text(G_GNUC_UNUSED void **state) {
    assert_true(wildcard_matches("a[b*", "a[bc"));
    assert_false(wildcard_matches("a[b", "ab"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_c_library),
        cmocka_unit_test(a_set_that_is_never_closed_is_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
