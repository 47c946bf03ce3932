/* Users keep copies of the adapters, so a request of each protocol must go on working. */
#include "site/generators/plugin.h"

#include "base/path.h"
#include "read/search/usual.h"
#include "site/directives/fences.h"
#include "site/generators/page_html.h"
#include "syntax/json_tree.h"
#include "syntax/json_write.h"
#include "system/file.h"

typedef struct {
    Plugin *plugin;
    const JsonNode *request;
    const char *stage; /* where to write: the content directory, or one that stands in for it */
    JsonWriter reply;
    bool speaks_html; /* to Sphinx, since protocol 2 */
    bool prefers_png;
} Call;

typedef struct {
    JsonWriter *reply;
    const char *directory;
} FileList;

static void put_path(JsonWriter *reply, const char *directory, const char *path) {
    g_autofree char *joined = path_join(directory, path);
    json_put_string(reply, NULL, joined);
}

static bool list_file(const char *path, G_GNUC_UNUSED Text content, void *user) {
    const FileList *list = user;
    put_path(list->reply, list->directory, path);
    return true;
}

static void put_files(JsonWriter *reply, Output *output, const char *directory) {
    json_open_array(reply, "files");
    output_filter(output, list_file, &(FileList){reply, directory});
    json_close_array(reply);
}

static void put_navigation(JsonWriter *reply, const Plugin *plugin) {
    json_open_array(reply, "navigation");
    put_path(reply, plugin->directory, plugin->site->overview_path);
    for (unsigned i = 0; plugin->plan && i < plugin->plan->pages->len; i++) {
        const PlannedPage *planned = plugin->plan->pages->pdata[i];
        if (planned->parent && planned->page.listed) {
            put_path(reply, plugin->directory, planned->page.path);
        }
    }
    json_close_array(reply);
}

static void put_titles(JsonWriter *reply, const Plugin *plugin) {
    json_open_array(reply, "titles");
    for (unsigned i = 0; plugin->plan && i < plugin->plan->pages->len; i++) {
        const SitePage *page = &((const PlannedPage *)plugin->plan->pages->pdata[i])->page;
        g_autofree char *path = path_join(plugin->directory, page->path);
        json_open_object(reply, NULL);
        json_put_string(reply, "path", path);
        json_put_string(reply, "title", page->title);
        json_close_object(reply);
    }
    json_close_array(reply);
}

/* Some of these need not exist yet. */
static void put_watch(JsonWriter *reply, const Plugin *plugin) {
    const Project *project = plugin->project;
    g_autofree char *here = file_absolute_path(".", NULL);
    g_autofree char *history = history_directory(project);
    json_open_array(reply, "watch");
    put_path(reply, here, history);
    if (project->config_path) {
        put_path(reply, here, project->config_path);
    }
    for (unsigned i = 0; i < plugin->inputs->len; i++) {
        put_path(reply, here, plugin->inputs->pdata[i]);
    }
    const GPtrArray *named = settings_values(project->settings, OPTION_INPUTS);
    for (unsigned i = 0; i < named->len; i++) {
        put_path(reply, here, ((const Value *)named->pdata[i])->text);
    }
    for (const char *const *usual = usual_places; !named->len && *usual; usual++) {
        put_path(reply, project->root, *usual);
    }
    json_close_array(reply);
}

static bool take_page(const char *path, Text content, void *pages) {
    if (!g_str_has_suffix(path, ".covleaf")) {
        return true;
    }
    GString *html = g_string_new(NULL);
    page_html_for_sphinx(html, content);
    g_hash_table_insert(pages, g_strdup(path), g_string_free(html, false));
    return false;
}

static void convert_pages(Output *output) {
    g_autoptr(GHashTable) pages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    output_filter(output, take_page, pages);
    GHashTableIter walk;
    g_hash_table_iter_init(&walk, pages);
    for (void *path, *html; g_hash_table_iter_next(&walk, &path, &html);) {
        output_add_text(output, path, text_of(html));
    }
}

static bool write_pages(Call *call, GError **error) {
    Plugin *plugin = call->plugin;
    g_autofree char *directory = g_build_path("/", call->stage, plugin->directory, NULL);
    g_autoptr(Output) output = output_new(directory, plugin->project->jobs);
    if (call->prefers_png &&
        !settings_set(plugin->project->settings, OPTION_TREND_PNG, "true", error)) {
        return false;
    }
    if (!plugin_add_pages(plugin, output, error)) {
        return false;
    }
    if (call->speaks_html) {
        convert_pages(output);
    }
    json_put_string(&call->reply, "title", plugin_title(plugin));
    put_navigation(&call->reply, plugin);
    put_titles(&call->reply, plugin);
    put_watch(&call->reply, plugin);
    put_files(&call->reply, output, plugin->directory);
    plugin_hide_from_git(output);
    return plugin_commit(plugin, output, error);
}

