#include "syntax/json_write.h"

#include "base/text.h"

void json_append_string(GString *out, const char *text) {
    if (!text) {
        g_string_append(out, "null");
        return;
    }
    g_autofree char *valid = text_copy(text_of(text));
    g_string_append_c(out, '"');
    for (const char *c = valid; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == 0x7f) {
            g_string_append_printf(out, "\\u%04x", (unsigned)*c);
            continue;
        }
        if (*c == '"' || *c == '\\') {
            g_string_append_c(out, '\\');
        }
        g_string_append_c(out, *c);
    }
    g_string_append_c(out, '"');
}
