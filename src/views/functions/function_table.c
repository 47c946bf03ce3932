#include "views/functions/function_table.h"

#include "model/symbol.h"
#include "views/functions/function_labels.h"

typedef struct {
    const Function *function;
    char *name;
    char *template_name; /* NULL for a function that stands alone */
} Entry;

/* A run of entries: one function, or the instantiations of one template. */
typedef struct {
    const Entry *entries;
    size_t count;
    size_t called;
    uint64_t hits;
} Group;

typedef struct {
    const Links *links;
    const SourceFile *file;
    size_t room; /* for more functions */
} Filling;

static int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static void entry_clear(void *item) {
    Entry *entry = item;
    g_free(entry->name);
    g_free(entry->template_name);
}

static int compare_places(const Entry *a, const Entry *b) {
    int order = compare_numbers(a->function->line, b->function->line);
    return order ? order
                 : strcmp(a->template_name ? a->template_name : a->name,
                          b->template_name ? b->template_name : b->name);
}

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    int order = compare_places(a, b);
    order = order ? order : compare_numbers(a->function->hits > 0, b->function->hits > 0);
    return order ? order : strcmp(a->name, b->name);
}

static int urgency(const Group *group) {
    return !group->called ? 0 : group->called < group->count ? 1 : 2;
}

/* GLib's sort is stable, so groups of one urgency stay in the order of the source. */
static int compare_groups(const void *left, const void *right) {
    return urgency(left) - urgency(right);
}

static GArray *read_entries(const Functions *functions) {
    GArray *entries = g_array_sized_new(false, false, sizeof(Entry), functions->count);
    g_array_set_clear_func(entries, entry_clear);
    for (size_t i = 0; i < functions->count; i++) {
        Entry entry = {.function = &functions->items[i]};
        entry.name = symbol_demangle_instance(entry.function->name, &entry.template_name);
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_entries);
    return entries;
}

static GArray *group_entries(const GArray *entries) {
    GArray *groups = g_array_new(false, true, sizeof(Group));
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        if (!i || !entry->template_name || !entry[-1].template_name ||
            compare_places(entry - 1, entry)) {
            g_array_append_vals(groups, &(Group){.entries = entry}, 1);
        }
        Group *group = &g_array_index(groups, Group, groups->len - 1);
        group->count++;
        group->called += entry->function->hits > 0;
        group->hits = saturating_add(group->hits, entry->function->hits);
    }
    g_array_sort(groups, compare_groups);
    return groups;
}

static void add_function(View *row, const Entry *entry, const char *label) {
    view_code(row, "name", entry->name);
    view_code(row, "label", label);
    view_code(row, "symbol", entry->function->name);
    view_number(row, "hits", entry->function->hits);
    view_flag(row, "is_deleting", symbol_is_deleting_destructor(entry->function->name));
}

static void add_instantiations(View *row, const Group *group, size_t shown) {
    const char *name = group->entries->template_name;
    g_autofree char *label = function_label(name);
    view_code(row, "name", name);
    view_code(row, "label", label);
    view_number(row, "hits", group->hits);
    view_number(row, "called", group->called);
    view_number(row, "count", group->count);

    g_autofree const char **names = g_new0(const char *, shown + 1);
    for (size_t i = 0; i < shown; i++) {
        names[i] = group->entries[i].name;
    }
    g_auto(GStrv) labels = function_labels_apart(names);
    View *list = view_list(row, "instantiations");
    for (size_t i = 0; i < shown; i++) {
        add_function(view_object(list, NULL), &group->entries[i], labels[i]);
    }
}

static void add_group(View *row, Filling *table, const Group *group) {
    uint32_t line = group->entries->function->line;
    const Links *links = table->links;
    g_autofree char *url =
        line && links->lines ? links->lines(table->file, line, line, links->user) : NULL;
    view_number(row, "line", line);
    view_url(row, "url", url);

    size_t shown = MIN(group->count, table->room);
    table->room -= shown;
    if (group->count > 1) {
        add_instantiations(row, group, shown);
    } else {
        g_autofree char *label = function_label(group->entries->name);
        add_function(row, group->entries, label);
    }
}

void function_table_add(View *parent, const char *key, const TableStyle *style,
                        const SourceFile *file, const Functions *functions, size_t most) {
    g_autoptr(GArray) entries = read_entries(functions);
    g_autoptr(GArray) groups = group_entries(entries);
    Filling table = {.links = &style->links, .file = file, .room = most};
    View *view = view_object(parent, key);
    View *rows = view_list(view, "rows");
    bool has_lines = false;
    for (unsigned i = 0; i < groups->len && table.room; i++) {
        const Group *group = &g_array_index(groups, Group, i);
        add_group(view_object(rows, NULL), &table, group);
        has_lines |= group->entries->function->line > 0;
    }
    view_flag(view, "has_lines", has_lines);
    view_flag(view, "has_counts", !file->hit_or_miss);
    view_number(view, "left_out", functions->count - (most - table.room));
}
