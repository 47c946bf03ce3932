#include "read/paths/place.h"

#include "base/path.h"

char *place_in(Checkout *checkout, const GPtrArray *directories, const char *path,
               bool ignore_case) {
    for (guint i = 0; i < directories->len; i++) {
        const char *directory = directories->pdata[i];
        /* Both are normalized, and doing that again would cost more than the search. */
        bool is_plain = !path_is_outside(path) && strcmp(path, ".") != 0;
        g_autofree char *candidate = !is_plain ? path_join(directory, path)
                                     : strcmp(directory, ".") == 0
                                         ? g_strdup(path)
                                         : g_strconcat(directory, "/", path, NULL);
        char *found = checkout_find(checkout, candidate, ignore_case);
        if (found) {
            return found;
        }
    }
    return NULL;
}
