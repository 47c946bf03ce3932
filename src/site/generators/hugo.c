/* Hugo cannot run a program. So this writes a theme component beforehand: our pages, and the HTML
 * for each fence in the site, inside the partial that looks that up. There, and not in an asset,
 * because `hugo server` renders a page again only when its source or a template has changed. Images
 * are static files, whose URLs do not depend on the site's languages. */
#include "site/generators/plugin.h"

#include "base/embedded.h"
#include "base/path.h"
#include "site/directives/fences.h"
#include "site/generators/hugo_site.h"
#include "site/generators/page_html.h"
#include "syntax/json_write.h"
#include "system/checkout.h"
#include "system/file.h"
#include "system/write.h"

#define COMPONENT "plugins/hugo/"
#define FENCES "layouts/partials/covleaf-fence.html"

typedef struct {
    Plugin plugin;
    HugoSite site;
    char *url;         /* of our directory, from the site's root */
    Output *component; /* all but the images and the fallback */
    Output *images;
    Embedding embedding;
    JsonWriter fences;
    GHashTable *keys; /* of the fences so far */
} Work;

/* As the partial spells it: with single spaces between the words. */
static char *fence_key(Text content) {
    g_autofree char *text = text_copy(text_trim(content));
    g_auto(GStrv) words = g_regex_split_simple("[\\t\\n\\f\\r ]+", text, 0, 0);
    return g_strjoinv(" ", words);
}

static bool prepare_fence(const Document *document, Text content, unsigned line, GString *out,
                          void *user, GError **error) {
    Work *work = user;
    char *key = fence_key(content);
    if (!g_hash_table_add(work->keys, key)) {
        return true;
    }
    if (!embed_fence(document, content, line, out, &work->embedding, error)) {
        return false;
    }
    plugin_style_tables(&work->plugin, out);
    g_autoptr(GString) html = g_string_new(NULL);
    page_html_for_hugo(html, (Text){out->str, out->len}, NULL);
    json_open_object(&work->fences, NULL);
    json_put_string(&work->fences, "key", key);
    json_put_string(&work->fences, "html", html->str);
    json_close_object(&work->fences);
    return true;
}

static bool prepare_page(Work *work, const char *directory, const char *path, GError **error) {
    if (!g_str_has_suffix(path, ".md") && !g_str_has_suffix(path, ".markdown")) {
        return true;
    }
    g_autofree char *name = path_join(directory, path);
    g_autofree char *bytes = NULL;
    size_t size;
    g_autoptr(GString) unused = g_string_new(NULL);
    return file_read(name, &bytes, &size, error) &&
           fences_expand(&(Document){name, {bytes, size}, 0}, prepare_fence, work, unused, error);
}

static bool prepare_fences(Work *work, GError **error) {
    for (unsigned i = 0; i < work->site.contents->len; i++) {
        const char *directory = work->site.contents->pdata[i];
        g_autoptr(Checkout) content = checkout_new(directory);
        const GPtrArray *paths = checkout_files(content);
        for (unsigned j = 0; j < paths->len; j++) {
            if (!prepare_page(work, directory, paths->pdata[j], error)) {
                return false;
            }
        }
    }
    return true;
}

static bool add_fences(Work *work, GError **error) {
    g_autoptr(GString) json = g_string_new(NULL);
    g_autofree char *url = g_strconcat(HUGO_BASE, work->url, NULL);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) drawn = embed_drawn_new();
    work->keys = keys;
    work->embedding = plugin_embedding(&work->plugin, work->images, drawn, url, url);
    work->fences.out = json;
    json_open_object(&work->fences, NULL);
    json_open_array(&work->fences, "fences");
    if (!prepare_fences(work, error)) {
        return false;
    }
    json_close_array(&work->fences);
    json_close_object(&work->fences);
    /* A string of JSON is also one of Go. */
    g_autoptr(GString) partial = g_string_new("{{- $prepared := transform.Unmarshal ");
    json_append_string(partial, json->str);
    g_string_append_printf(partial, " -}}\n%s", embedded_find(COMPONENT FENCES)->bytes);
    output_add_text(work->component, FENCES, (Text){partial->str, partial->len});
    return true;
}

