#include "read/paths/place.h"

#include "base/path.h"

char *place_in(Checkout *checkout, const GPtrArray *directories, const char *path,
               bool ignore_case) {
    for (guint i = 0; i < directories->len; i++) {
        g_autofree char *candidate = path_join(directories->pdata[i], path);
        char *found = checkout_find(checkout, candidate, ignore_case);
        if (found) {
            return found;
        }
    }
    return NULL;
}
