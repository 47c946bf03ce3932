#include "compare/patch/statements.h"

#include "system/checkout.h"

enum {
    MOST_SOURCE_BYTES = 32 << 20
};

struct Statements {
    GBytes *content;
    GArray *texts; /* Text */
    GArray *lines; /* CodeLine */
};

typedef struct {
    char opening;
    bool holds_statements, in_function;
    uint32_t start; /* of the statement that opened it */
} Bracket;

typedef struct {
    const Language *language;
    GArray *brackets;    /* Bracket, those that are open */
    const char *closing; /* what ends the open comment or string, or NULL */
    char quote[4];       /* where `closing` points for a string */
    Text code;           /* the last line with code, up to its last character so far */
    uint32_t start;      /* of the current statement */
} Scanner;

static bool is_one_of(char character, const char *set) {
    return character && set && strchr(set, character);
}

static bool ends_with(Text text, const char *ending) {
    size_t size = strlen(ending);
    return text.size >= size && text_is(text_skip(text, text.size - size), ending);
}

static bool ends_in(Text text, const char *set) {
    return text.size && is_one_of(text.bytes[text.size - 1], set);
}

static const Bracket *innermost(const Scanner *scanner) {
    static const Bracket file = {.holds_statements = true};
    const GArray *open = scanner->brackets;
    return open->len ? &g_array_index(open, Bracket, open->len - 1) : &file;
}

/* Whether what comes next is a value, so that "{" opens data and "/" a regular expression. */
static bool expects_value(const Scanner *scanner) {
    return ends_in(scanner->code, "=(,[?!") || ends_with(scanner->code, "return") ||
           (ends_in(scanner->code, ":") && !innermost(scanner)->holds_statements);
}

static bool continues_statement(const Scanner *scanner, Text first) {
    Text before = scanner->code;
    if (!innermost(scanner)->holds_statements || ends_in(before, "\\")) {
        return true;
    }
    /* A spaced operator, since "i++", "import *" and Ruby's "empty?" and "|x|" end a line. */
    bool dangles =
        ends_in(before, "=") || ends_with(before, "&&") || ends_with(before, " ||") ||
        (ends_in(before, ".") && !ends_with(before, "..")) ||
        (ends_in(before, "+-/|&?") && ends_in((Text){before.bytes, before.size - 1}, " "));
    bool leads = (is_one_of(first.bytes[0], ".?") && !text_starts_with(first, "...")) ||
                 text_starts_with(first, ": ") || text_starts_with(first, "+ ") ||
                 text_starts_with(first, "&&") || text_starts_with(first, "||") ||
                 text_starts_with(first, "<<") || text_starts_with(first, "|>");
    return dangles || (leads && !ends_in(before, ";{"));
}

static void open_bracket(Scanner *scanner, char opening) {
    bool is_block = opening == '{' && !scanner->language->indents && !expects_value(scanner);
    bool has_parameters = ends_in(scanner->code, ")") || ends_with(scanner->code, "const") ||
                          ends_with(scanner->code, "noexcept") ||
                          ends_with(scanner->code, "override");
    Bracket bracket = {opening, is_block,
                       innermost(scanner)->in_function || (is_block && has_parameters),
                       scanner->start};
    g_array_append_val(scanner->brackets, bracket);
}

/* A brace also closes what a slip, or the two arms of an #if, left open inside it. */
static void close_bracket(Scanner *scanner, char closing) {
    for (bool done = false; !done && scanner->brackets->len;) {
        const Bracket *bracket = innermost(scanner);
        if (closing != '}' && bracket->opening == '{') {
            return;
        }
        done = closing != '}' || bracket->opening == '{';
        scanner->start = bracket->start;
        g_array_set_size(scanner->brackets, scanner->brackets->len - 1);
    }
}

/* The size of the text up to and including `closing`, or 0 when it has none. */
static size_t size_through(Text text, const char *closing, bool escapes) {
    for (size_t i = 0; i < text.size; i += escapes && text.bytes[i] == '\\' ? 2 : 1) {
        if (text_starts_with(text_skip(text, i), closing)) {
            return i + strlen(closing);
        }
    }
    return 0;
}

static size_t word_size(Text text) {
    size_t size = 0;
    while (size < text.size && (g_ascii_isalnum(text.bytes[size]) || text.bytes[size] == '_')) {
        size++;
    }
    return size;
}

