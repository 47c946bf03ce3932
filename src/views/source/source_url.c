#include "views/source/source_url.h"

#include "base/path.h"

#include <inttypes.h>
#include <string.h>

#define EXAMPLE "https://github.com/OWNER/NAME/blob/main/{path}#L{line}-L{end}"

bool source_url_pattern(const Project *project, const char **pattern, GError **error) {
    const char *text = settings_text(project->settings, OPTION_SOURCE_URL);
    *pattern = text && *text ? text : NULL;
    if (!*pattern) {
        return true;
    }
    const char *scheme = g_uri_peek_scheme(text);
    const char *fault = NULL;
    if (g_strcmp0(scheme, "https") && g_strcmp0(scheme, "http")) {
        fault = "it is no web address";
    } else if (!strstr(text, "{path}")) {
        fault = "it has no {path}";
    }
    for (const char *at = text; !fault && (at = strchr(at, '{')); at++) {
        if (!g_str_has_prefix(at, "{path}") && !g_str_has_prefix(at, "{line}") &&
            !g_str_has_prefix(at, "{end}")) {
            fault = "only {path}, {line} and {end} can be filled in";
        }
    }
    return !fault || settings_fail(project->settings, OPTION_SOURCE_URL, NULL, error,
                                   "%s; write it like " EXAMPLE, fault);
}

char *source_url(const char *pattern, const char *path, uint32_t first, uint32_t last) {
    if (!pattern || path_is_absolute(path) || g_str_has_prefix(path, "../")) {
        return NULL;
    }
    GString *url = g_string_new(NULL);
    for (const char *at = pattern; *at; at++) {
        if (*at == '#' && !first && !strstr(at, "{path}")) {
            break;
        }
        if (*at != '{') {
            g_string_append_c(url, *at);
            continue;
        }
        if (g_str_has_prefix(at, "{path}")) {
            g_string_append_uri_escaped(url, path, "/", false);
        } else {
            uint32_t number = g_str_has_prefix(at, "{line}") ? first : last;
            g_string_append_printf(url, "%" PRIu32, MAX(number, 1));
        }
        at = strchr(at, '}');
    }
    return g_string_free(url, false);
}
