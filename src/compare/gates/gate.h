/* Gates: the limits that flags or the config set, and whether a report keeps within them. */
#pragma once

#include "compare/gates/limit.h"
#include "compare/patch/patch_coverage.h"
#include "history/snapshot.h"

typedef enum {
    GATE_MIN,
    GATE_MIN_MODULE,
    GATE_MIN_FILE,
    GATE_MAX_DROP,
    GATE_MIN_PATCH,
    GATE_KIND_COUNT,
} GateKind;

/* One figure held against a gate. */
typedef struct {
    const char *name; /* a module or file; NULL for the total or the patch. Borrowed. */
    Count count;
    uint64_t needed; /* how many more hits would pass; 0 when it does */
    char *message;   /* without the name */
} Finding;

typedef struct {
    GateKind kind;
    const Value *origin;
    char *module;      /* NULL for the whole project */
    char *metric_name; /* as given; NULL for the headline metric */
    Limit limit;
    /* Set by gate_judge. */
    Metric metric;
    bool passed;
    char *message;    /* plain text that stands alone */
    GArray *failures; /* Finding, most needed first */
} Gate;

/* The option that sets gates of a kind. Its flag is their name. */
OptionId gate_option(GateKind kind);

/* Whether the gate holds every module or every file to its limit. */
static inline bool gate_is_for_each(const Gate *gate) {
    return gate->kind == GATE_MIN_MODULE || gate->kind == GATE_MIN_FILE;
}

/* The Gates that the settings ask for. The caller frees the array. */
GPtrArray *gates_from_settings(const Settings *settings, GError **error);
bool gates_include(const GPtrArray *gates, GateKind kind);
/* Removes those of one kind. */
void gates_drop(GPtrArray *gates, GateKind kind);
size_t gates_failed(const GPtrArray *gates);

/* What gates are judged on. Only a gate of their kind needs the last two. */
typedef struct {
    const Project *project;
    const Report *report;
    const Report *base;
    const PatchCoverage *patch;
} Evidence;

/* Fails when its module or metric is absent. The gate has then not passed, and says why. */
bool gate_judge(Gate *gate, const Evidence *evidence, GError **error);

/* Of a judged gate, from which it borrows. */
SnapshotGate gate_outcome(const Gate *gate);
