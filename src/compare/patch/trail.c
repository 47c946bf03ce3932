#include "compare/patch/trail.h"

#include <stdlib.h>

enum {
    /* As in `git diff --color-moved`: a shorter block is the same text only by chance. */
    LEAST_MOVED_LETTERS = 20,
    /* Places that are tried for the start of a block, which keeps repeated text linear. */
    MOST_CANDIDATES = 32,
};

/* Old lines that are now together in one place. */
typedef struct {
    LineRange old;
    LineNow start;
} Stretch;

struct FileTrail {
    const char *path;
    GArray *stretches; /* Stretch, ascending */
};

struct Trail {
    GHashTable *files; /* old path to FileTrail */
};

static void file_trail_free(void *file) {
    g_array_unref(((FileTrail *)file)->stretches);
    g_free(file);
}

/* The lines that are not removed are, in their order, the lines that are not added. */
static void add_kept_lines(GArray *stretches, const PatchFile *file) {
    const LineRange *removed = (const LineRange *)file->removed->data;
    const LineRange *added = (const LineRange *)file->added->data;
    size_t r = 0, a = 0;
    for (uint64_t before = 1, after = 1; MAX(before, after) < UINT32_MAX;) {
        uint64_t old_stop = r < file->removed->len ? removed[r].first : UINT32_MAX;
        uint64_t new_stop = a < file->added->len ? added[a].first : UINT32_MAX;
        if (before >= old_stop) {
            before = removed[r++].last + UINT64_C(1);
        } else if (after >= new_stop) {
            after = added[a++].last + UINT64_C(1);
        } else {
            uint64_t size = MIN(old_stop - before, new_stop - after);
            Stretch stretch = {{(uint32_t)before, (uint32_t)(before + size - 1)},
                               {file->path, (uint32_t)after}};
            g_array_append_val(stretches, stretch);
            before += size;
            after += size;
        }
    }
}

typedef struct {
    const PatchLine *added, *removed;
    size_t added_count, removed_count;
    bool *taken;         /* for each removed line */
    size_t *next_alike;  /* for each removed line, the next with its text; else removed_count */
    GHashTable *by_text; /* hash to the first removed PatchLine with it */
} Moves;

static bool continues(const PatchLine *line) {
    return line->file == line[-1].file && line->number == line[-1].number + 1;
}

/* How many lines from these two on are one moved block. */
static size_t block_size(const Moves *moves, size_t added, size_t removed) {
    size_t size = 0, letters = 0;
    for (; added + size < moves->added_count && removed + size < moves->removed_count; size++) {
        const PatchLine *to = &moves->added[added + size], *from = &moves->removed[removed + size];
        if (to->hash != from->hash || moves->taken[removed + size] ||
            (size && !(continues(to) && continues(from)))) {
            break;
        }
        letters += to->letters;
    }
    return letters >= LEAST_MOVED_LETTERS ? size : 0;
}

static size_t longest_block(const Moves *moves, size_t added, size_t *removed) {
    const PatchLine *first = g_hash_table_lookup(moves->by_text, &moves->added[added].hash);
    size_t longest = 0, at = first ? (size_t)(first - moves->removed) : moves->removed_count;
    for (size_t tried = 0; at < moves->removed_count && tried < MOST_CANDIDATES; tried++) {
        size_t size = block_size(moves, added, at);
        if (size > longest) {
            longest = size;
            *removed = at;
        }
        at = moves->next_alike[at];
    }
    return longest;
}

static void add_moved_lines(Trail *trail, const Patch *patch) {
    g_autofree bool *taken = g_new0(bool, patch->removed->len);
    g_autofree size_t *next_alike = g_new(size_t, patch->removed->len);
    g_autoptr(GHashTable) by_text = g_hash_table_new(g_int64_hash, g_int64_equal);
    Moves moves = {(const PatchLine *)patch->added->data,
                   (const PatchLine *)patch->removed->data,
                   patch->added->len,
                   patch->removed->len,
                   taken,
                   next_alike,
                   by_text};
    for (size_t i = moves.removed_count; i-- > 0;) {
        const PatchLine *line = &moves.removed[i];
        const PatchLine *next = g_hash_table_lookup(by_text, &line->hash);
        next_alike[i] = next ? (size_t)(next - moves.removed) : moves.removed_count;
        g_hash_table_insert(by_text, (void *)&line->hash, (void *)line);
    }
    for (size_t added = 0, removed = 0, size; added < moves.added_count; added += MAX(size, 1)) {
        /* A block starts with a line that says something, not with a blank or a brace. */
        size = moves.added[added].letters ? longest_block(&moves, added, &removed) : 0;
        const PatchLine *to = &moves.added[added], *from = size ? &moves.removed[removed] : NULL;
        if (from && from->file->old_path) {
            memset(taken + removed, true, size);
            FileTrail *file = g_hash_table_lookup(trail->files, from->file->old_path);
            Stretch stretch = {{from->number, from[size - 1].number}, {to->file->path, to->number}};
            g_array_append_val(file->stretches, stretch);
        }
    }
}

static int by_old_line(const void *first, const void *second) {
    uint32_t a = ((const Stretch *)first)->old.first, b = ((const Stretch *)second)->old.first;
    return (a > b) - (a < b);
}

Trail *trail_new(const Patch *patch) {
    Trail *trail = g_new(Trail, 1);
    trail->files = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, file_trail_free);
    for (size_t i = 0; i < patch->files->len; i++) {
        const PatchFile *patched = patch->files->pdata[i];
        if (patched->old_path) {
            FileTrail *file = g_new(FileTrail, 1);
            *file = (FileTrail){patched->path, g_array_new(false, false, sizeof(Stretch))};
            if (!patched->is_binary) {
                add_kept_lines(file->stretches, patched);
            }
            g_hash_table_insert(trail->files, patched->old_path, file);
        }
    }
    add_moved_lines(trail, patch);
    GHashTableIter each;
    g_hash_table_iter_init(&each, trail->files);
    for (void *file; g_hash_table_iter_next(&each, NULL, &file);) {
        g_array_sort(((FileTrail *)file)->stretches, by_old_line);
    }
    return trail;
}

void trail_free(Trail *trail) {
    if (trail) {
        g_hash_table_unref(trail->files);
        g_free(trail);
    }
}

const FileTrail *trail_of_file(const Trail *trail, const char *old_path) {
    return g_hash_table_lookup(trail->files, old_path);
}

const char *file_trail_path(const FileTrail *file) {
    return file->path;
}

static int line_against_stretch(const void *key, const void *element) {
    uint32_t line = *(const uint32_t *)key;
    const Stretch *stretch = element;
    return (line > stretch->old.last) - (line < stretch->old.first);
}

LineNow file_trail_follow(const FileTrail *file, uint32_t old_number) {
    const GArray *all = file->stretches;
    const Stretch *stretch =
        all->len ? bsearch(&old_number, all->data, all->len, sizeof *stretch, line_against_stretch)
                 : NULL;
    return stretch ? (LineNow){stretch->start.path,
                               stretch->start.number + (old_number - stretch->old.first)}
                   : (LineNow){0};
}
