/* Cuts and zeroes every fixture of every format at seeded offsets. */
#include "model/part.h"
#include "read/reader.h"
#include "support/support.h"

enum {
    OFFSETS = 120,
    LONGEST_HOLE = 600,
};

typedef struct {
    bool is_reported;
    Totals figures;
} Outcome;

static Outcome read_text(const Reader *reader, Text text) {
    g_autoptr(Source) source = source_from_text("input", text);
    g_auto(Reading) reading = {0};
    g_autoptr(GError) error = NULL;
    bool succeeded = reading_run(&reading, reader, source, &error);
    Outcome outcome = {.is_reported = !succeeded || !reading.parts->len};
    for (guint i = 0; i < reading.warnings->len; i++) {
        outcome.is_reported |= g_array_index(reading.warnings, ReadingWarning, i).is_damage;
    }
    for (guint i = 0; i < reading.parts->len; i++) {
        const Part *part = reading.parts->pdata[i];
        for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
            Count count = part->has_stated & METRIC_BIT(metric) ? part->stated[metric]
                                                                : part->counted[metric];
            outcome.figures.of[metric] = count_add(outcome.figures.of[metric], count);
        }
    }
    return outcome;
}

/* Whether a shorter run could have written the same, so that nothing shows the cut. */
static bool looks_whole(const Reader *reader, Text cut) {
    static const char *const have_no_end_mark[] = {"gcov-text", "go", NULL};
    Text trimmed = text_trim(cut);
    bool ends_line = cut.bytes[cut.size - 1] == '\n';
    Text last = text_cut_last(&trimmed, '\n');
    if (reader->section_end) {
        return text_is(last, reader->section_end) || (ends_line && text_starts_with(last, "TN:"));
    }
    if (!g_strv_contains(have_no_end_mark, reader->format.name)) {
        return false;
    }
    /* An editor may drop the last line break, and Go's lines end in a count. */
    uint64_t count = 0;
    return ends_line ||
           (text_to_whole(text_cut_last(&last, ' '), &count) && text_contains(last, " "));
}

static void check_cuts(const Reader *reader, const char *path, Text whole, GRand *random) {
    Outcome expected = read_text(reader, whole);
    assert_false(expected.is_reported);
    for (int i = 0; i < OFFSETS; i++) {
        Text cut = {whole.bytes, (size_t)g_rand_int_range(random, 1, (gint32)whole.size)};
        Outcome outcome = read_text(reader, cut);
        bool lost_nothing =
            memcmp(outcome.figures.of, expected.figures.of, sizeof expected.figures.of) == 0;
        if (!outcome.is_reported && !lost_nothing && !looks_whole(reader, cut)) {
            fail_msg("%s, cut to %zu bytes, gives other figures in silence", path, cut.size);
        }
    }
}

static void check_holes(const Reader *reader, const char *path, Text whole, GRand *random) {
    for (int i = 0; i < OFFSETS; i++) {
        size_t start = (size_t)g_rand_int_range(random, 0, (gint32)whole.size);
        size_t size = (size_t)g_rand_int_range(random, 1, LONGEST_HOLE);
        g_autofree char *holed = g_memdup2(whole.bytes, whole.size);
        memset(holed + start, 0, MIN(size, whole.size - start));
        if (!read_text(reader, (Text){holed, whole.size}).is_reported) {
            fail_msg("%s, with %zu NULs at byte %zu, is read in silence", path, size, start);
        }
    }
}

typedef void Check(const Reader *reader, const char *path, Text whole, GRand *random);

static size_t check_directory(const Reader *reader, const char *directory, Check *check) {
    g_autoptr(GDir) entries = g_dir_open(directory, 0, NULL);
    size_t checked = 0;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(directory, name, NULL);
        g_autofree char *content = NULL;
        gsize size = 0;
        if (!g_file_get_contents(path, &content, &size, NULL)) {
            checked += check_directory(reader, path, check);
        } else if (reader_for((Text){content, MIN(size, SOURCE_HEAD_BYTES)}, BID_POSSIBLE) ==
                   reader) {
            g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(name));
            check(reader, path, (Text){content, size}, random);
            checked++;
        }
    }
    return checked;
}

static void check_every_format(Check *check) {
    for (const Reader *const *reader = readers; *reader; reader++) {
        g_autofree char *directory =
            g_build_filename("tests/fixtures", (*reader)->format.name, NULL);
        if (!check_directory(*reader, directory, check)) {
            fail_msg("%s holds no file of that format", directory);
        }
    }
}

static void a_cut_is_reported_wherever_it_shows(void **state G_GNUC_UNUSED) {
    check_every_format(check_cuts);
}

static void a_block_of_nuls_is_always_reported(void **state G_GNUC_UNUSED) {
    check_every_format(check_holes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_is_reported_wherever_it_shows),
        cmocka_unit_test(a_block_of_nuls_is_always_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