/* `head` is the page's front matter. */
static void add_page(const Work *work, Output *output, const char *path, Text head,
                     const char *body) {
    g_autoptr(GString) page = g_string_new_len(head.bytes, (gssize)head.size);
    if (work->site.lists_sections) {
        g_string_replace(page, "\nmenu: main\n", "\n", 1);
    }
    g_string_append(page, body);
    g_autofree char *name = g_strjoin("/", "content", work->plugin.directory, path, NULL);
    output_add_text(output, name, (Text){page->str, page->len});
}

static bool move_if_page(const char *path, Text content, void *user) {
    const Work *work = user;
    if (!g_str_has_suffix(path, ".md")) {
        return true;
    }
    static const char end[] = "\n---\n\n";
    Text markdown = text_skip(text_from(content, end), strlen(end));
    Text head = {content.bytes, content.size - markdown.size};
    g_autofree char *below = g_path_get_dirname(path);
    g_autofree char *directory = path_join(work->url, below);
    g_autoptr(GString) body = g_string_new("{{< covleaf >}}\n");
    page_html_for_hugo(body, markdown, directory);
    g_string_append(body, "{{< /covleaf >}}\n");
    add_page(work, work->component, path, head, body->str);
    return false;
}

/* Adds the embedded files below `from`, named as they are below `root`. */
static void add_embedded(Output *output, const char *root, const char *from) {
    for (const Embedded *file = embedded_files; file->name; file++) {
        if (g_str_has_prefix(file->name, from) && strcmp(file->name, COMPONENT FENCES) != 0) {
            output_add_text(output, file->name + strlen(root), (Text){file->bytes, file->size});
        }
    }
}

/* What the user commits, so that the site builds without covleaf. */
static bool write_fallback(const Work *work, GError **error) {
    const Plugin *plugin = &work->plugin;
    g_autofree char *directory = path_join(work->site.theme, "fallback");
    g_autoptr(Output) output = output_new(directory, plugin->project->jobs);
    add_embedded(output, COMPONENT "fallback/", COMPONENT "fallback/");
    SitePage page = {PAGE_OVERVIEW, plugin->site->overview_path, plugin_title(plugin), true};
    g_autoptr(GString) head = g_string_new(NULL);
    site_append_head(head, site_profile("hugo"), &page);
    add_page(work, output, page.path, text_of(head->str), "{{< covleaf-missing >}}\n");
    g_autofree char *config = path_join(work->site.theme, "config.toml");
    return output_commit(output, error) &&
           (file_exists(config) ||
            file_write(config, text_of(embedded_find(COMPONENT "config.toml")->bytes), error));
}

/* Release 1.0 kept the pages under a manifest of their own. */
static bool remove_older_pages(const Work *work, GError **error) {
    g_autofree char *directory =
        g_strjoin("/", work->site.theme, "content", work->plugin.directory, NULL);
    g_autofree char *manifest = path_join(directory, MANIFEST_NAME);
    g_autoptr(Output) nothing = output_new(directory, 1);
    return !file_exists(manifest) || output_commit(nothing, error);
}

static bool write_component(Work *work, GError **error) {
    Plugin *plugin = &work->plugin;
    g_autofree char *url = embed_url_between(".", plugin->directory);
    g_autofree char *directory =
        g_strjoin("/", work->site.theme, "static", plugin->directory, NULL);
    g_autoptr(Output) component = output_new(work->site.theme, plugin->project->jobs);
    g_autoptr(Output) images = output_new(directory, plugin->project->jobs);
    work->url = url;
    work->component = component;
    work->images = images;
    if (!plugin_add_pages(plugin, images, error) || !add_fences(work, error)) {
        return false;
    }
    output_filter(images, move_if_page, work);
    add_embedded(component, COMPONENT, COMPONENT "layouts/");
    output_add_text(component, ".gitignore", text_of("/*\n!/config.toml\n!/fallback/\n"));
    return plugin_commit(plugin, images, error) && remove_older_pages(work, error) &&
           output_commit(component, error) && write_fallback(work, error);
}

bool hugo_write_component(Project *project, const char *content, GError **error) {
    Work work = {0};
    bool written =
        hugo_site_find(&work.site, project, content, error) &&
        plugin_open(&work.plugin, project, site_plugin_profile("hugo"), work.site.content, error) &&
        write_component(&work, error);
    if (written) {
        messages_say(&project->messages, MESSAGE_NOTE, "%s is up to date; now run hugo",
                     work.site.theme);
    }
    plugin_clear(&work.plugin);
    hugo_site_clear(&work.site);
    return written;
}
