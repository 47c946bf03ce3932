#include "read/intake.h"

#include "read/batch.h"
#include "read/search/copies.h"

#include <inttypes.h>

#define NO_FILES "it lists no source file; check that the tests ran with coverage on"

enum {
    MOST_NAMED = 5,      /* files that a note lists */
    SETTLE_AFTER = 1000, /* parts; fewer are not worth starting threads for */
};

/* One call of intake_read. */
typedef struct {
    Intake *intake;
    Merger *merger; /* the suite's, or the whole */
    size_t input_count;
    size_t part_count, unsettled_parts;
    const Reader *reader; /* of the input before */
    GHashTable *richer;   /* what the formats before it gave */
    GPtrArray *taken;     /* Input */
    GPtrArray *copies;    /* Input */
} Loader;

static int compare_names(const void *a, const void *b, void *user G_GNUC_UNUSED) {
    return strcmp(a, b);
}

static void pool_free(void *pointer) {
    Pool *pool = pointer;
    merger_free(pool->merger);
    suite_unref(pool->suite);
    g_free(pool);
}

Intake *intake_new(Project *project) {
    Intake *intake = g_new(Intake, 1);
    Checkout *checkout = checkout_new(project->root);
    *intake = (Intake){.project = project,
                       .checkout = checkout,
                       .resolver = resolver_new(project, checkout),
                       .whole = merger_new(),
                       .pools = g_tree_new_full(compare_names, NULL, NULL, pool_free),
                       .seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       .paths = g_ptr_array_new_with_free_func(g_free)};
    return intake;
}

void intake_free(Intake *intake) {
    g_free(intake->damage);
    g_ptr_array_unref(intake->paths);
    g_hash_table_unref(intake->seen);
    g_tree_unref(intake->pools);
    merger_free(intake->whole);
    resolver_free(intake->resolver);
    checkout_free(intake->checkout);
    g_free(intake);
}

Pool *intake_pool(Intake *intake, const char *suite) {
    Pool *pool = g_tree_lookup(intake->pools, suite);
    if (!pool) {
        pool = g_new(Pool, 1);
        *pool = (Pool){suite_new(suite), merger_new()};
        g_tree_insert(intake->pools, pool->suite->name, pool);
    }
    return pool;
}

static const char *input_name(const Input *input) {
    return strcmp(input->path, "-") == 0 ? "standard input" : input->path;
}

static void say_warnings(Loader *loader, const Input *input, const Reading *reading) {
    for (guint i = 0; i < reading->warnings->len; i++) {
        ReadingWarning warning = g_array_index(reading->warnings, ReadingWarning, i);
        g_autofree char *text = error_locate(input_name(input), warning.line, warning.text);
        g_autofree char *times = g_strdup_printf(" (%" PRIu64 " times)", warning.count);
        messages_say(&loader->intake->project->messages, warning.kind, "%s%s", text,
                     warning.count > 1 ? times : "");
        if (warning.is_damage && !loader->intake->damage) {
            loader->intake->damage = g_steal_pointer(&text);
        }
    }
}

static void resolve_paths(Loader *loader, const Input *input, Reading *reading) {
    const GPtrArray *parts = reading->parts;
    g_autoptr(GPtrArray) written = g_ptr_array_new_with_free_func(g_free);
    bool explains = settings_flag(loader->intake->project->settings, OPTION_EXPLAIN);
    for (guint i = 0; explains && i < parts->len; i++) {
        g_ptr_array_add(written, g_strdup(((const Part *)parts->pdata[i])->path));
    }
    resolver_apply(loader->intake->resolver, input, reading);
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < written->len; i++) {
        const char *path = ((const Part *)parts->pdata[i])->path;
        if (strcmp(written->pdata[i], path) != 0 && g_hash_table_add(said, written->pdata[i])) {
            messages_say(&loader->intake->project->messages, MESSAGE_EXPLANATION, "mapped %s to %s",
                         (const char *)written->pdata[i], path);
        }
    }
}

