/* Holding a report against a gate, and putting the outcome into words. */
#include "compare/gates/gate.h"

#include "base/wording.h"
#include "compare/gates/crap.h"
#include "compare/gates/drop.h"
#include "model/label.h"
#include "model/suite.h"

#include <inttypes.h>

#define NO_EVIDENCE "damaged data is no evidence: %s"

typedef struct {
    Gate *gate;
    const Evidence *evidence;
    const char *label; /* "lines" */
} Trial;

/* Says why the gate cannot be judged, in its message and in the error. */
G_GNUC_PRINTF(3, 4)
static bool refuse(const Trial *trial, GError **error, const char *format, ...) {
    Gate *gate = trial->gate;
    va_list arguments;
    va_start(arguments, format);
    gate->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    settings_fail(trial->evidence->project->settings, gate_option(gate->kind), gate->origin, error,
                  "%s", gate->message);
    return false;
}

/* With as many decimals as it takes for the figure to be on the same side as the count. */
static Figure percent_beside(Count count, Limit limit, int precision) {
    Limit shown;
    bool reaches = count_compare(count, limit) >= 0;
    while (precision < MAX_PRECISION && limit_parse(count_percent(count, precision).text, &shown) &&
           (count_compare(shown, limit) >= 0) != reaches) {
        precision++;
    }
    return count_percent(count, precision);
}

static Finding finish(const Trial *trial, Finding finding, GString *message) {
    if (finding.needed) {
        g_autofree char *noun = wording_noun(trial->label, finding.needed);
        g_string_append_printf(message, "; cover %" PRIu64 " more %s", finding.needed, noun);
    }
    finding.message = g_string_free(message, false);
    return finding;
}

static Finding against_minimum(const Trial *trial, const char *name, Count count) {
    const Gate *gate = trial->gate;
    Finding finding = {g_strdup(name), count, .needed = limit_needed_to_reach(count, gate->limit)};
    GString *message = g_string_new(gate->kind == GATE_MIN_PATCH ? "changed lines" : trial->label);
    g_string_append_printf(
        message, " %s (%" PRIu64 "/%" PRIu64 ") %s the minimum of %s%%",
        percent_beside(count, gate->limit, trial->evidence->project->precision).text, count.hit,
        count.total, finding.needed ? "is below" : "meets", limit_figure(gate->limit).text);
    return finish(trial, finding, message);
}

static void append_missing(GString *message, const Drop *drop) {
    g_string_append_printf(message, " with %s", drop->first_missing);
    if (drop->missing_files > 1) {
        g_string_append_printf(message, " and %zu more", drop->missing_files - 1);
    }
    g_string_append(message, " gone from the data");
}

static Finding against_base(const Trial *trial) {
    const Evidence *evidence = trial->evidence;
    const Gate *gate = trial->gate;
    g_autoptr(Losses) own = evidence->losses ? NULL
                                             : losses_find(evidence->project, evidence->base,
                                                           evidence->report, evidence->since_base);
    Drop drop = drop_measure(evidence->base, evidence->report, own ? own : evidence->losses,
                             gate->module, gate->metric);
    uint64_t plainly = limit_needed_after_drop(drop.now, drop.base, gate->limit);
    Finding finding = {
        g_strdup(gate->module), drop.now,
        .needed = MIN(plainly, limit_needed_after_drop(drop.now, drop.base_left, gate->limit))};
    int precision = evidence->project->precision;
    Limit shown;
    /* A drop that fails must not round to one that would pass. */
    while (finding.needed && precision < MAX_PRECISION &&
           limit_parse(count_change(drop.now, drop.base, precision).text, &shown) &&
           count_compare(shown, gate->limit) <= 0) {
        precision++;
    }
    GString *message = g_string_new(trial->label);
    g_string_append_printf(message, " %s", count_percent(drop.now, precision).text);
    if (drop.missing_files) {
        append_missing(message, &drop);
    }
    g_string_append_printf(message, ", from %s (%s), is %s the allowed drop of %s",
                           count_percent(drop.base, precision).text,
                           count_change(drop.base, drop.now, precision).text,
                           finding.needed ? "beyond" : "within", limit_figure(gate->limit).text);
    if (finding.needed < plainly) {
        g_string_append_printf(message, ", given that deleting code alone leaves %s",
                               count_percent(drop.base_left, precision).text);
    }
    return finish(trial, finding, message);
}

/* The outcome of a gate on one figure. */
static bool conclude(Gate *gate, Finding finding) {
    gate->message = finding.name
                        ? g_strconcat(label_of(finding.name, NULL), ": ", finding.message, NULL)
                        : g_strdup(finding.message);
    if (finding.needed) {
        g_array_append_val(gate->failures, finding);
    } else {
        g_free(finding.name);
        g_free(finding.message);
    }
    return true;
}

