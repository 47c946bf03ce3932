#include "render/template/mustache_tree.h"

#include <stdalign.h>

enum {
    FIRST_BLOCK_BYTES = 4 << 10,
    LARGEST_BLOCK_BYTES = 256 << 10,
};

typedef struct Arena {
    View root;
    GSList *blocks;
    char *spare;
    size_t spare_size;
    size_t block_size;
} Arena;

static void *allocate(Arena *arena, size_t size) {
    size = (size + alignof(View) - 1) & ~(alignof(View) - 1);
    if (size > arena->spare_size) {
        arena->spare_size = MAX(size, arena->block_size);
        arena->spare = g_malloc(arena->spare_size);
        arena->blocks = g_slist_prepend(arena->blocks, arena->spare);
        arena->block_size = MIN(arena->block_size * 2, LARGEST_BLOCK_BYTES);
    }
    void *memory = arena->spare;
    arena->spare += size;
    arena->spare_size -= size;
    return memory;
}

View *view_new(void) {
    Arena *arena = g_new0(Arena, 1);
    arena->block_size = FIRST_BLOCK_BYTES;
    arena->root = (View){.kind = VIEW_OBJECT, .arena = arena};
    return &arena->root;
}

void view_free(View *root) {
    if (root) {
        g_slist_free_full(root->arena->blocks, g_free);
        g_free(root->arena);
    }
}

/* An object's newest field comes first, which is how it replaces an older one. */
static View *add(View *parent, const char *key, ViewKind kind) {
    View *view = allocate(parent->arena, sizeof *view);
    *view = (View){.kind = kind, .key = key};
    if (parent->kind == VIEW_LIST) {
        if (parent->last) {
            parent->last->next = view;
        } else {
            parent->first = view;
        }
        parent->last = view;
    } else {
        view->next = parent->first;
        parent->first = view;
    }
    parent->length++;
    return view;
}

static View *add_container(View *parent, const char *key, ViewKind kind) {
    View *view = add(parent, key, kind);
    view->arena = parent->arena;
    view->first = NULL;
    view->last = NULL;
    view->length = 0;
    return view;
}

static void add_string(View *parent, const char *key, ViewKind kind, const char *text) {
    size_t size = text ? strlen(text) + 1 : 0;
    add(parent, key, kind)->text = text ? memcpy(allocate(parent->arena, size), text, size) : "";
}

View *view_object(View *parent, const char *key) {
    return add_container(parent, key, VIEW_OBJECT);
}

View *view_list(View *parent, const char *key) {
    return add_container(parent, key, VIEW_LIST);
}

void view_text(View *parent, const char *key, const char *text) {
    add_string(parent, key, VIEW_TEXT, text);
}

void view_code(View *parent, const char *key, const char *name) {
    add_string(parent, key, VIEW_CODE, name);
}

void view_url(View *parent, const char *key, const char *url) {
    add_string(parent, key, VIEW_URL, url);
}

void view_markup(View *parent, const char *key, const char *markup) {
    add_string(parent, key, VIEW_MARKUP, markup);
}

void view_textf(View *parent, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    view_text(parent, key, text);
}

void view_number(View *parent, const char *key, uint64_t number) {
    add(parent, key, VIEW_NUMBER)->number = number;
}

void view_flag(View *parent, const char *key, bool flag) {
    add(parent, key, VIEW_FLAG)->number = flag;
}

void view_share(View *parent, const char *key, const View *shared) {
    add(parent, key, VIEW_SHARED)->shared = shared;
}

void view_inherit(View *object, const View *base) {
    object->base = base;
}

const View *view_find(const View *view, const char *key) {
    for (; view && view->kind == VIEW_OBJECT; view = view->base) {
        for (const View *field = view->first; field; field = field->next) {
            if (field->key[0] == key[0] && strcmp(field->key, key) == 0) {
                return view_resolved(field);
            }
        }
    }
    return NULL;
}
