#include "site/pages/page.h"

#include "history/commit.h"
#include "site/pages/html_site.h"
#include "site/pages/page_images.h"
#include "views/functions/function_table.h"
#include "views/source/source_url.h"
#include "views/tables/table_html.h"

#include <inttypes.h>

enum {
    FEW_FILES = 10,
    MOST_UNLOADED = 200,
    OVERVIEW_FUNCTIONS = 100,
};

static char *link_to(const Draft *draft, const char *path) {
    return site_link(draft->rendering->plan->site, draft->planned->page.path, path);
}

static char *link_module(const Module *module, void *user) {
    const Draft *draft = user;
    return link_to(draft, plan_find(draft->rendering->plan, module)->page.path);
}

static char *link_file(const SourceFile *file, void *user) {
    const Draft *draft = user;
    const PlannedPage *target = plan_find(draft->rendering->plan, file);
    return target ? link_to(draft, target->page.path)
                  : source_url(draft->rendering->source_url, file->path, 0, 0);
}

static char *link_lines(const SourceFile *file, uint32_t first, uint32_t last, void *user) {
    const Draft *draft = user;
    if (draft->rendering->plan->site->has_line_anchors && draft->listing &&
        listing_shows(draft->listing, first)) {
        return g_strdup_printf("#L%" PRIu32, first);
    }
    return source_url(draft->rendering->source_url, file->path, first, last);
}

static char *link_bar(Count count, void *user) {
    const Draft *draft = user;
    return link_to(draft, bars_use(draft->rendering->bars, count).text);
}

static void add_html_table(View *parent, const char *key, const Table *table, const char *class,
                           const Draft *draft) {
    GString *html = g_string_sized_new(4096);
    table_append_html(table, class, html);
    draft_add_block(draft, parent, key, html);
}

static void add_html_data(View *parent, const char *key, const Table *table, void *user) {
    add_html_table(parent, key, table, "data", user);
}

static void add_html_totals(View *parent, const char *key, const Table *table, void *user) {
    add_html_table(parent, key, table, "totals", user);
}

static void add_breadcrumb(const Draft *draft, View *list, const PlannedPage *page) {
    if (!page->module) {
        return;
    }
    add_breadcrumb(draft, list, page->parent);
    View *crumb = view_object(list, NULL);
    view_code(crumb, "label", label_of(page->module->name, page->parent->module));
    draft_link(draft, crumb, "url", page->page.path);
}

static void add_baseline(View *view, const Snapshot *baseline) {
    View *since = view_object(view, "baseline");
    view_text(since, "date", date_day(baseline->date).text);
    g_autofree char *commit = commit_shortened(baseline->commit);
    view_code(since, "commit", commit);
}

static void add_common(const Draft *draft) {
    const Plan *plan = draft->rendering->plan;
    const PlannedPage *planned = draft->planned;
    const PlannedPage *overview = plan_find(plan, NULL);
    View *view = draft->view;
    view_text(view, "title", overview->page.title);
    view_flag(view, "needs_heading", !plan->site->prints_title);
    draft_link(draft, view, "overview_url", overview->page.path);
    TableStyle cards = draft->style;
    cards.add_table = draft->blocks ? add_html_totals : NULL;
    table_add_totals(view, "totals", &cards, planned->module, planned->file);
    if (draft->rendering->baseline) {
        add_baseline(view, draft->rendering->baseline);
    }
    if (planned->parent) {
        const char *name = planned->file ? planned->file->path : planned->module->name;
        view_code(view, "name", label_of(name, NULL));
        view_code(view, "label", label_of(name, planned->parent->module));
        add_breadcrumb(draft, view_list(view, "breadcrumbs"), planned->parent);
    }
}

static void add_count(View *view, const char *key, const char *flag_key, size_t count) {
    view_number(view, key, count);
    view_flag(view, flag_key, count == 1);
}

/* A report of one file, such as a published function page, has little else to show. */
static void add_only_file(Draft *draft, const SourceFile *file) {
    g_auto(Detail) detail = {0};
    source_file_detail(file, &detail);
    function_table_add(draft->view, "functions", &draft->style, file, &detail.functions,
                       OVERVIEW_FUNCTIONS);
}

static void add_overview(Draft *draft) {
    const Report *report = draft->style.report;
    View *view = draft->view;
    add_count(view, "file_count", "one_file", report->file_count);
    table_add_modules(view, "modules", &draft->style, draft->rendering->plan->outline, NULL);
    table_add_files(view, "next", &draft->style, draft->planned->next, NULL);
    page_add_badges(draft);
    page_add_trend(draft);
    page_add_treemap(draft);
    if (report->files->len == 1) {
        add_only_file(draft, report->files->pdata[0]);
    }

    View *unloaded = view_object(view, "unloaded");
    View *files = view_list(unloaded, "files");
    unsigned shown = MIN(report->unloaded->len, MOST_UNLOADED);
    for (unsigned i = 0; i < shown; i++) {
        const char *path = report->unloaded->pdata[i];
        g_autofree char *url = source_url(draft->rendering->source_url, path, 0, 0);
        View *file = view_object(files, NULL);
        view_code(file, "name", path);
        view_url(file, "url", url);
    }
    view_number(unloaded, "left_out", report->unloaded->len - shown);
}

