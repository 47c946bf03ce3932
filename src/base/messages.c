#include "base/messages.h"

#include <stdbool.h>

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

typedef struct {
    MessageKind kind;
    char *text;
} HeldMessage;

static void hold(MessageKind kind, const char *text, void *kept) {
    g_array_append_vals(kept, &(HeldMessage){kind, g_strdup(text)}, 1);
}

Messages messages_held(void) {
    return (Messages){.say = hold, .user = g_array_new(false, false, sizeof(HeldMessage))};
}

void messages_pass_on(Messages *held, Messages *messages) {
    g_autoptr(GArray) kept = g_steal_pointer(&held->user);
    for (guint i = 0; i < kept->len; i++) {
        g_autofree char *text = g_array_index(kept, HeldMessage, i).text;
        if (messages) {
            messages_say(messages, g_array_index(kept, HeldMessage, i).kind, "%s", text);
        }
    }
}
