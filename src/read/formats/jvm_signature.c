#include "read/formats/jvm_signature.h"

static const char *const primitives[] = {
    ['B'] = "byte", ['C'] = "char",  ['D'] = "double", ['F'] = "float",   ['I'] = "int",
    ['J'] = "long", ['S'] = "short", ['V'] = "void",   ['Z'] = "boolean",
};

static bool append_type(GString *out, Text *rest) {
    size_t dimensions = 0;
    for (; text_starts_with(*rest, "["); dimensions++) {
        *rest = text_skip(*rest, 1);
    }
    unsigned char letter = rest->size ? (unsigned char)rest->bytes[0] : 0;
    if (letter == 'L' && memchr(rest->bytes, ';', rest->size)) {
        Text name = text_skip(text_cut(rest, ';'), 1);
        name = text_cut_last(&name, '/');
        g_string_append_len(out, name.bytes, (gssize)name.size);
    } else if (letter < G_N_ELEMENTS(primitives) && primitives[letter]) {
        g_string_append(out, primitives[letter]);
        *rest = text_skip(*rest, 1);
    } else {
        return false;
    }
    while (dimensions--) {
        g_string_append(out, "[]");
    }
    return true;
}

static bool append_parameters(GString *out, Text descriptor) {
    if (!text_starts_with(descriptor, "(")) {
        return false;
    }
    Text parameters = text_skip(text_cut(&descriptor, ')'), 1);
    g_string_append_c(out, '(');
    while (parameters.size) {
        if (!append_type(out, &parameters)) {
            return false;
        }
        g_string_append(out, parameters.size ? ", " : "");
    }
    size_t end = g_string_append_c(out, ')')->len;
    bool has_result = append_type(out, &descriptor) && !descriptor.size;
    g_string_truncate(out, end);
    return has_result;
}

bool jvm_append_parameters(GString *out, Text descriptor) {
    size_t start = out->len;
    if (!append_parameters(out, descriptor)) {
        g_string_truncate(out, start);
        return false;
    }
    return true;
}
