/* The bytes of one input, streamed: gzip is unpacked, a byte order mark dropped, UTF-16 that has
 * one given as UTF-8, and lines that all end in CR alone are given with LF. */
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct Source Source;

/* "-" is standard input. A missing file gives ERROR_NO_DATA. */
Source *source_open(const char *path, GError **error);
/* The bytes from `start` to `end` of a file that is not compressed. */
Source *source_open_range(const char *path, uint64_t start, uint64_t end, GError **error);
/* Borrows the bytes. */
Source *source_from_text(const char *name, Text text);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

/* For messages. */
const char *source_name(const Source *source);
bool source_is_compressed(const Source *source);

enum {
    SOURCE_HEAD_BYTES = 64 << 10
};

/* Fails if the first bytes already showed damage, as a cut-off gzip stream does. */
bool source_check(const Source *source, GError **error);

/* The first SOURCE_HEAD_BYTES, or all that there is. Consumes nothing; call it before reading. */
Text source_head(const Source *source);

/* The next bytes, valid until the next call; none at the end. */
bool source_read(Source *source, Text *block, GError **error);

/* The next line without its LF or CRLF, valid until the next call. False at the end, and on failure
 * with `error` set: check it after the loop. */
bool source_next_line(Source *source, Text *line, GError **error);

/* The number of the line that source_next_line last gave. */
uint64_t source_line_number(const Source *source);

/* Whether the line last given was the input's last, and had no line break. */
bool source_ended_mid_line(const Source *source);

/* Makes a line that holds a NUL a failure, with this cause and remedy. */
void source_refuse_nul(Source *source);
extern const char source_nul_refusal[];

/* For a reader that must be fast: the next run of whole lines, each with its LF, even the last.
 * `lines_read` is the caller's count so far, for errors. Ends as source_next_line does. */
bool source_next_lines(Source *source, uint64_t lines_read, Text *lines, GError **error);
