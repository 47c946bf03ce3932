#include "site/pages/grammars.h"

#include "base/embedded.h"
#include "base/text.h"

struct Grammar {
    const char *endings, *components;
};

static const Grammar grammars[] = {
#define GRAMMAR(endings, components) {endings, components},
#include "site/pages/grammars.def"
};

const Grammar *grammar_find(const char *path) {
    const char *dot = strrchr(path, '.');
    g_autofree char *ending = dot ? g_ascii_strdown(dot + 1, -1) : NULL;
    for (size_t i = 0; ending && i < G_N_ELEMENTS(grammars); i++) {
        for (Text endings = text_of(grammars[i].endings); endings.size;) {
            if (text_is(text_cut(&endings, ' '), ending)) {
                return &grammars[i];
            }
        }
    }
    return NULL;
}

const char *grammar_language(const Grammar *grammar) {
    const char *space = strrchr(grammar->components, ' ');
    return space ? space + 1 : grammar->components;
}

char *grammar_path(const Grammar *grammar) {
    return g_strconcat("scripts/prism-", grammar_language(grammar), ".js", NULL);
}

static void append_component(GString *out, Text component) {
    g_autofree char *name = g_strdup_printf("prism/%.*s.js", (int)component.size, component.bytes);
    g_string_append(g_string_append(out, embedded_find(name)->bytes), "\n");
}

void grammar_append_script(const Grammar *grammar, GString *out) {
    g_string_append(
        out, "/* Prism, https://prismjs.com. Copyright (c) 2012 Lea Verou. MIT licence. */\n");
    append_component(out, text_of("core"));
    for (Text components = text_of(grammar->components); components.size;) {
        append_component(out, text_cut(&components, ' '));
    }
}