static void add_module(Draft *draft) {
    const Module *module = draft->planned->module;
    View *view = draft->view;
    add_count(view, "file_count", "one_file", module->file_count);
    table_add_modules(view, "modules", &draft->style, module->children, module);
    table_add_files(view, "files", &draft->style, module->files, module);
    /* Among a few files, the tables already show it. */
    if (module->file_count > FEW_FILES) {
        table_add_files(view, "next", &draft->style, draft->planned->next, module);
    }
    page_add_badges(draft);
    page_add_trend(draft);
}

static void add_listing(const Draft *draft, View *view, const Listing *listing) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (draft->blocks) {
        listing_append_html(text, listing);
        draft_add_block(draft, view, "listing", g_steal_pointer(&text));
        return;
    }
    listing_append_plain(text, listing);
    g_autoptr(GString) fence = g_string_new(NULL);
    site_append_listing(fence, draft->rendering->plan->site, (Text){text->str, text->len});
    view_markup(view, "listing", g_string_truncate(fence, fence->len - 1)->str);
}

static void add_source(const Draft *draft, const Listing *listing) {
    View *view = view_object(draft->view, "source");
    if (listing->count) {
        add_listing(draft, view, listing);
    }
    view_flag(view, "is_stale", listing->kind == LISTING_STALE);
    view_flag(view, "is_excerpt", listing->kind == LISTING_EXCERPTS);
    view_flag(view, "is_cut", listing->is_cut);
    view_flag(view, "has_counts", !draft->planned->file->hit_or_miss);
    view_flag(view, "has_branches", listing->widths.branches);
    draft->rendering->stale_sources += listing->kind == LISTING_STALE;
}

static void add_file(Draft *draft) {
    const Project *project = draft->rendering->project;
    const SourceFile *file = draft->planned->file;
    g_auto(Detail) detail = {0};
    source_file_detail(file, &detail);
    g_autoptr(GArray) marks = line_marks(&detail);
    g_autoptr(Listing) listing = NULL;
    if (settings_flag(project->settings, OPTION_SOURCE)) {
        listing = listing_new(project->root, file, &detail, marks);
        add_source(draft, listing);
    }
    View *view = draft->view;
    g_autofree char *url = source_url(draft->rendering->source_url, file->path, 0, 0);
    view_url(view, "source_url", url);
    view_flag(view, "has_detail", marks->len || detail.functions.count);

    draft->listing = listing;
    const Links *links = &draft->style.links;
    line_marks_add_ranges(view, "missed_lines", links, file, marks, MARK_MISSED);
    line_marks_add_ranges(view, "partial_lines", links, file, marks, MARK_PARTLY);
    function_table_add(view, "functions", &draft->style, file, &detail.functions,
                       FUNCTION_TABLE_ROWS);
    draft->listing = NULL;
}

static void append_navigation(GString *out, const Plan *plan) {
    g_autoptr(GPtrArray) listed = g_ptr_array_new();
    for (unsigned i = 0; i < plan->pages->len; i++) {
        const PlannedPage *planned = plan->pages->pdata[i];
        if (planned->parent && planned->page.listed) {
            g_ptr_array_add(listed, (void *)planned->page.path);
        }
    }
    site_add_navigation(out, plan->site, listed);
}

bool page_render(Rendering *rendering, const PlannedPage *planned, GError **error) {
    static const struct {
        const char *template;
        void (*fill)(Draft *draft);
    } kinds[] = {
        [PAGE_OVERVIEW] = {"overview.md", add_overview},
        [PAGE_MODULE] = {"module.md", add_module},
        [PAGE_FILE] = {"file.md", add_file},
    };
    const Plan *plan = rendering->plan;
    g_autoptr(View) view = view_new();
    bool is_html = plan->site->is_html;
    g_autoptr(GPtrArray) blocks = is_html ? g_ptr_array_new_with_free_func(g_free) : NULL;
    g_autoptr(GArray) trace = is_html ? g_array_new(false, false, sizeof(MustacheLookup)) : NULL;
    Draft draft = {
        .rendering = rendering, .planned = planned, .view = view, .blocks = blocks, .trace = trace};
    draft.style = (TableStyle){
        .report = plan->report,
        .baseline = rendering->baseline ? rendering->baseline->report : NULL,
        .precision = rendering->project->precision,
        .links = {link_module, link_file, link_lines, link_bar, &draft},
        .add_table = is_html ? add_html_data : NULL,
    };
    PageKind kind = planned->page.kind;
    add_common(&draft);
    kinds[kind].fill(&draft);

    g_autoptr(GString) text = g_string_sized_new(4096);
    site_append_head(text, plan->site, &planned->page);
    if (!templates_render_traced(rendering->templates, kinds[kind].template, view, text, trace,
                                 error)) {
        return false;
    }
    if (kind == PAGE_OVERVIEW) {
        append_navigation(text, plan);
    }
    if (is_html && !html_site_convert(&draft, text, error)) {
        return false;
    }
    output_add_text(rendering->output, planned->page.path, (Text){text->str, text->len});
    return true;
}