static bool is_damaged(const Reading *reading) {
    for (guint i = 0; i < reading->warnings->len; i++) {
        if (g_array_index(reading->warnings, ReadingWarning, i).is_damage) {
            return true;
        }
    }
    return false;
}

static bool is_poorer_copy(Loader *loader, const Input *input, const Reading *reading) {
    if (input->reader != loader->reader) {
        merger_settle(loader->merger, loader->intake->project->jobs);
        g_clear_pointer(&loader->richer, g_hash_table_unref);
        loader->richer = copies_index(loader->merger);
        loader->reader = input->reader;
    }
    return input->from_search && !is_damaged(reading) &&
           copies_is_copy(loader->richer, reading->parts);
}

static void add_share(Intake *intake, Part *part) {
    const Suite *stored = part->suite;
    Pool *pool = intake_pool(intake, stored->name);
    if (stored->is_carried &&
        (!pool->suite->is_carried || stored->carried_date < pool->suite->carried_date)) {
        suite_set_carried(pool->suite, stored->carried_commit, stored->carried_date);
    }
    merger_add(pool->merger, part);
}

static void add_part(Loader *loader, Part *part, bool is_new) {
    Intake *intake = loader->intake;
    bool is_of_suite = loader->merger != intake->whole;
    if (part->suite && is_of_suite) {
        part_free(part);
    } else if (part->suite) {
        add_share(intake, part);
    } else {
        if (is_of_suite && is_new) {
            merger_add(intake->whole, part_copy(part));
        }
        merger_add(loader->merger, part);
    }
}

static gboolean settle_pool(void *name G_GNUC_UNUSED, void *pool, void *project) {
    merger_settle(((Pool *)pool)->merger, ((const Project *)project)->jobs);
    return false;
}

static void settle(Loader *loader) {
    Intake *intake = loader->intake;
    merger_settle(intake->whole, intake->project->jobs);
    g_tree_foreach(intake->pools, settle_pool, intake->project);
    loader->unsettled_parts = 0;
}

static void take_input(const Input *input, Reading *reading, void *user) {
    Loader *loader = user;
    Messages *messages = &loader->intake->project->messages;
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
    /* A file that two suites name counts in each of them, and once in the whole. */
    bool is_new = g_hash_table_add(loader->intake->seen, g_strdup(input->identity));
    if (is_new) {
        g_ptr_array_add(loader->intake->paths, g_strdup(input->path));
        say_warnings(loader, input, reading);
    }
    g_autofree Part **parts = (Part **)g_ptr_array_steal(reading->parts, NULL);
    for (guint i = 0; i < count; i++) {
        add_part(loader, parts[i], is_new);
    }
    loader->part_count += count;
    loader->unsettled_parts += count;
    if (loader->unsettled_parts >= SETTLE_AFTER) {
        settle(loader);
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
    Messages *messages = &loader->intake->project->messages;
    g_autofree char *taken = list_inputs(loader->taken);
    g_autofree char *copies = list_inputs(loader->copies);
    if (loader->copies->len) {
        messages_say(messages, MESSAGE_NOTE, "using %s; skipped %s, the same run in less detail",
                     taken, copies);
    } else if (!was_told) {
        messages_say(messages, MESSAGE_NOTE, "using %s", taken);
    }
    settle(loader);
    return loader->part_count || fail_at(error, taken, 1, NO_FILES);
}

bool intake_read(Intake *intake, const GPtrArray *inputs, const char *suite, bool was_told,
                 GError **error) {
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    g_autoptr(GPtrArray) copies = g_ptr_array_new();
    Merger *merger = suite ? intake_pool(intake, suite)->merger : intake->whole;
    Loader loader = {intake, merger, inputs->len, .taken = taken, .copies = copies};
    bool succeeded =
        batch_read(intake->project, inputs, intake->unwanted, take_input, &loader, error) &&
        finish_reading(&loader, was_told, error);
    g_clear_pointer(&loader.richer, g_hash_table_unref);
    return succeeded;
}
