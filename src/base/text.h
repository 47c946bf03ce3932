/* A borrowed run of bytes, which need not end in a NUL. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t size;
} Text;

/* A printed number or date, returned by value. */
typedef struct {
    char text[32];
} Figure;

static inline Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

static inline bool text_starts_with(Text text, const char *prefix) {
    size_t size = strlen(prefix);
    return text.size >= size && memcmp(text.bytes, prefix, size) == 0;
}

static inline bool text_is(Text text, const char *string) {
    return text.size == strlen(string) && text_starts_with(text, string);
}

static inline Text text_skip(Text text, size_t size) {
    return (Text){text.bytes + size, text.size - size};
}

static inline Text text_trim(Text text) {
    while (text.size && g_ascii_isspace(text.bytes[text.size - 1])) {
        text.size--;
    }
    while (text.size && g_ascii_isspace(text.bytes[0])) {
        text = text_skip(text, 1);
    }
    return text;
}

static inline Text text_without_bom(Text text) {
    return text_starts_with(text, "\xef\xbb\xbf") ? text_skip(text, 3) : text;
}

/* Where `needle` starts in `text` and all that follows it; empty when it is not there. */
Text text_from(Text text, const char *needle);

/* The same without the needle. */
static inline Text text_after(Text text, const char *needle) {
    text = text_from(text, needle);
    return text_skip(text, text.size ? strlen(needle) : 0);
}

static inline bool text_contains(Text text, const char *needle) {
    return text_from(text, needle).size > 0;
}

/* Takes what precedes the first `separator` off `rest`, or all of it when there is none. */
static inline Text text_cut(Text *rest, char separator) {
    const char *found = rest->size ? memchr(rest->bytes, separator, rest->size) : NULL;
    Text head = {rest->bytes, found ? (size_t)(found - rest->bytes) : rest->size};
    *rest = text_skip(*rest, head.size + (found != NULL));
    return head;
}

/* Takes what follows the last `separator` off `rest`, or all of it when there is none. */
static inline Text text_cut_last(Text *rest, char separator) {
    size_t start = rest->size;
    while (start && rest->bytes[start - 1] != separator) {
        start--;
    }
    Text tail = text_skip(*rest, start);
    rest->size = start - (start > 0);
    return tail;
}

/* Digits alone, saturating at UINT64_MAX. */
static inline bool text_to_whole(Text text, uint64_t *number) {
    uint64_t value = 0;
    for (size_t i = 0; i < text.size; i++) {
        unsigned digit = (unsigned char)text.bytes[i] - '0';
        if (digit > 9) {
            return false;
        }
        if (__builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, digit, &value)) {
            value = UINT64_MAX;
        }
    }
    *number = value;
    return text.size > 0;
}

/* The same, but false for a number that needs more than 32 bits. */
static inline bool text_to_uint32(Text text, uint32_t *number) {
    uint64_t value = 0;
    bool fits = text_to_whole(text, &value) && value <= UINT32_MAX;
    *number = fits ? (uint32_t)value : 0;
    return fits;
}

/* A count as producers write it: also "1.5" and "1e3", rounded up, and "-1", which gives 0 and sets
 * `negative` (may be NULL). */
bool text_to_count(Text text, uint64_t *count, bool *negative);

/* The same on every machine, and below 2^63. Chain calls through `seed`, starting from 0. */
uint64_t text_hash(Text text, uint64_t seed);

/* And free of NULs. */
bool text_is_utf8(Text text);

/* A valid UTF-8 copy, which the caller frees. Any other byte is spelled like "%E9", so that names
 * in an old encoding stay apart. */
char *text_copy(Text text);

/* The one of the NULL-terminated `candidates` that the fewest edits turn `word` into, or NULL when
 * there are none. */
const char *text_nearest(const char *word, const char *const *candidates);
/* For "did you mean": the same among those that `word` shortens, lengthens or slightly misspells.
 */
const char *text_likely_meant(const char *word, const char *const *candidates);

/* Orders an array of strings. */
int compare_strings(const void *a, const void *b);

/* Several times faster than g_string_append_printf, for tables with many rows. */
void string_append_number(GString *out, uint64_t number);
