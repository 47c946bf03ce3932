#include "site/pages/plan.h"

#include "views/tables/report_tables.h"

enum {
    NEXT_ON_OVERVIEW = 10,
    NEXT_ON_MODULE = 5,
    /* Each page of a site repeats its navigation, so that cost grows with the square of this. */
    MOST_LISTED = 200,
};

static void page_free(void *item) {
    PlannedPage *page = item;
    g_free((char *)page->page.path);
    g_free((char *)page->page.title);
    g_clear_pointer(&page->next, g_ptr_array_unref);
    g_free(page);
}

static PlannedPage *add_page(Plan *plan, PageKind kind, const void *subject, const char *name,
                             const char *title) {
    PlannedPage *page = g_new0(PlannedPage, 1);
    page->page = (SitePage){.kind = kind,
                            .path = site_page_path(plan->site, kind, name),
                            .title = text_copy(text_of(title))};
    page->next = kind == PAGE_FILE ? NULL : g_ptr_array_new();
    g_ptr_array_add(plan->pages, page);
    g_hash_table_insert(plan->by_subject, (void *)subject, page);
    return page;
}

static bool is_folded(const Module *module) {
    return module && module->children->len == 1 && !module->files->len;
}

/* A folded module keeps its page, so that a link to it outlives changes below it. */
static void add_modules(Plan *plan) {
    const GPtrArray *modules = plan->report->modules;
    for (unsigned i = 0; i < modules->len; i++) {
        const Module *module = modules->pdata[i];
        PlannedPage *page =
            add_page(plan, PAGE_MODULE, module, module->name, label_of(module->name, NULL));
        const PlannedPage *above = plan_find(plan, module->parent);
        page->module = module;
        page->parent = is_folded(module->parent) ? above->parent : above;
    }
    for (unsigned i = 0; i < plan->outline->len; i++) {
        PlannedPage *page = g_hash_table_lookup(plan->by_subject, plan->outline->pdata[i]);
        page->in_outline = true;
        page->page.listed = i < MOST_LISTED;
    }
}

/* Ties go to the other metrics, and then, since the sort is stable, to the path. */
static int most_missed_first(const void *left, const void *right, void *lead) {
    const Totals *a = &(*(const SourceFile *const *)left)->totals;
    const Totals *b = &(*(const SourceFile *const *)right)->totals;
    for (unsigned i = 0; i < METRIC_COUNT; i++) {
        Metric metric = (*(const Metric *)lead + i) % METRIC_COUNT;
        if (count_missed(a->of[metric]) != count_missed(b->of[metric])) {
            return count_missed(a->of[metric]) > count_missed(b->of[metric]) ? -1 : 1;
        }
    }
    return 0;
}

static void offer_as_next(const Plan *plan, const SourceFile *file) {
    for (const Module *module = file->module;; module = module->parent) {
        GPtrArray *next = plan_find(plan, module)->next;
        if (next->len < (module ? NEXT_ON_MODULE : NEXT_ON_OVERVIEW)) {
            g_ptr_array_add(next, (void *)file);
        }
        if (!module) {
            return;
        }
    }
}

static void add_files(Plan *plan, uint64_t most) {
    const GPtrArray *files = plan->report->files;
    g_autoptr(GPtrArray) ranked = g_ptr_array_sized_new(files->len);
    for (unsigned i = 0; i < files->len; i++) {
        if (!((const SourceFile *)files->pdata[i])->is_directory) {
            g_ptr_array_add(ranked, files->pdata[i]);
        }
    }
    Metric lead = table_lead_metric(plan->report);
    g_ptr_array_sort_with_data(ranked, most_missed_first, &lead);

    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < ranked->len; i++) {
        const SourceFile *file = ranked->pdata[i];
        if (i < most) {
            g_hash_table_add(chosen, (void *)file);
        }
        if (count_missed(file->totals.of[lead])) {
            offer_as_next(plan, file);
        }
    }
    for (unsigned i = 0; i < files->len; i++) {
        const SourceFile *file = files->pdata[i];
        if (g_hash_table_contains(chosen, file)) {
            PlannedPage *page = add_page(plan, PAGE_FILE, file, file->path, file->path);
            page->file = file;
            page->parent = plan_find(plan, file->module);
        }
    }
}

Plan *plan_new(const Project *project, const Report *report, const SiteProfile *site) {
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){
        .site = site,
        .report = report,
        .pages = g_ptr_array_new_with_free_func(page_free),
        .outline = report_outline(report, OUTLINE_ROWS),
        .by_subject = g_hash_table_new(NULL, NULL),
    };
    const char *title = settings_text(project->settings, OPTION_TITLE);
    add_page(plan, PAGE_OVERVIEW, NULL, NULL, title && *title ? title : "Coverage")->page.listed =
        true;
    add_modules(plan);
    add_files(plan, settings_number(project->settings, OPTION_FILE_PAGES));
    return plan;
}

void plan_free(Plan *plan) {
    g_ptr_array_unref(plan->pages);
    g_ptr_array_unref(plan->outline);
    g_hash_table_unref(plan->by_subject);
    g_free(plan);
}

const PlannedPage *plan_find(const Plan *plan, const void *subject) {
    return g_hash_table_lookup(plan->by_subject, subject);
}
