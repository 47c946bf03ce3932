#include "draw/pen.h"

#include <pthread.h>

static pthread_mutex_t idle_lock = PTHREAD_MUTEX_INITIALIZER;
static GPtrArray *idle_pens;

Pen *pen_borrow(GError **error) {
    pthread_mutex_lock(&idle_lock);
    Pen *pen = idle_pens && idle_pens->len ? g_ptr_array_steal_index(idle_pens, 0) : NULL;
    pthread_mutex_unlock(&idle_lock);
    if (pen) {
        return pen;
    }
    FT_Library library;
    if (FT_Init_FreeType(&library)) {
        error_set(error, NULL, 0, "cannot start FreeType");
        return NULL;
    }
    pen = g_new0(Pen, 1);
    pen->library = library;
    pen->glyphs = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    return pen;
}

void pen_return(Pen *pen) {
    pthread_mutex_lock(&idle_lock);
    if (!idle_pens) {
        idle_pens = g_ptr_array_new();
    }
    g_ptr_array_add(idle_pens, pen);
    pthread_mutex_unlock(&idle_lock);
}
