/* Holding a report against a gate, and putting the outcome into words. */
#include "compare/gates/gate.h"

#include "base/wording.h"

#include <inttypes.h>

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
    Finding finding = {name, count, limit_needed_to_reach(count, gate->limit), NULL};
    GString *message = g_string_new(gate->kind == GATE_MIN_PATCH ? "changed lines" : trial->label);
    g_string_append_printf(
        message, " %s (%" PRIu64 "/%" PRIu64 ") %s the minimum of %s%%",
        percent_beside(count, gate->limit, trial->evidence->project->precision).text, count.hit,
        count.total, finding.needed ? "is below" : "meets", limit_figure(gate->limit).text);
    return finish(trial, finding, message);
}

static Finding against_base(const Trial *trial, const char *name, Count count, Count base) {
    Limit limit = trial->gate->limit;
    Finding finding = {name, count, limit_needed_after_drop(count, base, limit), NULL};
    int precision = trial->evidence->project->precision;
    Limit shown;
    /* A drop that fails must not round to one that would pass. */
    while (finding.needed && precision < MAX_PRECISION &&
           limit_parse(count_change(count, base, precision).text, &shown) &&
           count_compare(shown, limit) <= 0) {
        precision++;
    }
    GString *message = g_string_new(trial->label);
    g_string_append_printf(message, " %s, from %s (%s), ", count_percent(count, precision).text,
                           count_percent(base, precision).text,
                           count_change(base, count, precision).text);
    if (count_compare(count, base) < 0 && count_missed(count) <= count_missed(base)) {
        g_string_append_printf(message, "misses no more %s than before", trial->label);
    } else {
        g_string_append_printf(message, "is %s the allowed drop of %s",
                               finding.needed ? "beyond" : "within", limit_figure(limit).text);
    }
    return finish(trial, finding, message);
}

/* The outcome of a gate on one figure. */
static bool conclude(Gate *gate, Finding finding) {
    gate->message = finding.name ? g_strconcat(finding.name, ": ", finding.message, NULL)
                                 : g_strdup(finding.message);
    if (finding.needed) {
        g_array_append_val(gate->failures, finding);
    } else {
        g_free(finding.message);
    }
    return true;
}

/* The count that a gate is about, in the report that `where` names. */
static bool find_count(const Trial *trial, const Report *report, const char *where, Count *count,
                       GError **error) {
    Gate *gate = trial->gate;
    g_autoptr(GError) fault = NULL;
    const Module *module = gate->module ? report_find_module(report, gate->module, &fault) : NULL;
    if (fault) {
        return refuse(trial, error, "in %s, %s", where, fault->message);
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
    *count = totals->of[gate->metric];
    return (count->total && !other_unit) ||
           refuse(trial, error, "%s measures no %s%s%s; measure them, or remove this gate", where,
                  trial->label, module ? " in " : "", module ? module->name : "");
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

static bool judge(const Trial *trial, GError **error) {
    Gate *gate = trial->gate;
    const Evidence *evidence = trial->evidence;
    Count count = {0}, base = {0};
    if (gate->kind == GATE_MIN_PATCH) {
        count = evidence->patch->lines;
        if (!count.total && evidence->patch->paths_differ) {
            return refuse(
                trial, error,
                "the paths in the patch and in the coverage data differ; make them agree");
        }
        return conclude(gate, count.total
                                  ? against_minimum(trial, NULL, count)
                                  : (Finding){.message = g_strdup(
                                                  "changed lines n/a: none of them is coverable")});
    }
    if (!find_count(trial, evidence->report, "the coverage data", &count, error)) {
        return false;
    }
    if (gate->kind == GATE_MAX_DROP) {
        return find_count(trial, evidence->base, "the base", &base, error) &&
               conclude(gate, against_base(trial, gate->module, count, base));
    }
    return gate_is_for_each(gate) ? judge_each(trial, error)
                                  : conclude(gate, against_minimum(trial, gate->module, count));
}

bool gate_judge(Gate *gate, const Evidence *evidence, GError **error) {
    const Report *report = evidence->report;
    if (!gate->metric_name) {
        gate->metric = gate->kind == GATE_MIN_PATCH ? METRIC_LINES : report->headline;
    }
    Unit unit = gate->metric_name ? unit_parse(gate->metric_name) : UNIT_NONE;
    if ((unit == UNIT_NONE || unit == UNIT_REGIONS) && report->totals.of[METRIC_REGIONS].total) {
        unit = report->totals.unit;
    }
    Trial trial = {gate, evidence, metric_label(gate->metric, unit)};
    bool judged = judge(&trial, error);
    gate->passed = judged && !gate->failures->len;
    return judged;
}
