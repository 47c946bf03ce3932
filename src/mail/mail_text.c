/* Paragraphs are not wrapped: a mail client does that better, for the width it has. */
#include "mail/mail_text.h"

#include "render/markdown/markdown_tree.h"
#include "render/terminal/terminal.h"

enum {
    DEEPEST_MARGIN = 8 /* below this, quotes and lists are reduced to their words */
};

static void append_blocks(GString *out, cmark_node *parent, int depth);

static void append_inlines(GString *out, cmark_node *parent) {
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        size_t start = out->len;
        if (cmark_node_get_type(node) == CMARK_NODE_LINEBREAK) {
            g_string_append_c(out, '\n');
            continue;
        }
        markdown_append_plain(out, node);
        g_autofree char *words = g_strdup(out->str + start);
        g_autoptr(cmark_iter) walk = cmark_iter_new(node);
        for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
            cmark_node *link = cmark_iter_get_node(walk);
            if (event == CMARK_EVENT_ENTER && cmark_node_get_type(link) == CMARK_NODE_LINK &&
                strcmp(cmark_node_get_url(link), words) != 0) {
                g_string_append_printf(out, " <%s>", cmark_node_get_url(link));
            }
        }
    }
}

static void append_heading(GString *out, cmark_node *heading) {
    size_t start = out->len;
    append_inlines(out, heading);
    g_autofree char *rule = g_strnfill(g_utf8_strlen(out->str + start, -1),
                                       cmark_node_get_heading_level(heading) == 1 ? '=' : '-');
    g_string_append_printf(out, "\n%s\n", rule);
}

static void append_table(GString *out, cmark_node *node) {
    g_autoptr(GString) columns = g_string_new(NULL);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(cmark_iter) walk = cmark_iter_new(node);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        const TablePart *part = markdown_table_part(cmark_iter_get_node(walk));
        if (event == CMARK_EVENT_ENTER && part && part->kind == PART_CELL) {
            if (part->column == columns->len || !columns->len) {
                g_string_append_c(columns, part->align == ALIGN_RIGHT ? 'R' : 'L');
            }
            GString *cell = g_string_new(NULL);
            append_inlines(cell, cmark_iter_get_node(walk));
            g_ptr_array_add(cells, g_string_free(cell, false));
        }
    }
    columns->str[0] = g_ascii_tolower(columns->str[0]);
    g_autoptr(TerminalTable) table = terminal_table_new(columns->str);
    for (size_t i = 0; i < cells->len; i++) {
        terminal_table_add(table, TINT_PLAIN, "%s", (const char *)cells->pdata[i]);
    }
    terminal_table_append(table, false, out);
}

static void append_with_margin(GString *out, const char *text, const char *first,
                               const char *later) {
    const char *margin = first;
    for (Text rest = text_of(text); rest.size; margin = later) {
        Text line = text_cut(&rest, '\n');
        Text mark = line.size ? text_of(margin) : text_trim(text_of(margin));
        g_string_append_len(out, mark.bytes, (gssize)mark.size);
        g_string_append_len(out, line.bytes, (gssize)line.size);
        g_string_append_c(out, '\n');
    }
}

static void append_nested(GString *out, cmark_node *node, const char *first, const char *later,
                          int depth) {
    g_autoptr(GString) content = g_string_new(NULL);
    if (depth < DEEPEST_MARGIN) {
        append_blocks(content, node, depth + 1);
    } else {
        markdown_append_plain(content, node);
    }
    append_with_margin(out, content->str, first, later);
}

static void append_list(GString *out, cmark_node *list, int depth) {
    long number = cmark_node_get_list_start(list);
    for (cmark_node *item = cmark_node_first_child(list); item; item = cmark_node_next(item)) {
        g_autofree char *mark = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST
                                    ? g_strdup_printf("%ld. ", number++)
                                    : g_strdup("- ");
        g_autofree char *indent = g_strnfill(strlen(mark), ' ');
        append_nested(out, item, mark, indent, depth);
    }
}

static void append_block(GString *out, cmark_node *node, int depth) {
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HEADING:
        append_heading(out, node);
        break;
    case CMARK_NODE_PARAGRAPH:
        append_inlines(out, node);
        g_string_append_c(out, '\n');
        break;
    case CMARK_NODE_CUSTOM_BLOCK:
        append_table(out, node);
        break;
    case CMARK_NODE_LIST:
        append_list(out, node, depth);
        break;
    case CMARK_NODE_BLOCK_QUOTE:
        /* Not "> ", which clients take for an earlier message and fold away. */
        append_nested(out, node, "| ", "| ", depth);
        break;
    case CMARK_NODE_CODE_BLOCK:
        append_with_margin(out, cmark_node_get_literal(node), "    ", "    ");
        break;
    default:
        g_string_append(out, "----\n");
    }
}

static void append_blocks(GString *out, cmark_node *parent, int depth) {
    size_t start = out->len;
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        if (cmark_node_get_type(node) != CMARK_NODE_HTML_BLOCK) {
            g_string_append(out, out->len > start ? "\n" : "");
            append_block(out, node, depth);
        }
    }
}

void mail_text_append(GString *out, Text markdown) {
    g_auto(MarkdownTree) tree = markdown_tree_parse(markdown);
    append_blocks(out, tree.root, 0);
}
