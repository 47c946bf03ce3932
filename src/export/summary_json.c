#include "export/summary_json.h"

#include "syntax/json_write.h"

void summary_json_append_totals(GString *out, const Totals *totals) {
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        Count count = totals->of[metric];
        g_string_append(out, metric ? ", \"" : "{\"");
        g_string_append(out, metric_key(metric));
        if (!count.total) {
            g_string_append(out, "\": null");
            continue;
        }
        string_append_number(g_string_append(out, "\": {\"hit\": "), count.hit);
        string_append_number(g_string_append(out, ", \"total\": "), count.total);
        if (metric == METRIC_REGIONS) {
            json_append_string(g_string_append(out, ", \"unit\": "),
                               metric_label(metric, totals->unit));
        }
        g_string_append_c(out, '}');
    }
    g_string_append_c(out, '}');
}

static void append_entry(GString *out, const char *opening, const char *name, const char *link,
                         const Module *linked, const Totals *totals) {
    json_append_string(g_string_append(out, opening), name);
    json_append_string(g_string_append(out, link), linked ? linked->name : NULL);
    summary_json_append_totals(g_string_append(out, ", \"totals\": "), totals);
    g_string_append_c(out, '}');
}

void summary_json_append(GString *out, const Report *report, const char *extra_members) {
    g_string_append_printf(
        out, "{\"schema\": %d,%s\n \"headline\": \"%s\",\n \"totals\": ", SUMMARY_SCHEMA,
        extra_members ? extra_members : "", metric_label(report->headline, report->totals.unit));
    summary_json_append_totals(out, &report->totals);
    g_string_append(out, ",\n \"modules\": [");
    for (guint i = 0; i < report->modules->len; i++) {
        const Module *module = report->modules->pdata[i];
        append_entry(g_string_append(out, i ? "," : ""), "\n  {\"name\": ", module->name,
                     ", \"parent\": ", module->parent, &module->totals);
    }
    g_string_append(out, "],\n \"unloaded\": [");
    for (guint i = 0; i < report->unloaded->len; i++) {
        json_append_string(g_string_append(out, i ? ",\n  " : "\n  "), report->unloaded->pdata[i]);
    }
    g_string_append(out, "],\n \"files\": [");
    for (guint i = 0; i < report->files->len; i++) {
        const SourceFile *file = report->files->pdata[i];
        append_entry(g_string_append(out, i ? "," : ""), "\n  {\"path\": ", file->path,
                     ", \"module\": ", file->module, &file->totals);
    }
    g_string_append(out, "]}\n");
}
