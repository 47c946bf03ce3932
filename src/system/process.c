#include "system/native.h"

#include <errno.h>
#include <stdlib.h>

enum {
    EXIT_ERROR = 2
};

/* Allocates nothing. */
static _Noreturn void exit_with(const char *cause) {
    stream_write(STREAM_ERROR, text_of("covleaf: "));
    stream_write(STREAM_ERROR, text_of(cause));
    stream_write(STREAM_ERROR, text_of("\n"));
    _Exit(EXIT_ERROR);
}

#define EXHAUSTED "out of memory; allow it more, try --jobs 1, or read fewer inputs at a time"

void process_exit_if_exhausted(void) {
    if (errno == ENOMEM) {
        exit_with(EXHAUSTED);
    }
}

static void on_fatal_error(G_GNUC_UNUSED const char *domain, G_GNUC_UNUSED GLogLevelFlags level,
                           const char *message, G_GNUC_UNUSED void *user) {
    exit_with(strstr(message, "allocat") ? EXHAUSTED : message);
}

char **process_begin(char **argv) {
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_fatal_error, NULL);
    return process_prepare(argv);
}

typedef struct {
    const Process *process;
    int pipes[3];
} Child;

static void drain(int pipe, GString *into) {
    g_autoptr(GString) discarded = g_string_new(NULL);
    descriptor_close(pipe, descriptor_read(pipe, SIZE_MAX, into ? into : discarded));
}

static void *feed_input(void *user) {
    const Child *child = user;
    int pipe = child->pipes[STREAM_IN];
    descriptor_close(pipe, descriptor_write(pipe, child->process->input));
    return NULL;
}

static void *drain_errors(void *user) {
    const Child *child = user;
    drain(child->pipes[STREAM_ERROR], child->process->errors);
    return NULL;
}

static char **environment_of(const Process *process) {
    char **environment = g_get_environ();
    for (const char *const *variable = process->variables; variable && *variable; variable++) {
        g_auto(GStrv) parts = g_strsplit(*variable, "=", 2);
        environment = g_environ_setenv(environment, parts[0], parts[1], true);
    }
    return environment;
}

/* A thread for each pipe, since the program may be waiting on any of them. */
int process_run(const Process *process) {
    g_auto(GStrv) environment = environment_of(process);
    Child child = {.process = process};
    GPid id;
    if (!process_start(process, environment, &id, child.pipes)) {
        return -1;
    }
    GThread *feeder = g_thread_new(NULL, feed_input, &child);
    GThread *drainer = g_thread_new(NULL, drain_errors, &child);
    drain(child.pipes[STREAM_OUT], process->output);
    g_thread_join(drainer);
    g_thread_join(feeder);
    return process_wait(id);
}
