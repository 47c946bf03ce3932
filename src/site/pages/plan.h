/* Which pages a report gets, and where. Read-only once made, so any thread may use it. */
#pragma once

#include "config/project.h"
#include "model/report.h"
#include "site/generators/profile.h"

typedef struct PlannedPage PlannedPage;

struct PlannedPage {
    SitePage page;
    /* The page above it in the navigation, past folded modules; NULL for the overview. A listed
     * page's parent is listed too. */
    const PlannedPage *parent;
    const Module *module;   /* for a module's page; otherwise NULL */
    const SourceFile *file; /* for a file's page; otherwise NULL */
    bool in_outline;        /* the overview has a row for it */
    GPtrArray *next;        /* the SourceFiles in it that miss most; NULL for a file's page */
};

typedef struct {
    const SiteProfile *site;
    const Report *report;
    /* PlannedPage, each after its parent: the overview, modules by name, then files by path. */
    GPtrArray *pages;
    GPtrArray *outline; /* the Modules that the overview lists */
    GHashTable *by_subject;
} Plan;

/* Follows --title and --file-pages. Borrows the report. */
Plan *plan_new(const Project *project, const Report *report, const SiteProfile *site);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

/* The page of a Module or a SourceFile, or the overview for NULL. NULL for a file without one. */
const PlannedPage *plan_find(const Plan *plan, const void *subject);
