/* Runs the cases of https://github.com/mustache/spec, from the JSON files that are its arguments.
 */
#include "render/template/mustache_tree.h"
#include "syntax/json_tree.h"

#include <stdio.h>

static void add_value(View *parent, const char *key, const JsonNode *node) {
    if (node->children) {
        View *inner = node->type == JSON_ARRAY ? view_list(parent, key) : view_object(parent, key);
        for (size_t i = 0; i < json_tree_size(node); i++) {
            add_value(inner, json_tree_item(node, i)->key, json_tree_item(node, i));
        }
    } else if (node->type == JSON_BOOLEAN) {
        view_flag(parent, key, strcmp(node->text, "true") == 0);
    } else {
        view_text(parent, key, node->text);
    }
}

static bool render_case(const JsonNode *test, GString *out, GError **error) {
    g_autoptr(GHashTable) partials =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)mustache_free);
    const JsonNode *sources = json_tree_member(test, "partials");
    for (size_t i = 0; i < json_tree_size(sources); i++) {
        const JsonNode *source = json_tree_item(sources, i);
        Mustache *partial =
            source->text ? mustache_parse(source->key, text_of(source->text), error) : NULL;
        if (!partial) {
            return false;
        }
        g_hash_table_insert(partials, source->key, partial);
    }
    const char *source = json_tree_text(test, "template");
    const JsonNode *data = json_tree_member(test, "data");
    g_autoptr(Mustache) mustache =
        source && data ? mustache_parse("template", text_of(source), error) : NULL;
    if (!mustache) {
        return false;
    }
    g_autoptr(View) view = view_new();
    add_value(view, "data", data);
    MustacheOptions with = {.escaper = &escaper_html, .partials = partials};
    return mustache_render(mustache, view_find(view, "data"), &with, out, error);
}

static bool passes(const char *path, const JsonNode *test) {
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    if (render_case(test, out, &error) && !g_strcmp0(out->str, json_tree_text(test, "expected"))) {
        return true;
    }
    const char *name = json_tree_text(test, "name");
    g_autofree char *result = g_strescape(error ? error->message : out->str, NULL);
    printf("%s: %s: got \"%s\"\n", path, name ? name : "a case", result);
    return false;
}

int main(int count, char **paths) {
    size_t cases = 0;
    size_t passed = 0;
    for (int i = 1; i < count; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Source) source = source_open(paths[i], &error);
        g_autoptr(JsonNode) file = source ? json_tree_read(source, &error) : NULL;
        const JsonNode *tests = json_tree_member(file, "tests");
        if (!json_tree_size(tests)) {
            printf("%s: %s\n", paths[i], error ? error->message : "no cases");
            return 1;
        }
        for (size_t j = 0; j < json_tree_size(tests); j++, cases++) {
            passed += passes(paths[i], json_tree_item(tests, j));
        }
    }
    printf("%zu of %zu cases pass\n", passed, cases);
    return !cases || passed < cases;
}