/* Returns the size of the token that starts `rest`, or of the quote that opens a long string. */
static size_t take_code(Scanner *scanner, Text rest) {
    const Language *language = scanner->language;
    char first = rest.bytes[0];
    size_t word = word_size(rest);
    if (word) {
        return word;
    }
    bool triple = text_starts_with(rest, "\"\"\"") || text_starts_with(rest, "'''");
    if (triple || is_one_of(first, language->long_quotes)) {
        scanner->closing = scanner->quote;
        g_strlcpy(scanner->quote, (char[]){first, first, first, '\0'}, triple ? 4 : 2);
        return strlen(scanner->quote);
    }
    /* Rust's lifetimes and C++'s digit separators have an apostrophe that nothing closes. */
    bool is_lone = first == '\'' && language->character_literals &&
                   size_through(text_skip(rest, 1), "'", true) > 2 && rest.bytes[1] != '\\';
    if ((is_one_of(first, "\"'") && !is_lone) ||
        (first == '/' && language->regex_literals &&
         (expects_value(scanner) || ends_in(scanner->code, "&|:~")))) {
        return 1 + size_through(text_skip(rest, 1), (char[]){first, '\0'}, true);
    }
    if (is_one_of(first, "([{")) {
        open_bracket(scanner, first);
    } else if (is_one_of(first, ")]}")) {
        close_bracket(scanner, first);
    }
    return first == '\\' ? MIN(2, rest.size) : 1;
}

static CodeLine scan_line(Scanner *scanner, Text text, uint32_t number) {
    const Language *language = scanner->language;
    CodeLine line = {.start = number};
    for (Text rest = text; (rest = text_trim(rest)).size;) {
        bool in_string = scanner->closing == scanner->quote;
        if (!scanner->closing && text_starts_with(rest, language->line_comment)) {
            break;
        }
        if (!scanner->closing && language->block_comments && text_starts_with(rest, "/*")) {
            scanner->closing = "*/";
            rest = text_skip(rest, 2);
            continue;
        }
        bool is_code = in_string || !scanner->closing;
        if (is_code && !line.is_code) {
            scanner->start =
                in_string || continues_statement(scanner, rest) ? scanner->start : number;
            line = (CodeLine){MAX(scanner->start, 1), true, innermost(scanner)->in_function};
        }
        size_t size = scanner->closing ? size_through(rest, scanner->closing, in_string) : 0;
        if (size) {
            scanner->closing = NULL;
        } else {
            size = scanner->closing ? rest.size : take_code(scanner, rest);
        }
        rest = text_skip(rest, size);
        if (is_code) {
            scanner->code = (Text){text.bytes, (size_t)(rest.bytes - text.bytes)};
            line.in_function |= innermost(scanner)->in_function;
        }
    }
    return line;
}

/* False when a comment or string never ends, which shows that the text was misread. */
static bool scan(Statements *statements, const Language *language) {
    g_autoptr(GArray) brackets = g_array_new(false, false, sizeof(Bracket));
    Scanner scanner = {.language = language, .brackets = brackets};
    for (uint32_t number = 1; number <= statements->texts->len; number++) {
        CodeLine line = scan_line(&scanner, statements_text(statements, number), number);
        g_array_append_val(statements->lines, line);
    }
    return !scanner.closing;
}

Statements *statements_of_text(const Language *language, Text text) {
    Statements *statements = g_new(Statements, 1);
    *statements = (Statements){.texts = g_array_new(false, false, sizeof(Text)),
                               .lines = g_array_new(false, false, sizeof(CodeLine))};
    for (Text rest = text_without_bom(text); rest.size;) {
        Text line = text_cut(&rest, '\n');
        line.size -= ends_in(line, "\r");
        g_array_append_val(statements->texts, line);
    }
    if (language && !scan(statements, language)) {
        g_array_set_size(statements->lines, 0);
    }
    return statements;
}

Statements *statements_read(const char *root, const char *path) {
    GBytes *content = checkout_read(root, path, MOST_SOURCE_BYTES);
    Text text = {0};
    text.bytes = content ? g_bytes_get_data(content, &text.size) : NULL;
    Statements *statements = statements_of_text(language_of(path), text);
    statements->content = content;
    return statements;
}

void statements_free(Statements *statements) {
    if (statements) {
        g_clear_pointer(&statements->content, g_bytes_unref);
        g_array_unref(statements->texts);
        g_array_unref(statements->lines);
        g_free(statements);
    }
}

CodeLine statements_line(const Statements *statements, uint32_t number) {
    if (number && number <= statements->lines->len) {
        return g_array_index(statements->lines, CodeLine, number - 1);
    }
    bool is_blank =
        number <= statements->texts->len && !text_trim(statements_text(statements, number)).size;
    return (CodeLine){number, !is_blank, !is_blank};
}

uint32_t statements_line_count(const Statements *statements) {
    return statements->texts->len;
}

Text statements_text(const Statements *statements, uint32_t number) {
    return number && number <= statements->texts->len
               ? g_array_index(statements->texts, Text, number - 1)
               : text_of("");
}
