/* What output.c shares with its two steps: the survey, which only reads, and the update. */
#pragma once

#include "output/output.h"

#include <pthread.h>

typedef struct {
    char *path;
    GBytes *content; /* NULL for a PNG */
    Scene *scene;
    PngOptions png;
    bool is_current; /* set by the survey */
    char *staged;    /* where the update holds it until all are ready */
    GError *failure; /* what a worker thread has to say of it */
} OutputFile;

struct Output {
    char *directory;
    unsigned jobs;
    pthread_mutex_t adding;
    GPtrArray *files; /* OutputFile; by the survey, sorted and each path once */
    int root;         /* the open and locked directory, or -1 when there is none */
    /* Set by the survey. */
    GHashTable *listed;  /* the paths in the manifest */
    GHashTable *dropped; /* those of them that are no longer wanted, on disk or not */
    bool lists_all;      /* the manifest has every wanted path */
    OutputChanges changes;
};

bool output_survey(Output *output, GError **error);
bool output_update(Output *output, GError **error);

/* Empty for a PNG. */
Text output_file_text(const OutputFile *file);
/* Says what errno means for this path, which is "" for the directory itself. Returns false. */
bool output_fail(const Output *output, const char *path, const char *action, GError **error);
/* Runs the step for each file, on several threads, and gives the first file's failure. */
bool output_each(Output *output, void (*step)(Output *, OutputFile *, unsigned worker),
                 GError **error);
