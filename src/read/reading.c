#include "read/reader.h"

#include "base/limits.h"
#include "base/path.h"
#include "model/part.h"

/* Every path is tried against every base, so their number is bounded. */
enum {
    MOST_BASES = 1000
};

bool reading_run(Reading *reading, const Reader *reader, Source *source, GError **error) {
    *reading = (Reading){
        .source = source,
        .reader = reader,
        .parts = g_ptr_array_new_with_free_func((GDestroyNotify)part_free),
        .bases = g_ptr_array_new_with_free_func(g_free),
        .warnings = g_array_new(false, false, sizeof(ReadingWarning)),
    };
    bool succeeded = reader->read(reading, error);
    detail_clear(&reading->record.detail);
    reading->source = NULL;
    return succeeded;
}

void reading_clear(Reading *reading) {
    g_clear_pointer(&reading->parts, g_ptr_array_unref);
    g_clear_pointer(&reading->bases, g_ptr_array_unref);
    g_clear_pointer(&reading->warnings, g_array_unref);
}

static void add_warning(Reading *reading, ReadingWarning warning) {
    for (guint i = 0; i < reading->warnings->len; i++) {
        ReadingWarning *known = &g_array_index(reading->warnings, ReadingWarning, i);
        if (strcmp(known->text, warning.text) == 0) {
            known->count += warning.count;
            return;
        }
    }
    g_array_append_val(reading->warnings, warning);
}

void reading_warn(Reading *reading, uint64_t line, const char *text) {
    add_warning(reading, (ReadingWarning){text, line, 1});
}

void reading_append(Reading *reading, Reading *next) {
    g_ptr_array_extend_and_steal(reading->parts, g_steal_pointer(&next->parts));
    for (guint i = 0; i < next->warnings->len; i++) {
        ReadingWarning warning = g_array_index(next->warnings, ReadingWarning, i);
        warning.line += reading->line_count;
        add_warning(reading, warning);
    }
    reading->line_count += next->line_count;
}

static bool is_too_long(const char *name) {
    return name && strlen(name) > LIMIT_PATH_BYTES;
}

bool reading_commit(Reading *reading, Text path, uint64_t line, GError **error) {
    Record *record = &reading->record;
    if (!path.size) {
        return fail_at(error, source_name(reading->source), line,
                       "a source file has no name; produce the report again");
    }
    if (path.size > LIMIT_PATH_BYTES || is_too_long(record->group) || is_too_long(record->module)) {
        return fail_at(error, source_name(reading->source), line,
                       "a path is longer than the limit of %d bytes", LIMIT_PATH_BYTES);
    }
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (record->stated[metric].hit > record->stated[metric].total) {
            record->has_stated &= ~METRIC_BIT(metric);
            reading_warn(reading, line,
                         "a file states more hit than total, so its records were counted instead");
        }
    }
    g_ptr_array_add(reading->parts, part_new(text_copy(path), &reading->reader->format, record));
    detail_reset(&record->detail);
    *record = (Record){.detail = record->detail};
    return true;
}

void reading_add_base(Reading *reading, Text directory) {
    directory = text_trim(directory);
    if (directory.size && directory.size <= LIMIT_PATH_BYTES && reading->bases->len < MOST_BASES) {
        g_ptr_array_add(reading->bases, text_copy(directory));
    }
}

void reading_anchor(Reading *reading, Text directory) {
    g_autofree char *base = directory.size <= LIMIT_PATH_BYTES ? text_copy(directory) : NULL;
    for (; reading->anchored < reading->parts->len; reading->anchored++) {
        Part *part = reading->parts->pdata[reading->anchored];
        g_autofree char *written = part->path;
        part->path = path_join(base ? base : ".", written);
    }
}

static bool fail_on_value(Reading *reading, Text text, uint64_t line, const char *expected,
                          GError **error) {
    g_autofree char *shown = text_copy((Text){text.bytes, MIN(text.size, 40)});
    return fail_at(error, source_name(reading->source), line,
                   "'%s' is not %s; the file is damaged, so produce it again", shown, expected);
}

bool reading_count(Reading *reading, Text text, uint64_t line, uint64_t *count, GError **error) {
    bool negative = false;
    if (!text_to_whole(text, count) && !text_to_count(text_trim(text), count, &negative)) {
        return fail_on_value(reading, text, line, "a count", error);
    }
    if (negative) {
        reading_warn(reading, line,
                     "a negative count was taken as 0; threaded tests need atomic counters");
    }
    return true;
}

bool reading_line_number(Reading *reading, Text text, uint64_t line, uint32_t *number,
                         GError **error) {
    return text_to_uint32(text_trim(text), number) ||
           fail_on_value(reading, text, line, "a line number", error);
}
