/* Messages and progress on standard error. */
#pragma once

#include "config/project.h"
#include "system/process.h"

typedef struct {
    const Settings *settings;
    int64_t start_time;
    int64_t progress_time; /* of the progress line on show, or 0 */
} Console;

/* Sends the project's messages to the console, which must outlive its work. */
void console_attach(Console *console, Project *project);

void console_error(const char *text);

bool wants_color(Stream stream);
