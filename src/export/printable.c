#include "export/printable.h"

#include <glib.h>
#include <stdbool.h>

char *printable_name(const char *name) {
    GString *out = g_string_new(NULL);
    for (const char *c = name; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        bool is_barred_from_xml = character == 0xFFFE || character == 0xFFFF;
        if (character < ' ') {
            character += 0x2400;
        } else if (g_unichar_iscntrl(character) || is_barred_from_xml) {
            character = 0xFFFD;
        }
        g_string_append_unichar(out, character);
    }
    return g_string_free(out, false);
}
