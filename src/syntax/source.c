#include "syntax/source.h"

#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>
#include <zlib.h>

enum {
    BLOCK_BYTES = SOURCE_HEAD_BYTES + (32 << 10)
};

struct Source {
    char *name;
    gzFile file; /* reads plain files too; NULL for borrowed text */
    bool compressed;
    bool ends_lines_in_cr; /* as the old Mac OS did */
    uint64_t bytes_left;   /* of the range */
    uint64_t bytes_read;
    GError *failure; /* held back until the bytes before it are consumed */
    Text borrowed;
    char *buffer;
    size_t capacity;
    Text unread;   /* in the buffer */
    Text line_run; /* handed out by source_next_line */
    uint64_t line_number;
};

static size_t read_file(Source *source, char *into, size_t room) {
    int size = gzread(source->file, into, (unsigned)MIN(room, source->bytes_left));
    int code = Z_OK;
    gzerror(source->file, &code);
    size_t read = (size_t)MAX(size, 0);
    source->bytes_left -= read;
    source->bytes_read += read;
    source->compressed = !gzdirect(source->file);
    if (code == Z_ERRNO) {
        error_set(&source->failure, source->name, 0, "cannot read it: %s", g_strerror(errno));
    } else if (code != Z_OK) {
        error_set(&source->failure, source->name, 0,
                  "the gzip data is %s at byte %jd; produce or download the file again",
                  code == Z_BUF_ERROR ? "cut off" : "damaged", (intmax_t)gzoffset(source->file));
    } else if (source->compressed && source->bytes_read > LIMIT_UNZIPPED_BYTES) {
        error_set(&source->failure, source->name, 0,
                  "unpacks to more than the limit of %" PRIu64 " GiB; split it, or unpack it first",
                  LIMIT_UNZIPPED_BYTES >> 30);
    }
    return read;
}

static void replace_crs(char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        bytes[i] = bytes[i] == '\r' ? (char)'\n' : bytes[i];
    }
}

/* Moves the unread bytes to the front and reads more behind them. False when there are no more. */
static bool refill(Source *source) {
    size_t kept = source->unread.size;
    memmove(source->buffer, source->unread.bytes, kept);
    if (kept > source->capacity / 2) {
        source->capacity *= 2;
        source->buffer = g_realloc(source->buffer, source->capacity + 1);
    }
    size_t room = source->capacity - kept;
    size_t added = MIN(room, source->borrowed.size);
    if (added) {
        memcpy(source->buffer + kept, source->borrowed.bytes, added);
        source->borrowed = text_skip(source->borrowed, added);
    } else if (source->file && !source->failure) {
        added = read_file(source, source->buffer + kept, room);
    }
    if (source->ends_lines_in_cr) {
        replace_crs(source->buffer + kept, added);
    }
    source->unread = (Text){source->buffer, kept + added};
    return added > 0;
}

static Source *source_new(const char *name, gzFile file, uint64_t size, Text borrowed) {
    Source *source = g_new(Source, 1);
    char *buffer = g_malloc(BLOCK_BYTES + 1); /* one more, for a missing last LF */
    *source = (Source){.name = g_strdup(name),
                       .file = file,
                       .bytes_left = size,
                       .borrowed = borrowed,
                       .buffer = buffer,
                       .capacity = BLOCK_BYTES,
                       .unread = {buffer, 0}};
    refill(source);
    size_t filled = source->unread.size;
    source->ends_lines_in_cr = !memchr(buffer, '\n', filled) && memchr(buffer, '\r', filled);
    if (source->ends_lines_in_cr) {
        replace_crs(buffer, filled);
    }
    source->unread = text_without_bom(source->unread);
    return source;
}

Source *source_open_range(const char *path, uint64_t start, uint64_t end, GError **error) {
    bool is_stdin = strcmp(path, "-") == 0;
    const char *name = is_stdin ? "standard input" : path;
    int descriptor = is_stdin ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        int cause = errno;
        g_set_error(error, COVLEAF_ERROR, cause == ENOENT ? ERROR_NO_DATA : ERROR_FAILED,
                    "%s: cannot open it: %s; check the path", name, g_strerror(cause));
        return NULL;
    }
    if (start) {
        lseek(descriptor, (off_t)start, SEEK_SET);
    }
    return source_new(name, gzdopen(descriptor, "rb"), end - start, (Text){0});
}

Source *source_open(const char *path, GError **error) {
    return source_open_range(path, 0, UINT64_MAX, error);
}

Source *source_from_text(const char *name, Text text) {
    return source_new(name, NULL, 0, text);
}

void source_free(Source *source) {
    if (source->file) {
        gzclose(source->file);
    }
    g_clear_error(&source->failure);
    g_free(source->buffer);
    g_free(source->name);
    g_free(source);
}

const char *source_name(const Source *source) {
    return source->name;
}

bool source_is_compressed(const Source *source) {
    return source->compressed;
}

bool source_check(const Source *source, GError **error) {
    if (source->failure) {
        g_propagate_error(error, g_error_copy(source->failure));
    }
    return !source->failure;
}

Text source_head(const Source *source) {
    return (Text){source->unread.bytes, MIN(source->unread.size, SOURCE_HEAD_BYTES)};
}

bool source_read(Source *source, Text *block, GError **error) {
    bool has_more = source->unread.size || refill(source);
    *block = source->unread;
    source->unread.size = 0;
    return has_more || source_check(source, error);
}

bool source_next_lines(Source *source, uint64_t lines_read, Text *lines, GError **error) {
    for (;;) {
        Text unread = source->unread;
        const char *first = memchr(unread.bytes, '\n', unread.size);
        if ((first ? (size_t)(first - unread.bytes) : unread.size) > LIMIT_LINE_BYTES) {
            return fail_at(error, source->name, lines_read + 1,
                           "the line is longer than the limit of %d MiB; is this the right file?",
                           LIMIT_LINE_BYTES >> 20);
        }
        if (first) {
            /* No more than a block after the first line, so that only that one can be too long. */
            size_t reach = MIN(unread.size - (size_t)(first - unread.bytes), BLOCK_BYTES);
            *lines = (Text){unread.bytes, (size_t)(first - unread.bytes) + reach};
            text_cut_last(lines, '\n');
            lines->size++;
            source->unread = text_skip(unread, lines->size);
            return true;
        }
        if (!refill(source)) {
            if (!source_check(source, error) || !source->unread.size) {
                return false;
            }
            source->buffer[source->unread.size++] = '\n';
        }
    }
}

bool source_next_line(Source *source, Text *line, GError **error) {
    if (!source->line_run.size &&
        !source_next_lines(source, source->line_number, &source->line_run, error)) {
        return false;
    }
    *line = text_cut(&source->line_run, '\n');
    line->size -= line->size && line->bytes[line->size - 1] == '\r';
    source->line_number++;
    return true;
}

uint64_t source_line_number(const Source *source) {
    return source->line_number;
}
