/* Each kind of doubt is said once, for the first file that raises it: one remedy serves the rest.
 */
#include "read/paths/doubts.h"

#include "base/path.h"
#include "read/paths/place.h"

struct Doubts {
    Project *project;
    Checkout *checkout;
    GStringChunk *texts;
    GHashTable *origins; /* of the absent paths, where each was first seen */
    bool is_checkout;
    bool said_absent, said_tie, said_bases, said_directories;
};

Doubts *doubts_new(Project *project, Checkout *checkout, bool is_checkout) {
    Doubts *doubts = g_new(Doubts, 1);
    *doubts = (Doubts){project, checkout, g_string_chunk_new(4096),
                       g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                       .is_checkout = is_checkout};
    return doubts;
}

void doubts_free(Doubts *doubts) {
    g_hash_table_unref(doubts->origins);
    g_string_chunk_free(doubts->texts);
    g_free(doubts);
}

bool doubts_are_wanted(const Doubts *doubts) {
    return doubts->is_checkout && !doubts->said_absent;
}

static bool is_first(bool *said) {
    bool was_said = *said;
    *said = true;
    return !was_said;
}

/* The longest tail of the path that the file ends in too. */
static const char *shared_tail(const char *path, const char *file) {
    const char *tail = path;
    while (path_tail(tail) && strcmp(file, tail) != 0 && !path_has_tail(file, tail)) {
        tail = path_tail(tail);
    }
    return tail;
}

static char *without_tail(const char *path, const char *tail) {
    g_autofree char *start = g_strndup(path, strlen(path) - MIN(strlen(tail), strlen(path)));
    return path_normalize(start);
}

/* Without a file of that name, it is generated or a dependency's, and no option would help. */
static void say_absent(Doubts *doubts, const PathOrigin *origin, const char *path) {
    const GPtrArray *namesakes = checkout_files_named(doubts->checkout, path_base_name(path));
    if (!namesakes) {
        return;
    }
    const char *likeliest = namesakes->pdata[0];
    for (guint i = 1; i < namesakes->len; i++) {
        if (shared_tail(path, namesakes->pdata[i]) < shared_tail(path, likeliest)) {
            likeliest = namesakes->pdata[i];
        }
    }
    g_autofree char *from = without_tail(path, shared_tail(path, likeliest));
    g_autofree char *to = without_tail(likeliest, shared_tail(path, likeliest));
    doubts->said_absent = true;
    messages_say(&doubts->project->messages, MESSAGE_NOTE,
                 "%s: %s is not in the checkout, which has %s; if they are one file, add "
                 "--map-path %s=%s, or give this input a root in covleaf.yml",
                 origin->input, path, likeliest, from, to);
}

static void say_merged(Doubts *doubts, const PathOrigin *first, const PathOrigin *origin,
                       const char *path) {
    Messages *messages = &doubts->project->messages;
    bool have_bases = first->base && origin->base;
    /* One project's directory has one name on most machines. */
    if (have_bases &&
        g_ascii_strcasecmp(path_base_name(first->base), path_base_name(origin->base)) != 0) {
        if (is_first(&doubts->said_bases)) {
            messages_say(messages, MESSAGE_WARNING,
                         "%s in %s and in %s was merged as one file, since the checkout has "
                         "neither; say where the project stood with --map-path DIRECTORY=.",
                         path, first->base, origin->base);
        }
    } else if (strcmp(first->directory, origin->directory) != 0 &&
               is_first(&doubts->said_directories)) {
        messages_say(messages, MESSAGE_NOTE,
                     "%s in %s and in %s was merged as one file, since the checkout has neither; "
                     "if they differ, run covleaf in a checkout, or give each input a root in "
                     "covleaf.yml",
                     path, first->input, origin->input);
    }
}

static const char *keep(Doubts *doubts, const char *text) {
    return text ? g_string_chunk_insert_const(doubts->texts, text) : NULL;
}

void doubts_add_absent(Doubts *doubts, const PathOrigin *origin, const char *path) {
    if (doubts_are_wanted(doubts) && !path_is_system(path)) {
        say_absent(doubts, origin, path);
    }
    if (path_is_absolute(path)) {
        return;
    }
    const PathOrigin *first = g_hash_table_lookup(doubts->origins, path);
    if (first) {
        say_merged(doubts, first, origin, path);
        return;
    }
    PathOrigin kept = {keep(doubts, origin->input), keep(doubts, origin->directory),
                       keep(doubts, origin->base)};
    g_hash_table_insert(doubts->origins, g_string_chunk_insert(doubts->texts, path),
                        g_memdup2(&kept, sizeof kept));
}

void doubts_add_tie(Doubts *doubts, const PathOrigin *origin, const char *path, const char *one,
                    const char *other) {
    if (is_first(&doubts->said_tie)) {
        messages_say(&doubts->project->messages, MESSAGE_WARNING,
                     "%s: %s could be %s or %s, so it was matched to neither; say which with "
                     "--map-path, or give this input a root in covleaf.yml",
                     origin->input, path, one, other);
    }
}
