/* Figures as template data: a subject's totals, and tables of modules or files. docs/templates.md
 * lists the variables. Safe on any thread. */
#pragma once

#include "model/report.h"
#include "render/template/mustache_view.h"

enum {
    OUTLINE_ROWS = 50 /* for report_outline */
};

/* Each function may be NULL, and returns a URL for the caller to free, or NULL. */
typedef struct {
    char *(*module)(const Module *module, void *user);
    char *(*file)(const SourceFile *file, void *user);
    char *(*lines)(const SourceFile *file, uint32_t first, uint32_t last, void *user);
    char *(*bar)(Count count, void *user); /* an image; without it, bars are text */
    void *user;
} Links;

/* Only `report` is required. */
typedef struct {
    const Report *report;
    const Report *baseline; /* adds the change since then */
    int precision;
    Links links;
} TableStyle;

/* What ranks files and fills bars: the headline, unless only something else was measured. */
Metric table_lead_metric(const Report *report);

/* Fills `metrics` with those that `totals` measured, the lead first, and returns how many. */
size_t table_metrics(const Report *report, const Totals *totals, Metric metrics[METRIC_COUNT]);

/* Each of these adds an object under `key`, for the partial that its comment names. */

/* parts/totals.md. Of the file, else of the module, else of the project. */
void table_add_totals(View *parent, const char *key, const TableStyle *style, const Module *module,
                      const SourceFile *file);

/* parts/table.md. `modules` has each Module after its parent, as report_outline gives them. Those
 * that only hold one other are folded. Labels are relative to `within`, which may be NULL. */
void table_add_modules(View *parent, const char *key, const TableStyle *style,
                       const GPtrArray *modules, const Module *within);

/* parts/table.md, or parts/next.md. `files` holds SourceFile. */
void table_add_files(View *parent, const char *key, const TableStyle *style, const GPtrArray *files,
                     const Module *within);

/* A module's name or a file's path as a page shows it within a module, which may be NULL. Borrowed.
 */
const char *table_label(const char *name, const Module *within);

/* From 0 to `full`, and either of those only when the count is exactly 0% or 100%. */
int table_bar_length(Count count, int full);
