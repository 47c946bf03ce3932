/* The JSON of `diff` and `check`. docs/gates.md describes it. */
#include "views/review/diff.h"

#include "export/summary_json.h"
#include "syntax/json_write.h"

#include <inttypes.h>

enum {
    DIFF_SCHEMA = 1
};

static void append_side(GString *out, const char *key, const Totals *totals, bool absent) {
    g_string_append_printf(out, "\"%s\": ", key);
    if (absent) {
        g_string_append(out, "null");
    } else {
        summary_json_append_totals(out, totals);
    }
    g_string_append(out, ", ");
}

/* `key` names its name, and is NULL for the total. */
static void append_change(GString *out, const char *key, const Change *change, int precision) {
    g_string_append_c(out, '{');
    if (key) {
        g_string_append_printf(out, "\"%s\": ", key);
        json_append_string(out, change->name);
        g_string_append(out, ", ");
    }
    append_side(out, "before", &change->before, change->is_new);
    append_side(out, "after", &change->after, change->is_removed);
    g_string_append(out, "\"change\": {");
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        Count before, after;
        change_counts(change, metric, &before, &after);
        Figure points = count_change(before, after, precision);
        g_string_append_printf(out, "%s\"%s\": %s", metric ? ", " : "", metric_key(metric),
                               before.total && after.total ? points.text + (points.text[0] == '+')
                                                           : "null");
    }
    g_string_append(out, "}}");
}

static void append_base(GString *out, const Base *base) {
    const Snapshot *snapshot = base->snapshot;
    g_string_append(out, ",\n \"base\": {\"path\": ");
    json_append_string(out, base->path);
    g_string_append(out, ", \"commit\": ");
    json_append_string(out, snapshot ? snapshot->commit : NULL);
    g_string_append(out, ", \"date\": ");
    json_append_string(out, snapshot ? date_iso(snapshot->date).text : NULL);
    g_string_append_c(out, '}');
}

static void append_comparison(GString *out, const Comparison *comparison, int precision) {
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
    g_string_append(out, ",\n \"totals\": ");
    append_change(out, NULL, &comparison->total, precision);
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        g_string_append_printf(out, ",\n \"%s\": [", lists[list].key);
        for (size_t i = 0; i < lists[list].changes->len; i++) {
            g_string_append(out, i ? ",\n  " : "\n  ");
            append_change(out, lists[list].name_key, &g_array_index(lists[list].changes, Change, i),
                          precision);
        }
        g_string_append_c(out, ']');
    }
}

static void append_lines(GString *out, Count lines) {
    g_string_append_printf(out, "\"hit\": %" PRIu64 ", \"total\": %" PRIu64, lines.hit,
                           lines.total);
}

static void append_changed_file(GString *out, const ChangedFile *file) {
    g_string_append(out, "{\"path\": ");
    json_append_string(out, file->path);
    g_string_append(out, ", ");
    append_lines(out, file->lines);
    g_string_append(out, ", \"missed\": [");
    for (size_t i = 0; i < file->missed->len; i++) {
        LineRange range = g_array_index(file->missed, LineRange, i);
        g_string_append_printf(out, "%s[%" PRIu32 ", %" PRIu32 "]", i ? ", " : "", range.first,
                               range.last);
    }
    g_string_append(out, "]}");
}

static void append_patch(GString *out, const PatchCoverage *patch) {
    if (!patch) {
        return;
    }
    g_string_append(out, ",\n \"patch\": {");
    append_lines(out, patch->lines);
    g_string_append(out, ", \"files\": [");
    for (size_t i = 0; i < patch->files->len; i++) {
        g_string_append(out, i ? ",\n  " : "\n  ");
        append_changed_file(out, &g_array_index(patch->files, ChangedFile, i));
    }
    g_string_append(out, "],\n  \"absent\": [");
    for (size_t i = 0; i < patch->absent->len; i++) {
        g_string_append(out, i ? ", " : "");
        json_append_string(out, patch->absent->pdata[i]);
    }
    g_string_append(out, "]}");
}

void diff_append_json(GString *out, const Diff *diff) {
    g_string_append_printf(out, "{\"schema\": %d", DIFF_SCHEMA);
    if (diff->comparison) {
        append_base(out, diff->base);
        append_comparison(out, diff->comparison, diff->precision);
    }
    append_patch(out, diff->patch);
    g_string_append(out, "}\n");
}

void check_append_json(GString *out, const GPtrArray *gates, const PatchCoverage *patch) {
    g_string_append_printf(out, "{\"schema\": %d,\n \"passed\": %s,\n \"gates\": ", DIFF_SCHEMA,
                           gates_failed(gates) ? "false" : "true");
    gates_append_json(out, gates, true);
    append_patch(out, patch);
    g_string_append(out, "}\n");
}
