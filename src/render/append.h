/* Pages are made of short pieces, for which GLib's general insertion costs more than the copy. */
#pragma once

#include <glib.h>
#include <string.h>

static inline void append_bytes(GString *out, const char *bytes, size_t size) {
    if (G_LIKELY(out->len + size < out->allocated_len)) {
        char *end = out->str + out->len;
        out->len += size;
        memcpy(end, bytes, size);
        end[size] = '\0';
    } else {
        g_string_append_len(out, bytes, (gssize)size);
    }
}

static inline void append_string(GString *out, const char *text) {
    append_bytes(out, text, strlen(text));
}
