#include "render/escape.h"

#include "render/markdown/markdown_tree.h"
#include "support/support.h"

static void assert_escapes(Escape escape, const char *text, const char *expected) {
    g_autoptr(GString) out = g_string_new(NULL);
    escape(out, text);
    assert_string_equal(out->str, expected);
}

static void code_keeps_four_characters_outside_its_spans(void **state) {
    (void)state;
    assert_escapes(escape_markdown_code, "f<T&>(a, *b)", "`f<T&>(a, *b)`");
    assert_escapes(escape_markdown_code, "operator||", "`operator`&#124;&#124;");
    assert_escapes(escape_markdown_code, "{{ x }}", "&#123;&#123; `x }}`");
    assert_escapes(escape_markdown_code, " a\\`b ", "&#32;`a`&#92;&#96;`b`&#32;");
    assert_escapes(escape_markdown_code, "a[]b]:c", "`a[]b`&#93;`:c`");
    assert_escapes(escape_markdown_code, "", "");
}

static void ordinary_prose_stays_readable(void **state) {
    (void)state;
    static const char *const samples[] = {
        "84.2% (+1.3)",          "-5.0", "n/a", "Bob's C++ kit, v2.0", "2025-03-01 12:30",
        "snake_case & more: été"};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        assert_escapes(escape_markdown_text, samples[i], samples[i]);
    }
}

static void prose_escapes_what_other_dialects_act_on(void **state) {
    (void)state;
    assert_escapes(escape_markdown_text, ":smile:", "&#58;smile:");
    assert_escapes(escape_markdown_text, "www.example.com", "www&#46;example.com");
    assert_escapes(escape_markdown_text, "{% $x$", "&#123;% &#36;x&#36;");
    assert_escapes(escape_markdown_text, "(c) a--b", "&#40;c) a&#45;-b");
}

static void html_is_safe_in_content_and_in_attributes(void **state) {
    (void)state;
    assert_escapes(escape_html, "<a b=\"c\" d='&amp;'>\t\n",
                   "&lt;a b=&quot;c&quot; d=&#39;&amp;amp;&#39;&gt;\t&#10;");
}

static void a_url_cannot_end_its_link(void **state) {
    (void)state;
    assert_escapes(escape_url, "https://a.b/c%20d?e=1&f#L2", "https://a.b/c%20d?e=1&amp;f#L2");
    assert_escapes(escape_url, "a b)\"<|{é\n", "a%20b%29%22%3C%7C%7B%C3%A9%0A");
}

static void controls_and_broken_bytes_become_visible(void **state) {
    (void)state;
    assert_escapes(escape_plain, "a\r\n\x1b[2J\x7f", "a␍␊␛[2J␡");
    assert_escapes(escape_plain, "caf\xe9 \xc2\x9b \xe2\x80\xa8 \xe2\x82", "caf� � � ��");
    assert_escapes(escape_markdown_code, "a\nb", "`a␊b`");
    assert_escapes(escape_markdown_text, "a\nb", "a␊b");
    assert_escapes(escape_html, "a\rb\xff", "a␍b�");
}

static char *random_name(GRand *random) {
    static const char *const pieces[] = {"a", "1", "é", " ", " ", "www", "&amp;", "http://", "<b>"};
    static const char punctuation[] = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    GString *name = g_string_new(NULL);
    for (int left = g_rand_int_range(random, 1, 7); left; left--) {
        if (g_rand_boolean(random)) {
            g_string_append(name, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        } else {
            g_string_append_c(name,
                              punctuation[g_rand_int_range(random, 0, sizeof punctuation - 1)]);
        }
    }
    return g_string_free(name, false);
}

static void assert_reads_back(Escape escape, const char *name, const char *before,
                              const char *after) {
    g_autoptr(GString) markdown = g_string_new(before);
    escape(markdown, name);
    g_string_append(markdown, after);
    g_auto(MarkdownTree) tree = markdown_tree_parse((Text){markdown->str, markdown->len});
    g_autoptr(GString) shown = g_string_new(NULL);
    markdown_append_plain(shown, tree.root);
    if (strcmp(shown->str, name) != 0) {
        fail_msg("\"%s\" shows \"%s\", not \"%s\"", markdown->str, shown->str, name);
    }
}

static void any_name_reads_back_in_any_place(void **state) {
    (void)state;
    static const char *const places[][2] = {
        {"", ""}, {"# ", ""}, {"- ", ""}, {"[", "](url)"}, {"| |\n|-|\n| ", " |"}};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 5000; round++) {
        g_autofree char *name = random_name(random);
        for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
            assert_reads_back(escape_markdown_code, name, places[i][0], places[i][1]);
            assert_reads_back(escape_markdown_text, name, places[i][0], places[i][1]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(code_keeps_four_characters_outside_its_spans),
        cmocka_unit_test(ordinary_prose_stays_readable),
        cmocka_unit_test(prose_escapes_what_other_dialects_act_on),
        cmocka_unit_test(html_is_safe_in_content_and_in_attributes),
        cmocka_unit_test(a_url_cannot_end_its_link),
        cmocka_unit_test(controls_and_broken_bytes_become_visible),
        cmocka_unit_test(any_name_reads_back_in_any_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
