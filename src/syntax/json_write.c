#include "syntax/json_write.h"

static bool is_control(char c) {
    return (unsigned char)c < ' ' || c == 0x7f;
}

void json_append_string(GString *out, const char *text) {
    if (!text) {
        g_string_append(out, "null");
        return;
    }
    g_autofree char *mended = text_is_utf8(text_of(text)) ? NULL : text_copy(text_of(text));
    g_string_append_c(out, '"');
    for (const char *c = mended ? mended : text;; c++) {
        const char *plain = c;
        while (!is_control(*c) && *c != '"' && *c != '\\') {
            c++;
        }
        g_string_append_len(out, plain, c - plain);
        if (!*c) {
            break;
        }
        g_string_append_printf(out, is_control(*c) ? "\\u%04x" : "\\%c", *c);
    }
    g_string_append_c(out, '"');
}

/* Writes all that goes before a value. */
static GString *begin_value(JsonWriter *json, const char *key) {
    GString *out = json->out;
    if (json->needs_comma) {
        g_string_append(out, json->starts_line ? "," : ", ");
    }
    if (json->starts_line) {
        g_string_append_c(out, '\n');
        for (unsigned level = 0; level < json->depth; level++) {
            g_string_append_c(out, ' ');
        }
    }
    if (key) {
        g_string_append(g_string_append(g_string_append_c(out, '"'), key), "\": ");
    }
    json->needs_comma = true;
    json->starts_line = false;
    return out;
}

static void open_container(JsonWriter *json, const char *key, char bracket) {
    GString *out = begin_value(json, key);
    g_string_append_c(out, bracket);
    json->needs_comma = false;
    json->depth++;
}

static void close_container(JsonWriter *json, char bracket) {
    g_string_append_c(json->out, bracket);
    json->needs_comma = true;
    if (--json->depth == 0) {
        g_string_append_c(json->out, '\n');
    }
}

void json_open_object(JsonWriter *json, const char *key) {
    open_container(json, key, '{');
}

void json_open_array(JsonWriter *json, const char *key) {
    open_container(json, key, '[');
}

void json_close_object(JsonWriter *json) {
    close_container(json, '}');
}

void json_close_array(JsonWriter *json) {
    close_container(json, ']');
}

JsonWriter *json_on_new_line(JsonWriter *json) {
    json->starts_line = true;
    return json;
}

void json_put_string(JsonWriter *json, const char *key, const char *text) {
    json_append_string(begin_value(json, key), text);
}

void json_put_whole(JsonWriter *json, const char *key, uint64_t number) {
    string_append_number(begin_value(json, key), number);
}

void json_put_flag(JsonWriter *json, const char *key, bool flag) {
    json_put_literal(json, key, flag ? "true" : "false");
}

void json_put_null(JsonWriter *json, const char *key) {
    json_put_literal(json, key, "null");
}

void json_put_literal(JsonWriter *json, const char *key, const char *literal) {
    g_string_append(begin_value(json, key), literal);
}
