#include "system/native.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

char **process_begin(char **argv) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return argv;
}

void process_replace(char *const *argv) {
    execv(argv[0], argv);
}

bool stream_write(Stream stream, Text content) {
    return descriptor_write((int)stream, content);
}

bool stream_is_terminal(Stream stream) {
    return isatty((int)stream);
}

bool process_start(const Process *process, char **environment, GPid *child, int pipes[3]) {
    return g_spawn_async_with_pipes(process->directory, (char **)process->argv, environment,
                                    G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                    child, &pipes[STREAM_IN], &pipes[STREAM_OUT],
                                    &pipes[STREAM_ERROR], NULL);
}

int process_wait(GPid child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) {
            return -1;
        }
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
