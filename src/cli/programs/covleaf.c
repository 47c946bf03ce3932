#include "base/text.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/help.h"

static Status run_command(char *const *argv) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Command *const *command = commands; *command; command++) {
        if (strcmp((*command)->name, argv[0]) == 0) {
            return command_main(*command, argv);
        }
        g_ptr_array_add(names, (void *)(*command)->name);
    }
    g_ptr_array_add(names, NULL);
    const char *meant = text_likely_meant(argv[0], (const char *const *)names->pdata);
    g_autofree char *text =
        meant ? g_strdup_printf("'%s' is not a command; did you mean '%s'? See 'covleaf --help'",
                                argv[0], meant)
              : g_strdup_printf("'%s' is not a command; see 'covleaf --help'", argv[0]);
    console_error(text);
    return STATUS_ERROR;
}

int main(int argc, char **argv) {
    argv = process_begin(argv);
    const char *first = argc > 1 ? argv[1] : "--help";
    bool asks_for_help = g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, first);
    if (asks_for_help && argc > 2) {
        return run_command((char *[]){argv[2], "--help", NULL});
    }
    g_autoptr(GString) out = g_string_new("");
    if (asks_for_help) {
        help_append_overview(out);
    } else if (strcmp(first, "--version") == 0) {
        g_string_append(out, "covleaf " COVLEAF_VERSION_TEXT "\n");
    } else {
        return run_command(argv + 1);
    }
    return command_print(out, argc > 1 ? STATUS_DONE : STATUS_ERROR);
}
