#include "history/commit.h"

#include <glib.h>
#include <string.h>

enum {
    SHORT_DIGITS = 7,
    WHOLE_DIGITS = 40,
};

static bool is_hash(const char *commit, size_t least_digits) {
    size_t digits = commit ? strspn(commit, "0123456789abcdefABCDEF") : 0;
    return digits >= least_digits && !commit[digits];
}

bool commits_match(const char *a, const char *b) {
    if (is_hash(a, SHORT_DIGITS) && is_hash(b, SHORT_DIGITS)) {
        return g_ascii_strncasecmp(a, b, MIN(strlen(a), strlen(b))) == 0;
    }
    return g_strcmp0(a, b) == 0;
}

char *commit_shortened(const char *commit) {
    return is_hash(commit, WHOLE_DIGITS) ? g_strndup(commit, SHORT_DIGITS) : g_strdup(commit);
}
