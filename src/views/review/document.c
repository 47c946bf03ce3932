#include "views/review/document_private.h"

#include "render/terminal/terminal.h"

static const char *keep(Document *document, const char *text) {
    return text ? g_string_chunk_insert(document->texts, text) : NULL;
}

static void section_clear(void *item) {
    Section *section = item;
    table_free(section->table);
    g_array_unref(section->excerpts);
}

Document *document_new(const char *title) {
    Document *document = g_new(Document, 1);
    *document = (Document){.sentences = g_array_new(false, false, sizeof(Sentence)),
                           .sections = g_array_new(false, false, sizeof(Section)),
                           .texts = g_string_chunk_new(4096)};
    g_array_set_clear_func(document->sections, section_clear);
    document->title = keep(document, title);
    return document;
}

void document_free(Document *document) {
    g_array_unref(document->sentences);
    g_array_unref(document->sections);
    g_string_chunk_free(document->texts);
    g_free(document);
}

void document_say(Document *document, const char *prose, const char *name) {
    Sentence sentence = {keep(document, prose), keep(document, name)};
    g_array_append_val(document->sentences, sentence);
}

void document_add_table(Document *document, const char *heading, Table *table) {
    Section section = {keep(document, heading), table, g_array_new(false, false, sizeof(Excerpt)),
                       document->folds};
    g_array_append_val(document->sections, section);
}

Table *document_section(Document *document, const char *heading) {
    Table *table = table_new();
    document_add_table(document, heading, table);
    return table;
}

void document_fold_rest(Document *document) {
    document->folds = true;
}

void document_excerpt(Document *document, Excerpt excerpt) {
    Excerpt kept = {keep(document, excerpt.place), keep(document, excerpt.url),
                    keep(document, excerpt.note), keep(document, excerpt.code)};
    g_array_append_val(document_section_at(document, document->sections->len - 1)->excerpts, kept);
}

static void append_line(GString *out, Tint tint, const char *text, bool color) {
    g_autoptr(TerminalTable) line = terminal_table_new("l");
    terminal_table_add(line, tint, "%s", text);
    terminal_table_append(line, color, out);
}

static void append_excerpt(GString *out, const Excerpt *excerpt, bool color) {
    g_autofree char *caption = g_strconcat(excerpt->place, " ", excerpt->note, NULL);
    append_line(out, TINT_PLAIN, caption, color);
    for (Text rest = text_of(excerpt->code); rest.size;) {
        g_autofree char *line = text_copy(text_cut(&rest, '\n'));
        append_line(out,
                    *line == ' '   ? TINT_DIM
                    : *line == '-' ? TINT_RED
                                   : TINT_YELLOW,
                    line, color);
    }
}

void document_append_terminal(const Document *document, bool color, GString *out) {
    append_line(out, TINT_BOLD, document->title, color);
    for (size_t i = 0; i < document->sentences->len; i++) {
        Sentence sentence = g_array_index(document->sentences, Sentence, i);
        g_autofree char *line = g_strjoin(" ", sentence.prose, sentence.name, NULL);
        append_line(out, TINT_PLAIN, line, color);
    }
    for (size_t i = 0; i < document->sections->len; i++) {
        const Section *section = document_section_at(document, i);
        if (!section_size(section)) {
            continue;
        }
        g_string_append_c(out, '\n');
        if (section->heading) {
            append_line(out, TINT_BOLD, section->heading, color);
        }
        if (section->table->rows->len) {
            table_append_terminal(section->table, color, out);
        }
        for (size_t j = 0; j < section->excerpts->len; j++) {
            append_excerpt(g_string_append(out, j ? "\n" : ""),
                           &g_array_index(section->excerpts, Excerpt, j), color);
        }
    }
}
