#include "site/pages/page_lists.h"

static void add_pager(const Draft *draft, View *pager, const PagedList *list, size_t part) {
    size_t most = draft->rendering->plan->limits->table_rows;
    view_number(pager, "first", part * most + 1);
    view_number(pager, "last", MIN((part + 1) * most, list->rows->len));
    view_number(pager, "count", list->rows->len);
    View *pages = view_list(pager, "pages");
    for (unsigned i = 0; i < list->pages->len; i++) {
        View *page = view_object(pages, NULL);
        view_number(page, "number", i + 1);
        view_flag(page, "is_current", i == part);
        draft_link(draft, page, "url", ((const PlannedPage *)list->pages->pdata[i])->page.path);
    }
}

void page_add_list(const Draft *draft, const PagedList *list, size_t part) {
    const Plan *plan = draft->rendering->plan;
    size_t first = part * plan->limits->table_rows;
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    size_t pageless = 0;
    for (size_t i = first; i < list->rows->len && rows->len < plan->limits->table_rows; i++) {
        void *row = list->rows->pdata[i];
        g_ptr_array_add(rows, row);
        pageless +=
            list->holds_files && !((const SourceFile *)row)->is_directory && !plan_find(plan, row);
    }
    if (list->holds_files) {
        table_add_files(draft->view, "files", &draft->style, rows, list->within);
        view_number(draft->view, "without_page", pageless);
    } else {
        table_add_modules(draft->view, "modules", &draft->style, rows, list->within);
    }
    if (list->pages) {
        const char *key = list->holds_files ? "files_pager" : "modules_pager";
        add_pager(draft, view_object(draft->view, key), list, part);
    }
}

static bool append_if_lost(const Draft *draft, const PagedList *list, GString *text,
                           GError **error) {
    if (!list->pages) {
        return true;
    }
    const PlannedPage *second = list->pages->pdata[1];
    g_autofree char *url = draft_url(draft, second->page.path);
    if (strstr(text->str, url)) {
        return true;
    }
    g_autoptr(View) pager = view_new();
    add_pager(draft, pager, list, 0);
    return templates_render(draft->rendering->templates, "parts/pager.md", pager, text, error);
}

bool page_append_lost_pagers(const Draft *draft, GString *text, GError **error) {
    return append_if_lost(draft, &draft->planned->modules, text, error) &&
           append_if_lost(draft, &draft->planned->files, text, error);
}
