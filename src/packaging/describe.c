#include "packaging/describe.h"

#include "cli/console.h"

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*describe)(GString *out);
    } forms[] = {{"man", describe_man},
                 {"markdown", describe_markdown},
                 {"bash", describe_bash},
                 {"zsh", describe_zsh}};
    for (size_t i = 0; argc == 2 && i < G_N_ELEMENTS(forms); i++) {
        if (strcmp(argv[1], forms[i].name) == 0) {
            g_autoptr(GString) out = g_string_new("");
            forms[i].describe(out);
            return command_print(out, STATUS_DONE);
        }
    }
    console_error("usage: describe man|markdown|bash|zsh");
    return STATUS_ERROR;
}