/* The totals that a gate is about, in the report that `where` names. */
static const Totals *find_totals(const Trial *trial, const Report *report, const char *where,
                                 GError **error) {
    Gate *gate = trial->gate;
    g_autoptr(GError) fault = NULL;
    const Module *module = gate->module ? report_find_module(report, gate->module, &fault) : NULL;
    if (fault) {
        refuse(trial, error, "in %s, %s", where, fault->message);
        return NULL;
    }
    if (module) {
        /* Results have the module's own name, however it was typed. */
        g_free(gate->module);
        gate->module = g_strdup(module->name);
    }
    const Totals *totals = module ? &module->totals : &report->totals;
    /* "regions" stands for any unit, but "statements" must not pass on instructions. */
    Unit unit = unit_parse(trial->label);
    bool other_unit = unit != UNIT_NONE && unit != UNIT_REGIONS && unit != totals->unit;
    if (!totals->of[gate->metric].total || other_unit) {
        refuse(trial, error, "%s measures no %s%s%s; measure them, or remove this gate", where,
               trial->label, module ? " in " : "", module ? module->name : "");
        return NULL;
    }
    return totals;
}

static int by_needed(const void *first, const void *second) {
    const Finding *a = first, *b = second;
    return a->needed != b->needed ? (a->needed > b->needed ? -1 : 1) : strcmp(a->name, b->name);
}

/* Returns whether there was anything to judge. */
static bool judge_one_of_many(const Trial *trial, const char *name, const Totals *totals) {
    Count count = totals->of[trial->gate->metric];
    if (limit_needed_to_reach(count, trial->gate->limit)) {
        Finding finding = against_minimum(trial, name, count);
        g_array_append_val(trial->gate->failures, finding);
    }
    return count.total > 0;
}

static bool judge_each(const Trial *trial, GError **error) {
    Gate *gate = trial->gate;
    const Report *report = trial->evidence->report;
    bool of_files = gate->kind == GATE_MIN_FILE;
    size_t judged = 0;
    for (size_t i = 0; of_files && i < report->files->len; i++) {
        const SourceFile *file = report->files->pdata[i];
        if (file->is_directory) {
            return refuse(trial, error,
                          "the coverage data does not name the files in %s; give an "
                          "input that does",
                          file->path);
        }
        judged += judge_one_of_many(trial, file->path, &file->totals);
    }
    for (size_t i = 0; !of_files && i < report->modules->len; i++) {
        const Module *module = report->modules->pdata[i];
        if (module_folded(module) == module) {
            judged += judge_one_of_many(trial, module->name, &module->totals);
        }
    }
    g_array_sort(gate->failures, by_needed);
    size_t failed = gate->failures->len;
    g_autofree char *noun = wording_noun(of_files ? "files" : "modules", judged);
    const char *verb = !failed       ? (judged == 1 ? "meets" : "meet")
                       : failed == 1 ? "is below"
                                     : "are below";
    gate->message =
        g_strdup_printf("%zu of %zu %s %s the minimum of %s%% of %s", failed ? failed : judged,
                        judged, noun, verb, limit_figure(gate->limit).text, trial->label);
    return true;
}

/* A file that no test loaded has no count of lines, so no percentage can make up for it. */
static void fail_unloaded(Gate *gate, const GPtrArray *unloaded) {
    for (size_t i = 0; i < unloaded->len; i++) {
        Finding finding = {g_strdup(unloaded->pdata[i]), .message = g_strdup("no test loaded it")};
        g_array_append_val(gate->failures, finding);
    }
    GString *message = g_string_new(NULL);
    g_string_printf(message, "no test loaded the changed file %s",
                    (const char *)unloaded->pdata[0]);
    if (unloaded->len > 1) {
        g_string_append_printf(message, " and %u more", unloaded->len - 1);
    }
    g_string_append_printf(message, "; of the other files, %s", gate->message);
    g_free(gate->message);
    gate->message = g_string_free(message, false);
}

static bool judge_patch(const Trial *trial, GError **error) {
    const PatchCoverage *patch = trial->evidence->patch;
    Count count = patch->totals.of[METRIC_LINES];
    if (patch->paths_differ) {
        return refuse(trial, error,
                      "the paths in the patch and in the coverage data differ; make them agree");
    }
    conclude(trial->gate,
             count.total
                 ? against_minimum(trial, NULL, count)
                 : (Finding){.message = g_strdup("changed lines n/a: none of them is coverable")});
    if (patch->unloaded->len) {
        fail_unloaded(trial->gate, patch->unloaded);
    }
    return true;
}

