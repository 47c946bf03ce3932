/* What the library has to say goes to a callback; it never prints. Not for worker threads. */
#pragma once

#include <glib.h>
#include <stddef.h>

typedef enum {
    MESSAGE_EXPLANATION, /* shown under --explain */
    MESSAGE_NOTE,        /* hidden by --quiet */
    MESSAGE_WARNING,     /* fails the run under --strict */
} MessageKind;

typedef struct {
    void (*say)(MessageKind kind, const char *text, void *user); /* may be NULL */
    /* May be NULL. A task is over when `done` reaches `total`. */
    void (*progress)(const char *task, size_t done, size_t total, void *user);
    void *user;
    unsigned warnings;
} Messages;

void messages_say(Messages *messages, MessageKind kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void messages_progress(Messages *messages, const char *task, size_t done, size_t total);

/* For a job on another thread. What it says is kept until messages_pass_on, so that the order of
 * messages does not depend on timing. */
Messages messages_held(void);
/* Says all that `held` has kept, and frees it. A NULL `messages` drops it unsaid. */
void messages_pass_on(Messages *held, Messages *messages);
