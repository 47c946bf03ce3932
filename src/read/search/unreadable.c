#include "read/search/unreadable.h"

#include "read/reader.h"

enum {
    MOST_PREAMBLE_LINES = 50,
    TAR_MAGIC_OFFSET = 257,
};

bool unreadable_is_archive(Text head) {
    return text_starts_with(head, "PK\3\4") ||
           (head.size > TAR_MAGIC_OFFSET && !head.bytes[TAR_MAGIC_OFFSET - 1] &&
            text_starts_with(text_skip(head, TAR_MAGIC_OFFSET), "ustar"));
}

/* The reader of a report that follows a few lines of something else, or NULL. */
static const Reader *reader_after_preamble(Text head, unsigned *line) {
    for (unsigned next = 2; head.size && next <= MOST_PREAMBLE_LINES + 1; next++) {
        text_cut(&head, '\n');
        const Reader *reader = text_starts_with(head, "\n") ? NULL : reader_for(head, BID_LIKELY);
        if (reader) {
            *line = next;
            return reader;
        }
    }
    return NULL;
}

/* NULL if nothing suggests that it was meant to be a report. */
static char *find_damage(Text head, unsigned *line) {
    if (!text_trim(head).size) {
        return g_strdup("it is empty; check that the tests ran with coverage on");
    }
    const Reader *later =
        memchr(head.bytes, '\0', head.size) ? NULL : reader_after_preamble(head, line);
    return later ? g_strdup_printf("other text precedes this %s, such as a log or a code fence; "
                                   "keep only the report",
                                   later->description)
                 : NULL;
}

static char *describe_other(Text head) {
    if (unreadable_is_archive(head)) {
        return g_strdup("it is an archive; unpack it, and name the directory");
    }
    if (memchr(head.bytes, '\0', head.size)) {
        return g_strdup("it is binary, not a report; export LCOV, XML or JSON, "
                        "as with `coverage json`, `gcov --json-format` or `llvm-cov export`");
    }
    g_autofree char *names = reader_names();
    return g_strdup_printf("not a coverage format that covleaf knows; export one of these, or name "
                           "it with --input-format: %s",
                           names);
}

char *unreadable_describe(const Source *source, bool *is_damaged) {
    unsigned line = 1;
    g_autofree char *damage = find_damage(source_head(source), &line);
    g_autofree char *other = damage ? NULL : describe_other(source_head(source));
    *is_damaged = damage;
    return error_locate(source_name(source), line, damage ? damage : other);
}
