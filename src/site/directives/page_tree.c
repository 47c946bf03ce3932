#include "site/directives/page_tree.h"

#include "model/label.h"

static void add_subtree(GArray *tree, GHashTable *children, const PlannedPage *planned,
                        unsigned depth) {
    const Module *within = planned->parent ? planned->parent->module : NULL;
    TreeEntry entry = {planned, label_of(planned->page.title, within), depth};
    g_array_append_val(tree, entry);
    const GPtrArray *below = g_hash_table_lookup(children, planned);
    for (unsigned i = 0; i < below->len; i++) {
        add_subtree(tree, children, below->pdata[i], depth + 1);
    }
}

GArray *page_tree(const Plan *plan) {
    g_autoptr(GHashTable) children =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (unsigned i = 0; i < plan->pages->len; i++) {
        PlannedPage *planned = plan->pages->pdata[i];
        g_hash_table_insert(children, planned, g_ptr_array_new());
        if (planned->parent) {
            g_ptr_array_add(g_hash_table_lookup(children, planned->parent), planned);
        }
    }
    GArray *tree = g_array_new(false, false, sizeof(TreeEntry));
    add_subtree(tree, children, plan_find(plan, NULL), 0);
    return tree;
}
