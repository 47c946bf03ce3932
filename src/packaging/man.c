#include "packaging/describe.h"

static void append_roff(GString *out, Text text) {
    g_autoptr(GString) line = g_string_new_len(text.bytes, (gssize)text.size);
    g_string_replace(line, "\\", "\\e", 0);
    g_string_replace(line, "-", "\\-", 0);
    g_string_replace(line, "'", "\\(aq", 0);
    g_string_append_printf(out, "\\&%s\n", line->str);
}

static void append_option(GString *out, const Option *option) {
    g_autofree char *usage = help_flag_usage(option);
    g_autofree char *text = help_option_text(option);
    append_roff(g_string_append(out, ".TP\n.B\n"), text_of(usage));
    append_roff(out, text_of(text));
    if (option->key) {
        append_roff(g_string_append(out, ".br\nIn covleaf.yml:\n.B\n"), text_of(option->key));
    }
}

static void append_command(GString *out, const Command *command) {
    g_string_append_printf(out, ".SS \"covleaf %s %s\"\n%c%s.\n.PP\n.EX\n", command->name,
                           command->operands ? command->operands : "",
                           g_ascii_toupper(command->summary[0]), command->summary + 1);
    for (Text rest = text_of(command->example); rest.size;) {
        append_roff(out, text_cut(&rest, '\n'));
    }
    g_string_append(out, ".EE\n");
    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        if (help_shows(option, command) && !(is_shared_flag(option) && command->id & FOR_READERS)) {
            append_option(out, option);
        }
    }
}

void describe_man(GString *out) {
    g_string_append(
        out, ".TH COVLEAF 1 \"\" \"covleaf " COVLEAF_VERSION_TEXT "\"\n.ad l\n.nh\n"
             ".SH NAME\ncovleaf, covleaf-digest \\- " TAGLINE "\n"
             ".SH SYNOPSIS\n.B covleaf\n.I COMMAND\n.RI [ INPUT ...]\n.RI [ FLAGS ]\n"
             ".SH DESCRIPTION\ncovleaf reads code coverage data, adds it up by module, and writes "
             "pages, badges and e-mails.\nAn\n.I INPUT\nis a file, a directory, a glob or \\- for "
             "standard input, and may be compressed with gzip.\nIts format is recognised from its "
             "content.\nWith none, the inputs of\n.I covleaf.yml\nare read, else the usual files.\n"
             ".SH COMMANDS\n");
    for (const Command *const *command = commands; *command; command++) {
        append_command(out, *command);
    }
    g_string_append(out, ".SH FLAGS OF EVERY COMMAND THAT READS INPUTS\n");
    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        if (is_shared_flag(option)) {
            append_option(out, option);
        }
    }
    g_string_append(out, ".SH EXIT STATUS\n.TP\n0\nDone.\n.TP\n1\nA gate failed, or\n"
                         ".B \\-\\-check\nfound stale output.\n.TP\n2\nAnything else.\n"
                         ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns colour off.\n"
                         ".SH FILES\n.TP\n.I covleaf.yml\nSettings, looked for from the working "
                         "directory up to the top of the git checkout. Flags override them.\n"
                         ".TP\n.I " DEFAULT_HISTORY "\nThe default directory of snapshots.\n");
}
