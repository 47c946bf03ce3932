#include "cli/help.h"

#include "base/text.h"

enum {
    PAGE_WIDTH = 80,
    TEXT_COLUMN = 26
};

char *help_flag_usage(const Option *option) {
    if (option->type == TYPE_FLAG) {
        return g_strconcat(help_is_on(option) ? "--[no-]" : "--", option->flag, NULL);
    }
    return g_strdup_printf("--%s %s", option->flag, option->argument);
}

char *help_option_text(const Option *option) {
    GString *text = g_string_new(option->help);
    if (option->choices) {
        g_auto(GStrv) words = g_strsplit(option->choices, "|", -1);
        g_autofree char *choices = g_strjoinv(", ", words);
        g_string_append_printf(text, option->type == TYPE_CHOICE ? ": %s" : "; or %s", choices);
    }
    if (option->fallback && option->type != TYPE_FLAG) {
        g_string_append_printf(text, " (default: %s)", option->fallback);
    }
    g_string_append(text, option->repeats ? " (repeatable)" : "");
    return g_string_free(text, false);
}

static void append_entry(GString *out, const char *term, const char *text, size_t indent) {
    g_string_append_printf(out, "  %s", term);
    size_t column = strlen(term) + 2;
    bool must_break = column + 2 > indent;
    for (Text rest = text_of(text); rest.size;) {
        Text word = text_cut(&rest, ' ');
        if (must_break || column + 1 + word.size > PAGE_WIDTH) {
            g_string_append_c(out, '\n');
            column = 0;
            must_break = false;
        }
        size_t gap = column < indent ? indent - column : 1;
        g_string_append_printf(out, "%*s%.*s", (int)gap, "", (int)word.size, word.bytes);
        column += gap + word.size;
    }
    g_string_append_c(out, '\n');
}

static void append_examples(GString *out, const char *examples) {
    g_string_append(out, "\nExamples:\n");
    for (Text rest = text_of(examples); rest.size;) {
        Text line = text_cut(&rest, '\n');
        g_string_append_printf(out, "  %.*s\n", (int)line.size, line.bytes);
    }
}

void help_append_overview(GString *out) {
    g_string_append(out, "covleaf: " TAGLINE "\n\nUsage: covleaf COMMAND [INPUT...] [FLAGS]\n\n");
    for (const Command *const *command = commands; *command; command++) {
        append_entry(out, (*command)->name, (*command)->summary, 13);
    }
    append_examples(out, "covleaf summary coverage/lcov.info\n"
                         "covleaf build coverage/lcov.info --out docs/coverage");
    g_string_append(out, "\n'covleaf COMMAND --help' lists a command's flags.\n");
}

void help_append_command(GString *out, const Command *command) {
    g_string_append_printf(out, "Usage: covleaf %s%s%s [FLAGS]\n\n%c%s.\n", command->name,
                           command->operands ? " " : "", command->operands ? command->operands : "",
                           g_ascii_toupper(command->summary[0]), command->summary + 1);
    if (command->takes_inputs) {
        g_string_append(out, "\nAn INPUT is a coverage file, a directory, a glob or - for stdin. "
                             "With none,\nthose of covleaf.yml are read, else the usual files.\n");
    }
    append_examples(out, command->example);
    g_string_append(out, "\nFlags:\n");
    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        if (help_shows(option, command)) {
            g_autofree char *usage = help_flag_usage(option);
            g_autofree char *text = help_option_text(option);
            append_entry(out, usage, text, TEXT_COLUMN);
        }
    }
}