static bool judge_drop(const Trial *trial, const Totals *now, GError **error) {
    const Evidence *evidence = trial->evidence;
    if (!evidence->base) {
        return refuse(trial, error, "%s",
                      evidence->no_base ? evidence->no_base : "there is no base");
    }
    if (evidence->base->damage) {
        return refuse(trial, error, NO_EVIDENCE, evidence->base->damage);
    }
    const Totals *base = find_totals(trial, evidence->base, "the base", error);
    if (base && !totals_comparable(base, now, trial->gate->metric)) {
        return refuse(trial, error, "the base counts %s, not %s; compare with a newer base",
                      metric_label(trial->gate->metric, base->unit), trial->label);
    }
    return base && conclude(trial->gate, against_base(trial));
}

static bool judge(const Trial *trial, GError **error) {
    Gate *gate = trial->gate;
    const Report *report = trial->evidence->report;
    if (report->damage) {
        return refuse(trial, error, NO_EVIDENCE, report->damage);
    }
    if (gate->kind == GATE_MIN_PATCH) {
        return trial->evidence->patch ? judge_patch(trial, error) : refuse(trial, error, NO_PATCH);
    }
    if (gate->kind == GATE_MAX_CRAP) {
        return crap_judge(gate, report) ||
               refuse(trial, error,
                      "the coverage data gives no function's complexity and lines; "
                      "measure branches too, or remove this gate");
    }
    const Totals *totals = find_totals(trial, report, "the coverage data", error);
    if (!totals) {
        return false;
    }
    if (gate->kind == GATE_MAX_DROP) {
        return judge_drop(trial, totals, error);
    }
    return gate_is_for_each(gate)
               ? judge_each(trial, error)
               : conclude(gate, against_minimum(trial, gate->module, totals->of[gate->metric]));
}

static bool judge_report(Gate *gate, const Evidence *evidence, GError **error) {
    const Report *report = evidence->report;
    if (!gate->metric_name) {
        gate->metric = gate->kind == GATE_MIN_PATCH  ? METRIC_LINES
                       : gate->kind == GATE_MAX_CRAP ? METRIC_FUNCTIONS
                                                     : report->headline;
    }
    Unit unit = gate->metric_name ? unit_parse(gate->metric_name) : UNIT_NONE;
    if ((unit == UNIT_NONE || unit == UNIT_REGIONS) && report->totals.of[METRIC_REGIONS].total) {
        unit = report->totals.unit;
    }
    Trial trial = {gate, evidence, metric_label(gate->metric, unit)};
    return judge(&trial, error);
}

/* A suite's name may stand where a module's would, unless a module has it too. */
static void take_module_for_suite(Gate *gate, const Report *report) {
    if (!gate->suite && gate->module && !report_find_module(report, gate->module, NULL) &&
        report_find_suite(report, gate->module, NULL)) {
        gate->suite = g_steal_pointer(&gate->module);
    }
}

static bool judge_suite(Gate *gate, const Evidence *whole, GError **error) {
    Trial trial = {.gate = gate, .evidence = whole};
    g_autoptr(GError) fault = NULL;
    const Suite *suite = report_find_suite(whole->report, gate->suite, &fault);
    if (!suite) {
        return refuse(&trial, error, "%s", fault->message);
    }
    const char *damage = whole->report->damage;
    damage = !damage && whole->base && gate->kind == GATE_MAX_DROP ? whole->base->damage : damage;
    if (damage) {
        return refuse(&trial, error, NO_EVIDENCE, damage);
    }
    const Suite *before = whole->base ? report_find_suite(whole->base, gate->suite, NULL) : NULL;
    Evidence own = {whole->project, suite->report, before ? before->report : NULL,
                    .since_base = whole->since_base,
                    .no_base = whole->base ? "the base has no such suite; record one that has"
                                           : whole->no_base};
    bool judged = judge_report(gate, &own, error);
    g_autofree char *finding = gate->message;
    g_autofree char *origin =
        suite->is_carried ? commit_describe(suite->carried_commit, suite->carried_date) : NULL;
    gate->message = origin ? g_strdup_printf("suite %s, carried forward from %s: %s", suite->name,
                                             origin, finding)
                           : g_strdup_printf("suite %s: %s", suite->name, finding);
    return judged;
}

bool gate_judge(Gate *gate, const Evidence *evidence, GError **error) {
    take_module_for_suite(gate, evidence->report);
    gate->judged =
        gate->suite ? judge_suite(gate, evidence, error) : judge_report(gate, evidence, error);
    gate->passed = gate->judged && !gate->failures->len;
    return gate->judged;
}
