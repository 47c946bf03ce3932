/* The JSON of `diff` and `check`. docs/gates.md describes it. */
#include "views/review/diff.h"

#include "export/summary_json.h"
#include "syntax/json_write.h"

enum {
    DIFF_SCHEMA = 1
};

/* `name_key` is NULL for the total. */
static void put_change(JsonWriter *json, const char *key, const char *name_key,
                       const Change *change, int precision) {
    json_open_object(json_on_new_line(json), key);
    if (name_key) {
        json_put_string(json, name_key, change->name);
    }
    json_put_totals(json, "before", change->is_new ? NULL : &change->before);
    json_put_totals(json, "after", change->is_removed ? NULL : &change->after);
    json_open_object(json, "change");
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        Count before, after;
        change_counts(change, metric, &before, &after);
        Figure points = count_change(before, after, precision);
        const char *number = points.text + (points.text[0] == '+');
        json_put_literal(json, metric_key(metric), before.total && after.total ? number : "null");
    }
    json_close_object(json);
    json_close_object(json);
}

static void put_base(JsonWriter *json, const Base *base) {
    const Snapshot *snapshot = base->snapshot;
    json_open_object(json_on_new_line(json), "base");
    json_put_string(json, "path", base->path);
    json_put_string(json, "commit", snapshot ? snapshot->commit : NULL);
    json_put_string(json, "date", snapshot ? date_iso(snapshot->date).text : NULL);
    json_close_object(json);
}

static void put_comparison(JsonWriter *json, const Comparison *comparison, int precision) {
    const struct {
        const char *key, *name_key;
        const GArray *changes;
    } lists[] = {
        {"modules", "name", comparison->modules},
        {"new_modules", "name", comparison->new_modules},
        {"removed_modules", "name", comparison->removed_modules},
        {"files", "path", comparison->files},
        {"new_files", "path", comparison->new_files},
        {"removed_files", "path", comparison->removed_files},
    };
    put_change(json, "totals", NULL, &comparison->total, precision);
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        json_open_array(json_on_new_line(json), lists[list].key);
        for (size_t i = 0; i < lists[list].changes->len; i++) {
            put_change(json, NULL, lists[list].name_key,
                       &g_array_index(lists[list].changes, Change, i), precision);
        }
        json_close_array(json);
    }
}

static void put_hit_and_total(JsonWriter *json, Count count) {
    json_put_whole(json, "hit", count.hit);
    json_put_whole(json, "total", count.total);
}

static void put_ranges(JsonWriter *json, const char *key, const GArray *ranges) {
    json_open_array(json, key);
    for (size_t i = 0; i < ranges->len; i++) {
        json_open_array(json, NULL);
        json_put_whole(json, NULL, g_array_index(ranges, LineRange, i).first);
        json_put_whole(json, NULL, g_array_index(ranges, LineRange, i).last);
        json_close_array(json);
    }
    json_close_array(json);
}

static void put_patch(JsonWriter *json, const PatchCoverage *patch) {
    json_open_object(json_on_new_line(json), "patch");
    put_hit_and_total(json, patch->lines);
    json_open_array(json, "files");
    for (size_t i = 0; i < patch->files->len; i++) {
        const ChangedFile *file = &g_array_index(patch->files, ChangedFile, i);
        json_open_object(json_on_new_line(json), NULL);
        json_put_string(json, "path", file->path);
        put_hit_and_total(json, file->lines);
        put_ranges(json, "missed", file->missed);
        json_close_object(json);
    }
    json_close_array(json);
    json_open_array(json_on_new_line(json), "absent");
    for (size_t i = 0; i < patch->absent->len; i++) {
        json_put_string(json, NULL, patch->absent->pdata[i]);
    }
    json_close_array(json);
    json_close_object(json);
}

static void put_gate(JsonWriter *json, const Gate *gate) {
    SnapshotGate outcome = gate_outcome(gate);
    json_open_object(json_on_new_line(json), NULL);
    snapshot_gate_put(json, &outcome);
    json_open_array(json, "failures");
    for (size_t i = 0; i < gate->failures->len; i++) {
        const Finding *finding = &g_array_index(gate->failures, Finding, i);
        json_open_object(json_on_new_line(json), NULL);
        json_put_string(json, "name", finding->name);
        put_hit_and_total(json, finding->count);
        json_put_whole(json, "needed", finding->needed);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void append_json(GString *out, const Diff *diff, const GPtrArray *gates) {
    JsonWriter json = {.out = out};
    json_open_object(&json, NULL);
    json_put_whole(&json, "schema", DIFF_SCHEMA);
    if (gates) {
        json_put_flag(json_on_new_line(&json), "passed", !gates_failed(gates));
        json_open_array(json_on_new_line(&json), "gates");
        for (size_t i = 0; i < gates->len; i++) {
            put_gate(&json, gates->pdata[i]);
        }
        json_close_array(&json);
    }
    if (diff->comparison) {
        put_base(&json, diff->base);
        put_comparison(&json, diff->comparison, diff->precision);
    }
    if (diff->patch) {
        put_patch(&json, diff->patch);
    }
    json_close_object(&json);
}

void diff_append_json(GString *out, const Diff *diff) {
    append_json(out, diff, NULL);
}

void check_append_json(GString *out, const GPtrArray *gates, const PatchCoverage *patch) {
    append_json(out, &(Diff){.patch = patch}, gates);
}
