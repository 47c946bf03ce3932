#include "read/formats/lcov_scan.h"

/* So few digits cannot overflow. */
enum {
    DIGITS_32 = 9,
    DIGITS_64 = 19
};

/* The functions below return where to go on, or NULL. None needs a bound: each stops at a LF. */

static inline const char *scan_number(const char *at, size_t most_digits, uint64_t *number) {
    const char *start = at;
    uint64_t value = 0;
    for (unsigned digit; (digit = (unsigned char)*at - '0') <= 9; at++) {
        value = value * 10 + digit;
    }
    *number = value;
    return (size_t)(at - start) - 1 < most_digits ? at : NULL;
}

static inline const char *scan_field(const char *at, size_t most_digits, uint64_t *number) {
    at = at ? scan_number(at, most_digits, number) : NULL;
    return at && *at == ',' ? at + 1 : NULL;
}

static inline const char *scan_line_end(const char *at) {
    if (!at) {
        return NULL;
    }
    at += *at == '\r';
    return *at == '\n' ? at + 1 : NULL;
}

static inline const char *scan_line(const char *at, Lines *lines) {
    uint64_t number = 0;
    uint64_t hits = 0;
    at = scan_field(at, DIGITS_32, &number);
    at = at ? scan_line_end(scan_number(at, DIGITS_64, &hits)) : NULL;
    if (at) {
        lines_add(lines, (Line){.number = (uint32_t)number, .hits = hits});
    }
    return at;
}

static inline const char *scan_branch(const char *at, Points *branches) {
    uint64_t line = 0;
    uint64_t block = 0;
    uint64_t id = 0;
    uint64_t hits = 0;
    at = scan_field(at, DIGITS_32, &line);
    at = scan_field(at, DIGITS_32, &block);
    at = scan_field(at, DIGITS_64, &id);
    at = at ? scan_line_end(*at == '-' ? at + 1 : scan_number(at, DIGITS_64, &hits)) : NULL;
    if (at) {
        points_add(branches, (Point){(uint32_t)line, (uint32_t)block, id, hits, .size = 1});
    }
    return at;
}

uint64_t lcov_scan(Text *lines, Detail *detail) {
    const char *at = lines->bytes;
    const char *end = at + lines->size;
    uint64_t count = 0;
    for (; end - at > (ptrdiff_t)strlen("BRDA:"); count++) {
        const char *next = NULL;
        if (memcmp(at, "DA:", 3) == 0) {
            next = scan_line(at + 3, &detail->lines);
        } else if (memcmp(at, "BRDA:", 5) == 0) {
            next = scan_branch(at + 5, &detail->branches);
        }
        if (!next) {
            break;
        }
        at = next;
    }
    *lines = (Text){at, (size_t)(end - at)};
    return count;
}
