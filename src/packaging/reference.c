#include "packaging/describe.h"

static void append_commands(GString *out, const Option *option) {
    if (option->commands == FOR_ALL) {
        g_string_append(out, "all");
        return;
    }
    if ((option->commands & FOR_READERS) == FOR_READERS) {
        g_string_append(out, "all that read inputs");
        g_string_append(out, option->commands & FOR_DIGEST ? ", digest" : "");
        return;
    }
    const char *separator = "";
    for (const Command *const *command = commands; *command; command++) {
        if (option->commands & (*command)->id) {
            g_string_append_printf(out, "%s%s", separator, (*command)->name);
            separator = ", ";
        }
    }
}

static void append_code_cell(GString *out, const char *code) {
    if (code) {
        g_string_append_printf(out, " `%s`", code);
    }
    g_string_append(out, " |");
}

void describe_markdown(GString *out) {
    g_string_append(out, "# Commands and options\n\n"
                         "<!-- Written by `make reference` from the option table. -->\n\n"
                         "`covleaf COMMAND --help` gives the same with examples. A flag with no "
                         "value is turned off by `--no-FLAG`.\nExit status: 0 done; 1 a gate "
                         "failed or `--check` found stale output; 2 anything else.\n\n"
                         "| Command | What it does |\n| --- | --- |\n");
    for (const Command *const *command = commands; *command; command++) {
        g_string_append_printf(out, "| `%s` | %s |\n", (*command)->name, (*command)->summary);
    }
    g_string_append(out,
                    "\n| Flag | Key in [covleaf.yml](reference/config.md) | Commands | Meaning |\n"
                    "| --- | --- | --- | --- |\n");
    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        g_autofree char *usage = option->flag ? help_flag_usage(option) : NULL;
        g_autofree char *text = help_option_text(option);
        append_code_cell(g_string_append_c(out, '|'), usage);
        append_code_cell(out, option->key);
        append_commands(g_string_append_c(out, ' '), option);
        g_string_append_printf(out, " | %s |\n", text);
    }
}
