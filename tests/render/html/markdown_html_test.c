#include "render/html/markdown_html.h"

#include "support/support.h"

/* Without line breaks, which libcmark puts around every block. */
static char *html_of(const char *markdown, const HtmlTheme *theme) {
    GString *html = g_string_new(NULL);
    markdown_html(html, text_of(markdown), theme);
    g_string_replace(html, "\n", "", 0);
    return g_string_free(html, false);
}

static void assert_html(const char *markdown, const char *expected) {
    g_autofree char *html = html_of(markdown, NULL);
    assert_string_equal(html, expected);
}

static void assert_tables(const char *markdown, unsigned count) {
    g_autofree char *html = html_of(markdown, NULL);
    g_auto(GStrv) parts = g_strsplit(html, "<table>", -1);
    assert_int_equal(g_strv_length(parts) - 1, count);
}

static void a_pipe_table_has_a_head_a_body_and_alignment(void **state) {
    (void)state;
    assert_html("| a | b | c | d |\n|:--|:-:|--:|---|\n| *1* | `2` | [3](u) | #4 # |\n",
                "<table><thead><tr><th align=\"left\">a</th><th align=\"center\">b</th>"
                "<th align=\"right\">c</th><th>d</th></tr></thead><tbody><tr>"
                "<td align=\"left\"><em>1</em></td><td align=\"center\"><code>2</code></td>"
                "<td align=\"right\"><a href=\"u\">3</a></td><td>#4 #</td></tr></tbody></table>");
}

static void rows_are_padded_or_cut_and_cells_stay_apart(void **state) {
    (void)state;
    assert_html("a | b\r\n-|-\r\n| `x\\|y` |\r\n*c | d* | e\r\n\r\nf",
                "<table><thead><tr><th>a</th><th>b</th></tr></thead><tbody>"
                "<tr><td><code>x|y</code></td><td></td></tr><tr><td>*c</td><td>d*</td></tr>"
                "</tbody></table><p>f</p>");
}

static void a_table_may_stand_in_a_quote_or_a_list(void **state) {
    (void)state;
    assert_html("> |a|\n> |-|\n",
                "<blockquote><table><thead><tr><th>a</th></tr></thead></table></blockquote>");
    assert_tables("- item\n\n  |a|\n  |-|\n", 1);
    assert_tables("|a|\n|-|\n\n|b|\n|-|\n", 2);
}

static void code_and_near_misses_are_no_tables(void **state) {
    (void)state;
    assert_tables("````\n```\n|a|\n|-|\n````\n", 0);
    assert_tables("~~~\n|a|\n|-|\n~~~\n|b|\n|-|\n", 1);
    assert_tables("    |a|\n    |-|\n", 0);
    assert_tables("|a|b|\n|-|\n", 0);
    assert_tables("|a|\n|-|-|\n", 0);
    assert_tables("|a|\n|x|\n", 0);
}

static bool bracket(const HtmlElement *element, GString *open, GString *close, void *user) {
    (void)user;
    g_string_append_printf(open, "(%s", element->tag);
    const char *facts[] = {element->text, element->url, element->info};
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        g_string_append_printf(open, "%s%s", facts[i] ? " " : "", facts[i] ? facts[i] : "");
    }
    g_string_append_c(open, ':');
    g_string_append_c(close, ')');
    return true;
}

static void raw_html_and_script_urls_are_dropped(void **state) {
    (void)state;
    assert_html("<script>x</script>\n", "<!-- raw HTML omitted -->");
    assert_html("|<b>&lt;|\n|-|\n",
                "<table><thead><tr><th><!-- raw HTML omitted -->&lt;</th></tr></thead></table>");
    g_autofree char *html = html_of("[a](JavaScript:x)", &(HtmlTheme){.element = bracket});
    assert_string_equal(html, "(p:<a href=\"\">a</a>)");
}

static void a_theme_spells_each_element_and_text_is_still_escaped(void **state) {
    (void)state;
    g_autofree char *html = html_of("## T\n> **a<** ![*b*](c.png) [d](https://e) `f`\n\n---\n"
                                    "- g\n\n```diff\nh\n```\n|i|\n|-|\n|j|\n",
                                    &(HtmlTheme){.element = bracket});
    assert_string_equal(html, "(h2 T:T)(blockquote:(p:(strong:a&lt;) (img b c.png:) "
                              "(a https://e:d) (code f:)))(hr:)(ul:<li>g</li>)(pre h diff:)"
                              "(table:(thead:(tr:(th i:i)))(tbody:(tr:(td j:j))))");
}

static void headings_get_unique_ids(void **state) {
    (void)state;
    g_autofree char *html = html_of("# `É\"`, b\n# é b\n", &(HtmlTheme){.heading_ids = true});
    assert_contains(html, "<h1 id=\"é-b\">");
    assert_contains(html, "<h1 id=\"é-b-1\">");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pipe_table_has_a_head_a_body_and_alignment),
        cmocka_unit_test(rows_are_padded_or_cut_and_cells_stay_apart),
        cmocka_unit_test(a_table_may_stand_in_a_quote_or_a_list),
        cmocka_unit_test(code_and_near_misses_are_no_tables),
        cmocka_unit_test(raw_html_and_script_urls_are_dropped),
        cmocka_unit_test(a_theme_spells_each_element_and_text_is_still_escaped),
        cmocka_unit_test(headings_get_unique_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
