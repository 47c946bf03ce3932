#include "views/functions/function_labels.h"

#include "support/support.h"

#define LONG "a_namespace_with_a_very_long_name::and_a_class_with_an_equally_long_name"

static void assert_label(const char *name, const char *expected) {
    g_autofree char *label = function_label(name);
    assert_string_equal(label, expected);
}

static void assert_apart(const char *first, const char *second, const char *expected) {
    g_auto(GStrv) labels = function_labels_apart((const char *[]){first, second, NULL});
    g_autofree char *joined = g_strjoinv(" | ", labels);
    assert_string_equal(joined, expected);
}

static void a_label_gives_up_no_more_than_it_must(void **state) {
    (void)state;
    assert_label("int f(" LONG ")", "int f(" LONG ")");
    assert_label(LONG " f(" LONG ")", "f(" LONG ")");
    assert_label("f<int>(" LONG ", " LONG ") const", "f<int>(…) const");
    assert_label("f<" LONG ", " LONG ">(int)", "f<…>(int)");
}

static void the_standard_librarys_noise_is_left_out(void **state) {
    (void)state;
    assert_label("Box<std::__cxx11::basic_string<char, std::char_traits<char>, "
                 "std::allocator<char> > >::name[abi:cxx11]()",
                 "Box<std::string>::name()");
}

static void a_name_that_cannot_be_abridged_keeps_both_ends(void **state) {
    (void)state;
    g_autofree char *label = function_label("é" LONG LONG LONG "ü");
    assert_in_range(g_utf8_strlen(label, -1), LABEL_CHARACTERS / 2, LABEL_CHARACTERS);
    assert_true(g_str_has_prefix(label, "éa_namespace") && g_str_has_suffix(label, "nameü"));
}

static void a_cut_falls_between_identifiers(void **state) {
    (void)state;
    assert_label("first::second::third::fourth::fifth::sixth::seventh::eighteenth::ninth::tenth::"
                 "eleventh::twelfth::thirteenth::fourteenth::fifteenth::last",
                 "first::second::third::fourth::fifth::sixth::seventh::…eleventh::twelfth::"
                 "thirteenth::fourteenth::fifteenth::last");
}

static void long_instantiations_show_what_differs(void **state) {
    (void)state;
    assert_apart("void f<int>(int)", "void f<char>(char)", "f<int>(int) | f<char>(char)");
    assert_apart(LONG "::f<int, Red, " LONG ">(Red, " LONG ")",
                 LONG "::f<int, Rod, " LONG ">(Rod, " LONG ")", "…Red… | …Rod…");
}

static void long_overloads_keep_their_parameters(void **state) {
    (void)state;
    assert_apart(LONG LONG "<A>::f(unsigned long, int)", LONG LONG "<A>::f(unsigned long, char)",
                 "…int) | …char)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_label_gives_up_no_more_than_it_must),
        cmocka_unit_test(the_standard_librarys_noise_is_left_out),
        cmocka_unit_test(a_name_that_cannot_be_abridged_keeps_both_ends),
        cmocka_unit_test(a_cut_falls_between_identifiers),
        cmocka_unit_test(long_instantiations_show_what_differs),
        cmocka_unit_test(long_overloads_keep_their_parameters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
