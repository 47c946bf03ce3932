/* A template that can include itself, and the HTML of what it prints. */
#include "fuzz/fuzz.h"
#include "render/html/markdown_html.h"
#include "render/template/mustache.h"

static View *sample_view(void) {
    View *view = view_new();
    view_text(view, "title", "<script> | *a*");
    view_flag(view, "totals", true);
    View *rows = view_list(view, "rows");
    for (int i = 0; i < 3; i++) {
        View *row = view_object(rows, NULL);
        view_code(row, "name", "operator|<`T`>");
        view_url(row, "url", "a b(c).md");
        view_number(row, "hit", i);
    }
    return view;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    GError *error = NULL;
    g_autoptr(Mustache) template = mustache_parse("a", (Text){(const char *)data, size}, &error);
    require_explained(template != NULL, &error);
    if (template) {
        g_autoptr(View) view = sample_view();
        g_autoptr(GHashTable) partials = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_insert(partials, "a", template);
        MustacheOptions with = {&escaper_markdown, partials, .most_bytes = 100000};
        g_autoptr(GString) out = g_string_new("");
        require_explained(mustache_render(template, view, &with, out, &error), &error);
        g_autoptr(GString) html = g_string_new("");
        markdown_html(html, (Text){out->str, out->len}, NULL);
        require(!strstr(html->str, "<script"));
    }
    return 0;
}
