/* Hugo cannot run a program. So this writes a theme component beforehand: our pages, the Markdown
 * for each fence in the site, inside the render hook that looks that up. There, and not in an
 * asset, because `hugo server` renders a page again only when its source or a template has changed.
 */
#include "site/generators/plugin.h"

#include "base/embedded.h"
#include "site/directives/fences.h"
#include "syntax/json_write.h"
#include "system/checkout.h"
#include "system/file.h"

#define HOOK "render-codeblock-covleaf.html"
/* Stands for the URL of our directory, which only Hugo knows. */
#define BASE "/covleaf-base/"

typedef struct {
    Embedding embedding;
    JsonWriter json;
} Fences;

/* As the hook spells it: with single spaces between the words. */
static char *fence_key(Text content) {
    g_autofree char *text = text_copy(text_trim(content));
    g_auto(GStrv) words = g_regex_split_simple("[\\t\\n\\f\\r ]+", text, 0, 0);
    return g_strjoinv(" ", words);
}

static bool prepare_fence(const Document *document, Text content, unsigned line, GString *out,
                          void *user, GError **error) {
    Fences *fences = user;
    if (!embed_fence(document, content, line, out, &fences->embedding, error)) {
        return false;
    }
    g_autofree char *key = fence_key(content);
    json_open_object(&fences->json, NULL);
    json_put_string(&fences->json, "key", key);
    json_put_string(&fences->json, "markdown", out->str);
    json_close_object(&fences->json);
    return true;
}

static bool prepare_page(Fences *fences, const char *content, const char *path, GError **error) {
    if (!g_str_has_suffix(path, ".md") && !g_str_has_suffix(path, ".markdown")) {
        return true;
    }
    g_autofree char *name = g_build_path("/", content, path, NULL);
    g_autofree char *bytes = NULL;
    size_t size;
    g_autoptr(GString) unused = g_string_new(NULL);
    return file_read(name, &bytes, &size, error) &&
           fences_expand(&(Document){name, {bytes, size}, 0}, prepare_fence, fences, unused, error);
}

static bool add_hook(const Plugin *plugin, Output *pages, Output *component, GError **error) {
    g_autoptr(GString) json = g_string_new(NULL);
    g_autofree char *url = embed_url_between(".", plugin->directory);
    Fences fences = {plugin_embedding(plugin, pages, BASE, BASE), {.out = json}};
    json_open_object(&fences.json, NULL);
    json_put_string(&fences.json, "base", BASE);
    json_put_string(&fences.json, "directory", url);
    json_open_array(&fences.json, "fences");
    g_autoptr(Checkout) content = checkout_new(plugin->content);
    const GPtrArray *paths = checkout_files(content);
    for (unsigned i = 0; i < paths->len; i++) {
        if (!prepare_page(&fences, plugin->content, paths->pdata[i], error)) {
            return false;
        }
    }
    json_close_array(&fences.json);
    json_close_object(&fences.json);
    /* A string of JSON is also one of Go. */
    g_autoptr(GString) hook = g_string_new("{{- $prepared := transform.Unmarshal ");
    json_append_string(hook, json->str);
    g_string_append_printf(hook, " -}}\n%s", embedded_find("plugins/hugo/" HOOK)->bytes);
    output_add_text(component, "layouts/_default/_markup/" HOOK, (Text){hook->str, hook->len});
    return true;
}

bool hugo_write_component(Project *project, const char *content, GError **error) {
    if (!file_is_directory(content)) {
        return fail_at(error, content, 0,
                       "no such directory; run this in the Hugo site, or name its content "
                       "directory, as in `covleaf plugin hugo site/content`");
    }
    g_auto(Plugin) plugin = {0};
    if (!plugin_open(&plugin, project, "hugo", content, error)) {
        return false;
    }
    g_autofree char *theme = file_absolute_path("../themes/covleaf", plugin.content);
    g_autofree char *directory = g_build_path("/", theme, "content", plugin.directory, NULL);
    g_autoptr(Output) component = output_new(theme, project->jobs);
    g_autoptr(Output) pages = output_new(directory, project->jobs);
    plugin_hide_from_git(component);
    if (!plugin_add_pages(&plugin, pages, error) || !add_hook(&plugin, pages, component, error) ||
        !plugin_commit(&plugin, pages, error) || !plugin_commit(&plugin, component, error)) {
        return false;
    }
    messages_say(&project->messages, MESSAGE_NOTE, "%s is up to date; now run hugo", theme);
    return true;
}
