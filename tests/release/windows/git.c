/* A git.exe for wine that has the machine's real git do the work. Wine can start a Linux program,
 * but neither wait for it nor give it a pipe, so the streams and the status pass through files. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

static char exchange[MAX_PATH];

static FILE *open_part(const char *name, const char *mode) {
    char path[2 * MAX_PATH];
    snprintf(path, sizeof path, "Z:%s.%s", exchange, name);
    return fopen(path, mode);
}

static void copy(FILE *from, FILE *to) {
    _setmode(_fileno(from), _O_BINARY);
    _setmode(_fileno(to), _O_BINARY);
    for (int byte; (byte = getc(from)) != EOF;) {
        putc(byte, to);
    }
    fclose(from);
    fclose(to);
}

int main(void) {
    static wchar_t line[32768];
    snprintf(exchange, sizeof exchange, "%s/%lu-%lu", getenv("GIT_RELAY_DIRECTORY"),
             GetCurrentProcessId(), GetTickCount());
    copy(stdin, open_part("in", "wb"));
    _snwprintf(line, ARRAYSIZE(line) - 1, L"sh \"%s\" \"%hs\" %s", _wgetenv(L"GIT_RELAY"), exchange,
               GetCommandLineW());
    if (!CreateProcessW(L"Z:\\bin\\sh", line, NULL, NULL, FALSE, 0, NULL, NULL,
                        &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)}, &(PROCESS_INFORMATION){0})) {
        return EXIT_FAILURE;
    }
    FILE *status;
    while (!(status = open_part("status", "rb"))) {
        Sleep(2);
    }
    copy(open_part("out", "rb"), stdout);
    copy(open_part("errors", "rb"), stderr);
    char digits[8];
    return fgets(digits, sizeof digits, status) ? (int)strtol(digits, NULL, 10) : EXIT_FAILURE;
}
