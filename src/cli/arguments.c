#include "cli/arguments.h"

#include <string.h>

bool arguments_ask_for_help(char *const *argv) {
    for (; *argv && strcmp(*argv, "--") != 0; argv++) {
        if (strcmp(*argv, "--help") == 0 || strcmp(*argv, "-h") == 0) {
            return true;
        }
    }
    return false;
}

/* Moves `cursor` on if the flag takes the next argument. */
static bool parse_flag(const Command *command, char *const **cursor, Settings *settings,
                       GError **error) {
    const char *argument = **cursor;
    const char *start = argument + strspn(argument, "-");
    g_autofree char *name = g_strndup(start, strcspn(start, "="));
    const char *value = start[strlen(name)] ? start + strlen(name) + 1 : NULL;
    OptionId id = option_by_flag(name, command->id);
    if (id == OPTION_COUNT && g_str_has_prefix(name, "no-") && !value) {
        OptionId negated = option_by_flag(name + strlen("no-"), command->id);
        if (negated != OPTION_COUNT && options[negated].type == TYPE_FLAG) {
            return settings_set(settings, negated, "false", error);
        }
    }
    if (id == OPTION_COUNT || start - argument != 2) {
        const char *meant = option_likely_flag(name, command->id);
        g_autofree char *hint =
            meant ? g_strdup_printf("did you mean --%s? See", meant) : g_strdup("see");
        return fail(error, "%s has no flag %.*s; %s 'covleaf %s --help'", command->name,
                    (int)strcspn(argument, "="), argument, hint, command->name);
    }
    if (!value && options[id].type != TYPE_FLAG) {
        value = *++*cursor;
        if (!value || g_str_has_prefix(value, "--")) {
            return fail(error, "--%s needs a value: %s", name, options[id].argument);
        }
    }
    return settings_set(settings, id, value ? value : "true", error);
}

static bool add_operand(const Command *command, char *operand, Settings *settings,
                        GPtrArray *operands, GError **error) {
    if (!command->operands) {
        return fail(error, "%s takes only flags, not '%s'; see 'covleaf %s --help'", command->name,
                    operand, command->name);
    }
    if (command->takes_inputs) {
        return settings_set(settings, OPTION_INPUTS, operand, error);
    }
    g_ptr_array_add(operands, operand);
    return true;
}

bool arguments_parse(const Command *command, char *const *argv, Settings *settings,
                     GPtrArray *operands, GError **error) {
    for (bool takes_flags = true; *argv; argv++) {
        if (takes_flags && strcmp(*argv, "--") == 0) {
            takes_flags = false;
        } else if (takes_flags && (*argv)[0] == '-' && (*argv)[1]) {
            if (!parse_flag(command, &argv, settings, error)) {
                return false;
            }
        } else if (!add_operand(command, *argv, settings, operands, error)) {
            return false;
        }
    }
    return true;
}