static unsigned count_lines(Text text) {
    LineCursor line = line_cursor(text);
    while (line_advance(&line)) {
    }
    return line.number;
}

/* Generators take the front matter off a page before an adapter sees it. */
static unsigned lines_before(const char *path, Text markdown) {
    g_autofree char *file = NULL;
    if (!file_read(path, &file, NULL, NULL)) {
        return 0;
    }
    unsigned in_file = count_lines(text_of(file)), given = count_lines(markdown);
    return in_file > given ? in_file - given : 0;
}

static char *url_of(const Call *call, const char *page, const char *directory) {
    const char *base_url = json_tree_text(call->request, "base_url");
    if (base_url) {
        g_autofree char *path = embed_url_between(".", directory);
        return g_build_path("/", *base_url ? base_url : "/", path, NULL);
    }
    g_autofree char *from = g_path_get_dirname(page);
    g_autofree char *to = g_build_path("/", call->plugin->content, directory, NULL);
    return embed_url_between(from, to);
}

static void put_page(Call *call, GString *markdown) {
    plugin_style_tables(call->plugin, markdown);
    if (call->speaks_html) {
        g_autoptr(GString) html = g_string_new(NULL);
        page_html_for_sphinx(html, (Text){markdown->str, markdown->len});
        json_put_string(&call->reply, "html", html->str);
    } else {
        json_put_string(&call->reply, "markdown", markdown->str);
    }
}

/* Each call's images have a directory of their own, since each call removes those it has no use
 * for. */
static bool expand_page(Call *call, const char *page, const char *markdown, GError **error) {
    const Plugin *plugin = call->plugin;
    const char *line = json_tree_text(call->request, "line");
    g_autofree char *path = file_absolute_path(page, plugin->content);
    Document document = {path, text_of(markdown), 0};
    uint64_t first_line = 0;
    bool is_excerpt = line && text_to_whole(text_of(line), &first_line) && first_line;
    document.skipped_lines = is_excerpt ? first_line - 1 : lines_before(path, document.text);

    g_autofree char *name = is_excerpt ? g_strconcat(page, ":", line, NULL) : g_strdup(page);
    g_autofree char *slug = site_slug(PAGE_FILE, name);
    g_autofree char *images = g_build_path("/", plugin->directory, "embedded", slug, NULL);
    g_autofree char *staged = g_build_path("/", call->stage, images, NULL);
    g_autoptr(Output) output = output_new(staged, plugin->project->jobs);
    g_autofree char *images_url = url_of(call, path, images);
    /* Docusaurus cannot link from a blog post to a file of the docs. */
    g_autofree char *pages_url =
        path_below(path, plugin->content) ? url_of(call, path, plugin->directory) : NULL;
    g_autoptr(GHashTable) drawn = embed_drawn_new();
    Embedding embedding = plugin_embedding(plugin, output, drawn, images_url, pages_url);
    embedding.prefers_png = call->prefers_png;
    g_autoptr(GString) expanded = g_string_new(NULL);
    if (!fences_expand(&document, embed_fence, &embedding, expanded, error)) {
        return false;
    }
    put_page(call, expanded);
    put_files(&call->reply, output, images);
    return plugin_commit(plugin, output, error);
}

bool adapter_answer(Adapter *adapter, Source *source, GString *reply, GError **error) {
    g_autoptr(JsonNode) request = json_tree_read(source, error);
    if (!request) {
        return false;
    }
    const char *content = json_tree_text(request, "content");
    g_autofree char *protocol = g_strdup_printf("%u", adapter->protocol);
    if (g_strcmp0(json_tree_text(request, "protocol"), protocol) != 0 || !content) {
        return fail(error,
                    "expected a request of protocol %s; upgrade covleaf, or delete the adapter and "
                    "run `covleaf init` for one that fits",
                    protocol);
    }
    const char *stage = json_tree_text(request, "stage");
    const char *page = json_tree_text(request, "page");
    const char *markdown = json_tree_text(request, "markdown");
    bool expands = page && markdown;
    if (expands && adapter->protocol == 1) {
        adapter->project->messages.say = NULL; /* the run for the pages has said it all */
    }
    const SiteProfile *plain = site_profile(adapter->generator);
    const SiteProfile *site = adapter->protocol == 1 ? plain : site_plugin_profile(plain->name);
    Call call = {
        .plugin = &adapter->plugin,
        .request = request,
        .stage = stage ? stage : content,
        .reply.out = reply,
        .speaks_html = site != plain,
        .prefers_png = g_strcmp0(json_tree_text(request, "png"), "true") == 0,
    };
    json_open_object(&call.reply, NULL);
    bool answered =
        (call.plugin->project ||
         plugin_open(call.plugin, adapter->project, site, content, error)) &&
        (expands ? expand_page(&call, page, markdown, error) : write_pages(&call, error));
    json_close_object(&call.reply);
    return answered;
}
