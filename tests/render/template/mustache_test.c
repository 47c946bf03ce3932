#include "render/template/mustache.h"

#include "support/support.h"

static View *sample(void) {
    View *view = view_new();
    view_text(view, "text", "a<b");
    view_code(view, "code", "x|y");
    view_url(view, "url", "a b");
    view_markup(view, "markup", "<i>");
    view_number(view, "zero", 0);
    view_number(view, "most", UINT64_MAX);
    view_flag(view, "yes", true);
    view_flag(view, "no", false);
    view_list(view, "none");
    view_text(view_object(view_object(view, "outer"), "inner"), "text", "deep");
    View *items = view_list(view, "items");
    for (uint64_t number = 1; number <= 3; number++) {
        view_number(items, NULL, number);
    }
    return view;
}

/* The output, or the error's message. `partial` is named "part", and may be NULL. */
static char *outcome(const View *view, const char *source, const char *partial) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Mustache) part = partial ? mustache_parse("part", text_of(partial), NULL) : NULL;
    g_autoptr(GHashTable) partials = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(partials, "part", part);
    MustacheOptions with = {&escaper_markdown, partials, .most_bytes = 1 << 20};
    g_autoptr(Mustache) mustache = mustache_parse("page", text_of(source), &error);
    g_autoptr(GString) out = g_string_new("kept");
    if (mustache && mustache_render(mustache, view, &with, out, &error)) {
        return g_strdup(out->str + strlen("kept"));
    }
    assert_string_equal(out->str, "kept");
    assert_non_null(error);
    return g_strdup(error->message);
}

static void assert_renders_with(const char *source, const char *partial, const char *expected) {
    g_autoptr(View) view = sample();
    g_autofree char *text = outcome(view, source, partial);
    assert_string_equal(text, expected);
}

static void assert_renders(const char *source, const char *expected) {
    assert_renders_with(source, NULL, expected);
}

static void assert_fails(const char *source, const char *partial, const char *expected) {
    g_autoptr(View) view = sample();
    g_autofree char *text = outcome(view, source, partial);
    assert_contains(text, expected);
}

static char *repeated(const char *piece, int times) {
    GString *text = g_string_new(NULL);
    while (times--) {
        g_string_append(text, piece);
    }
    return g_string_free(text, false);
}

static void a_value_is_escaped_for_what_it_is(void **state) {
    (void)state;
    assert_renders("{{text}} {{code}} {{url}} {{markup}}", "a&#60;b `x`&#124;`y` a%20b <i>");
    assert_renders("{{{text}}} {{& code }} {{{url}}}", "a<b x|y a b");
    assert_renders("{{zero}} {{most}} {{yes}} {{no}}", "0 18446744073709551615 true false");
    assert_renders("[{{outer}}{{items}}{{unknown}}{{text.unknown}}]", "[]");
}

static void a_value_is_never_read_as_a_template(void **state) {
    (void)state;
    g_autoptr(View) view = view_new();
    view_markup(view, "name", "{{name}}{{>part}}");
    g_autofree char *text = outcome(view, "{{name}}", "partial");
    assert_string_equal(text, "{{name}}{{>part}}");
}

static void zero_and_what_is_empty_or_unknown_are_false(void **state) {
    (void)state;
    assert_renders("{{#zero}}a{{/zero}}{{#no}}b{{/no}}{{#none}}c{{/none}}{{#x}}d{{/x}}", "");
    assert_renders("{{^zero}}a{{/zero}}{{^no}}b{{/no}}{{^none}}c{{/none}}{{^x}}d{{/x}}", "abcd");
    assert_renders("{{^text}}a{{/text}}{{^items}}b{{/items}}{{^outer}}c{{/outer}}", "");
}

static void a_list_knows_its_length_and_its_ends(void **state) {
    (void)state;
    assert_renders("{{#items.length}}{{.}} items{{/items.length}}, {{none.length}}", "3 items, 0");
    assert_renders("{{#items}}{{#-first}}<{{/-first}}{{.}}{{^-last}},{{/-last}}{{/items}}",
                   "<1,2,3");
    assert_renders("{{#items}}{{#outer}}{{-last}} {{/outer}}{{/items}}", "false false true ");
    assert_renders("{{#items}}{{#yes}}{{.}}{{/yes}}{{/items}}", "123");
}

