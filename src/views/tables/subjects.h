/* What the rows of a report's tables are about: the project, modules or files. */
#pragma once

#include "compare/diff/comparison.h"
#include "views/tables/report_tables.h"

/* A file, else a module, else the project or a suite. */
typedef struct {
    const Module *module;
    const SourceFile *file;
    const char *label;
    unsigned depth;
    Change change; /* its name and totals, and the baseline's */
} Subject;

/* Of the file or module with that name in any report, or NULL. */
const Totals *totals_in(const Report *report, const Module *module, const SourceFile *file);

Subject subject_of(const TableStyle *style, const Module *module, const SourceFile *file);

/* Of its page, or NULL. The caller frees it. */
char *subject_url(const Subject *subject, const Links *links);

/* Each returns an array of Subject, labelled relative to `within`, which may be NULL. */
GArray *subjects_of_files(const TableStyle *style, const GPtrArray *files, const Module *within);

typedef struct {
    const Module *within;
    bool with_files;
    bool short_names; /* relative to the row that holds it */
} Nesting;

/* Folds the modules, which come each after its parent. */
GArray *subjects_of_modules(const TableStyle *style, const GPtrArray *modules, Nesting nesting);

/* The metrics that a table shows, the lead first. */
typedef struct {
    Metric of[METRIC_COUNT];
    size_t count;
    Unit unit;
} Measured;

Measured totals_measured(const Report *report, const Totals *totals);
Measured subjects_measured(const Report *report, const GArray *subjects);
