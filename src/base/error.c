#include "base/error.h"

#include <inttypes.h>

char *error_locate(const char *file, uint64_t line, const char *text) {
    if (!file) {
        return g_strdup(text);
    }
    return line ? g_strdup_printf("%s:%" PRIu64 ": %s", file, line, text)
                : g_strdup_printf("%s: %s", file, text);
}

void error_set(GError **error, const char *file, uint64_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *message = error_locate(file, line, text);
    g_set_error_literal(error, COVLEAF_ERROR, ERROR_FAILED, message);
}