static void names_are_looked_up_from_the_inside_out(void **state) {
    (void)state;
    assert_renders("{{#outer.inner}}{{text}} {{zero}}{{/outer.inner}}", "deep 0");
    assert_renders("[{{outer.zero}}]", "[]");
}

static void a_view_can_replace_share_and_inherit(void **state) {
    (void)state;
    g_autoptr(View) base = sample();
    g_autoptr(View) view = view_new();
    view_inherit(view, base);
    view_text(view, "text", "first");
    view_textf(view, "text", "%dnd", 2);
    view_text(view, "code", NULL);
    view_share(view_list(view, "shared"), NULL, base);
    g_autofree char *text =
        outcome(view, "{{text}} {{zero}} [{{code}}] {{#shared}}{{{code}}}{{/shared}}", NULL);
    assert_string_equal(text, "2nd 0 [] x|y");
}

static void a_tag_alone_on_its_line_leaves_no_line(void **state) {
    (void)state;
    assert_renders("a\n  {{#yes}} \r\nb\n{{! two\nlines }}\n\t{{/yes}}", "a\nb\n");
    assert_renders(" {{#yes}}{{/yes}}\n {{zero}}\n", " \n 0\n");
}

static void a_partial_alone_on_its_line_is_indented(void **state) {
    (void)state;
    assert_renders_with("  {{> part}}\nend", "a\n{{zero}}\n", "  a\n  0\nend");
    assert_renders_with("  - {{> part}}", "a\nb", "  - a\nb");
    assert_renders("[{{> missing}}]", "[]");
}

static void other_delimiters_hold_for_one_template(void **state) {
    (void)state;
    assert_renders_with("{{=<% %>=}}{{zero}} <%zero%> <%>part%>", "{{yes}}", "{{zero}} 0 true");
}

static void a_syntax_error_names_the_file_and_the_line(void **state) {
    (void)state;
    assert_fails("\n\n{{text}\nand {{code}}", NULL, "page:3: a tag is not closed; end it with }}");
    assert_fails("{{!\n}}\n{{{text}}", NULL, "page:3: a tag is not closed; end it with }}}");
    assert_fails("\n{{#a}}\n\n", NULL, "page:2: a section is not closed; end it with {{/a}}");
    assert_fails("{{#a}}\n{{#b}}\n{{/a}}", NULL,
                 "page:3: found {{/a}}, but the section from line 2");
    assert_fails("\r\n{{/a}}", NULL, "page:2: {{/a}} closes no section");
    assert_fails("{{ }}", NULL, "page:1: a tag needs a name");
    assert_fails("{{=<%=}}", NULL, "page:1: expected two short delimiters");
    assert_fails("{{", NULL, "page:1: a tag is not closed");
}

static void endless_nesting_and_output_are_refused(void **state) {
    (void)state;
    assert_fails("{{> part}}", "\n{{> part}}",
                 "part:2: sections and partials nest deeper than 100");
    g_autofree char *too_deep = repeated("{{#yes}}", MUSTACHE_MOST_NESTING + 1);
    assert_fails(too_deep, NULL, "page:1: sections nest deeper than 100");

    /* It prints nothing, in 3 to the power of 40 steps. */
    g_autofree char *opening = repeated("{{#items}}", 40);
    g_autofree char *closing = repeated("{{/items}}", 40);
    g_autofree char *endless = g_strconcat(opening, closing, NULL);
    assert_fails(endless, NULL, "page:1: the output grows too large");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_escaped_for_what_it_is),
        cmocka_unit_test(a_value_is_never_read_as_a_template),
        cmocka_unit_test(zero_and_what_is_empty_or_unknown_are_false),
        cmocka_unit_test(a_list_knows_its_length_and_its_ends),
        cmocka_unit_test(names_are_looked_up_from_the_inside_out),
        cmocka_unit_test(a_view_can_replace_share_and_inherit),
        cmocka_unit_test(a_tag_alone_on_its_line_leaves_no_line),
        cmocka_unit_test(a_partial_alone_on_its_line_is_indented),
        cmocka_unit_test(other_delimiters_hold_for_one_template),
        cmocka_unit_test(a_syntax_error_names_the_file_and_the_line),
        cmocka_unit_test(endless_nesting_and_output_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
