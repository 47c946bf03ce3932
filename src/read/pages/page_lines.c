#include "read/pages/page_lines.h"

#define NO_BREAK_SPACE "\xC2\xA0"
#define COLOR_CODE "\033["

Text page_next_word(Text *rest) {
    while (rest->size && g_ascii_isspace(rest->bytes[0])) {
        *rest = text_skip(*rest, 1);
    }
    Text word = {rest->bytes, 0};
    while (word.size < rest->size && !g_ascii_isspace(word.bytes[word.size])) {
        word.size++;
    }
    *rest = text_skip(*rest, word.size);
    return word;
}

Text page_last_word(Text *rest) {
    while (rest->size && g_ascii_isspace(rest->bytes[rest->size - 1])) {
        rest->size--;
    }
    Text whole = *rest;
    while (rest->size && !g_ascii_isspace(rest->bytes[rest->size - 1])) {
        rest->size--;
    }
    return text_skip(whole, rest->size);
}

Text page_from(Text text, const char *needle) {
    const char *found = text.size ? memmem(text.bytes, text.size, needle, strlen(needle)) : NULL;
    return text_skip(text, found ? (size_t)(found - text.bytes) : text.size);
}

bool page_fail_cut_off(Reading *reading, uint64_t line, const char *missing, GError **error) {
    return fail_at(error, source_name(reading->source), line,
                   "the report is cut off before %s; save or copy all of it", missing);
}

static Text after_color_code(Text text) {
    text = text_skip(text, strlen(COLOR_CODE));
    while (text.size && (g_ascii_isdigit(text.bytes[0]) || text.bytes[0] == ';')) {
        text = text_skip(text, 1);
    }
    return text_skip(text, text.size > 0);
}

/* A bar between cells has space or the line's end on both sides, unlike that of "operator|". */
static bool is_cell_bar(Text rest, const GString *before) {
    return rest.bytes[0] == '|' && (rest.size == 1 || rest.bytes[1] == ' ') &&
           (!before->len || g_ascii_isspace(before->str[before->len - 1]));
}

static void clean_line(Text raw, GString *line) {
    bool has_tabs = text_contains(text_trim(raw), "\t");
    g_string_truncate(line, 0);
    while (raw.size) {
        if (text_starts_with(raw, COLOR_CODE)) {
            raw = after_color_code(raw);
        } else if (text_starts_with(raw, NO_BREAK_SPACE)) {
            g_string_append_c(line, ' ');
            raw = text_skip(raw, strlen(NO_BREAK_SPACE));
        } else {
            char next = !has_tabs && is_cell_bar(raw, line) ? '\t' : raw.bytes[0];
            g_string_append_c(line, next);
            raw = text_skip(raw, 1);
        }
    }
}

static bool read_text(Source *source, HtmlLineHandler handler, void *user, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    GError *failure = NULL;
    Text raw;
    while (source_next_line(source, &raw, &failure)) {
        clean_line(raw, text);
        HtmlLine line = {
            .text = {text->str, text->len}, .number = source_line_number(source), .cell_class = ""};
        if (text_trim(line.text).size && !handler(&line, user, error)) {
            return false;
        }
    }
    if (failure) {
        g_propagate_error(error, failure);
        return false;
    }
    return true;
}

bool page_read_lines(Reading *reading, HtmlLineHandler handler, void *user, GError **error) {
    Source *source = reading->source;
    return html_has_table(source_head(source)) ? html_read_lines(source, handler, user, error)
                                               : read_text(source, handler, user, error);
}
