#include "export/summary_json.h"

static void put_count(JsonWriter *json, const char *key, Count count, const char *unit) {
    if (!count.total) {
        json_put_null(json, key);
        return;
    }
    json_open_object(json, key);
    json_put_whole(json, "hit", count.hit);
    json_put_whole(json, "total", count.total);
    if (unit) {
        json_put_string(json, "unit", unit);
    }
    json_close_object(json);
}

void json_put_count(JsonWriter *json, const char *key, Count count) {
    put_count(json, key, count, NULL);
}

void json_put_totals(JsonWriter *json, const char *key, const Totals *totals) {
    if (!totals) {
        json_put_null(json, key);
        return;
    }
    json_open_object(json, key);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        put_count(json, metric_key(metric), totals->of[metric],
                  metric_table[metric].has_unit ? metric_label(metric, totals->unit) : NULL);
    }
    json_close_object(json);
}

static void put_modules(JsonWriter *json, const Report *report) {
    json_open_array(json_on_new_line(json), "modules");
    for (guint i = 0; i < report->modules->len; i++) {
        const Module *module = report->modules->pdata[i];
        json_open_object(json_on_new_line(json), NULL);
        json_put_string(json, "name", module->name);
        json_put_string(json, "parent", module->parent ? module->parent->name : NULL);
        json_put_totals(json, "totals", &module->totals);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_files(JsonWriter *json, const Report *report) {
    json_open_array(json_on_new_line(json), "unloaded");
    for (guint i = 0; i < report->unloaded->len; i++) {
        json_put_string(json_on_new_line(json), NULL, report->unloaded->pdata[i]);
    }
    json_close_array(json);
    json_open_array(json_on_new_line(json), "files");
    for (guint i = 0; i < report->files->len; i++) {
        const SourceFile *file = report->files->pdata[i];
        json_open_object(json_on_new_line(json), NULL);
        json_put_string(json, "path", file->path);
        json_put_string(json, "module", file->module->name);
        json_put_totals(json, "totals", &file->totals);
        json_close_object(json);
    }
    json_close_array(json);
}

void summary_json_begin(JsonWriter *json) {
    json_open_object(json, NULL);
    json_put_whole(json, "schema", SUMMARY_SCHEMA);
}

void summary_json_end(JsonWriter *json, const Report *report) {
    json_put_string(json_on_new_line(json), "headline",
                    metric_label(report->headline, report->totals.unit));
    json_put_totals(json_on_new_line(json), "totals", &report->totals);
    put_modules(json, report);
    put_files(json, report);
    json_close_object(json);
}

void summary_json_append(GString *out, const Report *report, const char *extra_members) {
    JsonWriter json = {.out = out};
    summary_json_begin(&json);
    if (extra_members) {
        g_string_append(g_string_append_c(out, ','), extra_members);
        json.needs_comma = false;
    }
    summary_json_end(&json, report);
}
