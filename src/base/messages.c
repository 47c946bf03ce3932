#include "base/messages.h"

void messages_say(Messages *messages, MessageKind kind, const char *format, ...) {
    messages->warnings += kind == MESSAGE_WARNING;
    if (!messages->say) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    messages->say(kind, text, messages->user);
}

void messages_progress(Messages *messages, const char *task, size_t done, size_t total) {
    if (messages->progress) {
        messages->progress(task, done, total, messages->user);
    }
}
