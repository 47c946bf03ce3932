#include "cli/console.h"

#include "render/terminal/terminal.h"

#define ERASE_LINE "\r\033[K"

enum {
    PROGRESS_DELAY = G_USEC_PER_SEC,
    PROGRESS_INTERVAL = G_USEC_PER_SEC / 10,
};

static bool is_capable_terminal(Stream stream) {
    return stream_is_terminal(stream) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

bool wants_color(Stream stream) {
    const char *no_color = g_getenv("NO_COLOR");
    return is_capable_terminal(stream) && !(no_color && *no_color);
}

static void print_line(const char *label, const char *text) {
    g_autoptr(GString) line = g_string_new("covleaf: ");
    terminal_append_text(g_string_append(line, label), text);
    g_string_append_c(line, '\n');
    stream_write(STREAM_ERROR, (Text){line->str, line->len});
}

void console_error(const char *text) {
    print_line("", text);
}

static void erase_progress(Console *console) {
    if (console->progress_time) {
        stream_write(STREAM_ERROR, text_of(ERASE_LINE));
        console->progress_time = 0;
    }
}

static void say(MessageKind kind, const char *text, void *user) {
    Console *console = user;
    if ((kind == MESSAGE_EXPLANATION && !settings_flag(console->settings, OPTION_EXPLAIN)) ||
        (kind == MESSAGE_NOTE && settings_flag(console->settings, OPTION_QUIET))) {
        return;
    }
    erase_progress(console);
    const char *warning = wants_color(STREAM_ERROR) ? "\033[33mwarning:\033[0m " : "warning: ";
    print_line(kind == MESSAGE_WARNING ? warning : "", text);
}

static void show_progress(const char *task, size_t done, size_t total, void *user) {
    Console *console = user;
    int64_t now = g_get_monotonic_time();
    if (done >= total) {
        erase_progress(console);
    } else if (now - console->start_time >= PROGRESS_DELAY &&
               now - console->progress_time >= PROGRESS_INTERVAL &&
               !settings_flag(console->settings, OPTION_QUIET)) {
        /* A pipe or a single compressed file gives no measure of what is left. */
        g_autofree char *line = done ? g_strdup_printf(ERASE_LINE "covleaf: %s %.0f%%", task,
                                                       100.0 * (double)done / (double)total)
                                     : g_strdup_printf(ERASE_LINE "covleaf: %s...", task);
        stream_write(STREAM_ERROR, text_of(line));
        console->progress_time = now;
    }
}

void console_attach(Console *console, Project *project) {
    *console = (Console){.settings = project->settings, .start_time = g_get_monotonic_time()};
    project->messages = (Messages){
        .say = say,
        .progress = is_capable_terminal(STREAM_ERROR) ? show_progress : NULL,
        .user = console,
    };
}
