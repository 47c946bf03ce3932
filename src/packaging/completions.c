#include "packaging/describe.h"

static char *spaced_choices(const Option *option) {
    return g_strdelimit(g_strdup(option->choices), "|", ' ');
}

static void append_bash_command(GString *out, const Command *command) {
    g_autoptr(GString) flags = g_string_new("--help");
    g_string_append_printf(out, "    %s)\n        case $previous in\n", command->name);
    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        if (!help_shows(option, command)) {
            continue;
        }
        g_string_append_printf(flags, " --%s%s", help_is_on(option) ? "no-" : "", option->flag);
        if (option->choices) {
            g_autofree char *choices = spaced_choices(option);
            g_string_append_printf(out, "        --%s) words='%s' ;;\n", option->flag, choices);
        }
    }
    g_string_append_printf(out,
                           "        *) [[ $current == -* ]] && words='%s' ;;\n"
                           "        esac\n        ;;\n",
                           flags->str);
}

void describe_bash(GString *out) {
    g_string_append(out, "# shellcheck shell=bash\n_covleaf() {\n"
                         "    local current=${COMP_WORDS[COMP_CWORD]} words=\n"
                         "    local previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
                         "    case ${COMP_WORDS[1]} in\n");
    for (const Command *const *command = commands; *command; command++) {
        append_bash_command(out, *command);
    }
    g_string_append(out, "    esac\n    ((COMP_CWORD == 1)) && words='--help --version");
    for (const Command *const *command = commands; *command; command++) {
        g_string_append_printf(out, " %s", (*command)->name);
    }
    g_string_append(out, "'\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                         "}\ncomplete -o default -F _covleaf covleaf\n");
}

static void append_zsh_text(GString *out, const char *text) {
    for (; *text; text++) {
        g_string_append_c(g_string_append(out, strchr("[]:\\", *text) ? "\\" : ""), *text);
    }
}

static void append_zsh_word(GString *out, const GString *word) {
    g_autofree char *quoted = g_shell_quote(word->str);
    g_string_append_printf(out, " \\\n            %s", quoted);
}

static void append_zsh_option(GString *out, const Option *option) {
    g_autoptr(GString) word = g_string_new(option->repeats ? "*" : "");
    g_string_append_printf(word, "--%s%s[", help_is_on(option) ? "no-" : "", option->flag);
    append_zsh_text(word, option->help);
    g_string_append_c(word, ']');
    if (option->type != TYPE_FLAG) {
        append_zsh_text(g_string_append_c(word, ':'), option->argument);
        if (option->choices) {
            g_autofree char *choices = spaced_choices(option);
            g_string_append_printf(word, ":(%s)", choices);
        } else {
            g_string_append(word, option->type == TYPE_PATH ? ":_files" : ": ");
        }
    }
    append_zsh_word(out, word);
}

void describe_zsh(GString *out) {
    g_string_append(out, "#compdef covleaf\n\nif ((CURRENT == 2)); then\n    _values command");
    for (const Command *const *command = commands; *command; command++) {
        g_autoptr(GString) word = g_string_new((*command)->name);
        append_zsh_text(g_string_append_c(word, '['), (*command)->summary);
        append_zsh_word(out, g_string_append_c(word, ']'));
    }
    g_string_append(out, "\nelse\n    shift words\n    ((CURRENT--))\n    case $words[1] in\n");
    for (const Command *const *command = commands; *command; command++) {
        g_string_append_printf(out,
                               "    %s)\n        _arguments '--help[show help]' '*:input:_files'",
                               (*command)->name);
        for (const Option *option = options; option < options + OPTION_COUNT; option++) {
            if (help_shows(option, *command)) {
                append_zsh_option(out, option);
            }
        }
        g_string_append(out, "\n        ;;\n");
    }
    g_string_append(out, "    esac\nfi\n");
}
