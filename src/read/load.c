#include "read/load.h"

#include "read/assemble.h"
#include "read/batch.h"
#include "read/paths/resolver.h"
#include "read/search/copies.h"

#include <inttypes.h>

#define NO_FILES "it lists no source file; check that the tests ran with coverage on"

enum {
    MOST_NAMED = 5,      /* files that a note lists */
    SETTLE_AFTER = 1000, /* parts; fewer are not worth starting threads for */
};

typedef struct {
    Project *project;
    Resolver *resolver;
    Merger *merger;
    size_t input_count;
    size_t unsettled_parts;
    const Reader *reader; /* of the input before */
    GHashTable *richer;   /* what the formats before it gave */
    GPtrArray *taken;     /* Input */
    GPtrArray *copies;    /* Input */
    char *damage;
} Loader;

static const char *input_name(const Input *input) {
    return strcmp(input->path, "-") == 0 ? "standard input" : input->path;
}

static void say_warnings(Loader *loader, const Input *input, const Reading *reading) {
    for (guint i = 0; i < reading->warnings->len; i++) {
        ReadingWarning warning = g_array_index(reading->warnings, ReadingWarning, i);
        g_autofree char *text = error_locate(input_name(input), warning.line, warning.text);
        g_autofree char *times = g_strdup_printf(" (%" PRIu64 " times)", warning.count);
        messages_say(&loader->project->messages, warning.kind, "%s%s", text,
                     warning.count > 1 ? times : "");
        if (warning.is_damage && !loader->damage) {
            loader->damage = g_steal_pointer(&text);
        }
    }
}

static void resolve_paths(Loader *loader, const Input *input, Reading *reading) {
    const GPtrArray *parts = reading->parts;
    g_autoptr(GPtrArray) written = g_ptr_array_new_with_free_func(g_free);
    bool explains = settings_flag(loader->project->settings, OPTION_EXPLAIN);
    for (guint i = 0; explains && i < parts->len; i++) {
        g_ptr_array_add(written, g_strdup(((const Part *)parts->pdata[i])->path));
    }
    resolver_apply(loader->resolver, input, reading);
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < written->len; i++) {
        const char *path = ((const Part *)parts->pdata[i])->path;
        if (strcmp(written->pdata[i], path) != 0 && g_hash_table_add(said, written->pdata[i])) {
            messages_say(&loader->project->messages, MESSAGE_EXPLANATION, "mapped %s to %s",
                         (const char *)written->pdata[i], path);
        }
    }
}

static bool is_poorer_copy(Loader *loader, const Input *input, const Reading *reading) {
    if (input->reader != loader->reader) {
        merger_settle(loader->merger, loader->project->jobs);
        g_clear_pointer(&loader->richer, g_hash_table_unref);
        loader->richer = copies_index(loader->merger);
        loader->reader = input->reader;
    }
    return input->from_search && copies_is_copy(loader->richer, reading->parts);
}

static void take_input(const Input *input, Reading *reading, void *user) {
    Loader *loader = user;
    Messages *messages = &loader->project->messages;
    guint count = reading->parts->len;
    /* In a build tree, an object with no code is normal. */
    if (!count && !input->from_search && loader->input_count > 1) {
        reading_warn(reading, 0, NO_FILES);
    }
    messages_say(messages, MESSAGE_EXPLANATION, "read %s: %s, %u record%s", input_name(input),
                 input->reader->description, count, count == 1 ? "" : "s");
    resolve_paths(loader, input, reading);
    if (is_poorer_copy(loader, input, reading)) {
        g_ptr_array_add(loader->copies, (void *)input);
        return;
    }
    g_ptr_array_add(loader->taken, (void *)input);
    say_warnings(loader, input, reading);
    g_autofree Part **parts = (Part **)g_ptr_array_steal(reading->parts, NULL);
    for (guint i = 0; i < count; i++) {
        merger_add(loader->merger, parts[i]);
    }
    loader->unsettled_parts += count;
    if (loader->unsettled_parts >= SETTLE_AFTER) {
        merger_settle(loader->merger, loader->project->jobs);
        loader->unsettled_parts = 0;
    }
}

static char *list_inputs(const GPtrArray *inputs) {
    GString *list = g_string_new("");
    for (guint i = 0; i < MIN(inputs->len, MOST_NAMED); i++) {
        g_string_append_printf(list, "%s%s", i ? ", " : "", input_name(inputs->pdata[i]));
    }
    if (inputs->len > MOST_NAMED) {
        g_string_append_printf(list, " and %u more", inputs->len - MOST_NAMED);
    }
    return g_string_free(list, false);
}

static bool finish_reading(Loader *loader, bool was_told, GError **error) {
    Messages *messages = &loader->project->messages;
    g_autofree char *taken = list_inputs(loader->taken);
    g_autofree char *copies = list_inputs(loader->copies);
    if (loader->copies->len) {
        messages_say(messages, MESSAGE_NOTE, "using %s; skipped %s, the same run in less detail",
                     taken, copies);
    } else if (!was_told) {
        messages_say(messages, MESSAGE_NOTE, "using %s", taken);
    }
    merger_settle(loader->merger, loader->project->jobs);
    return loader->merger->gatherings->len || fail_at(error, taken, 1, NO_FILES);
}

static Report *load(Project *project, const GPtrArray *values, GPtrArray *taken_paths,
                    GError **error) {
    g_autoptr(GPtrArray) inputs = discover_inputs(project, values, error);
    if (!inputs) {
        return NULL;
    }
    g_autoptr(Checkout) checkout = checkout_new(project->root);
    g_autoptr(Resolver) resolver = resolver_new(project, checkout);
    g_autoptr(Merger) merger = merger_new();
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    g_autoptr(GPtrArray) copies = g_ptr_array_new();
    Loader loader = {project, resolver, merger, inputs->len, .taken = taken, .copies = copies};
    bool succeeded = batch_read(project, inputs, take_input, &loader, error) &&
                     finish_reading(&loader, values->len > 0, error);
    g_clear_pointer(&loader.richer, g_hash_table_unref);
    for (guint i = 0; taken_paths && i < taken->len; i++) {
        g_ptr_array_add(taken_paths, g_strdup(((const Input *)taken->pdata[i])->path));
    }
    g_autoptr(Report) report = succeeded ? assemble_report(project, merger, checkout, error) : NULL;
    g_autofree char *damage = loader.damage;
    if (report) {
        report->damage = g_steal_pointer(&damage);
    }
    return report && project_check_warnings(project, error) ? g_steal_pointer(&report) : NULL;
}

Report *load_report(Project *project, GPtrArray *taken, GError **error) {
    return load(project, settings_values(project->settings, OPTION_INPUTS), taken, error);
}

Report *load_report_from(Project *project, const char *input, GError **error) {
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    Value value = {.text = (char *)input};
    g_ptr_array_add(values, &value);
    return load(project, values, NULL, error);
}
