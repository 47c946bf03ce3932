#include "config/config_file.h"

#include "base/path.h"
#include "syntax/source.h"
#include "syntax/yaml.h"

enum {
    MOST_CONFIG_BYTES = 1 << 20
};

#define QUOTE_A_HASH "put a value that starts with # in quotes, or it is a comment"

typedef struct {
    Settings *settings;
    const char *path;
    const char *directory;
    unsigned set_at[OPTION_COUNT]; /* the line, or 0 */
} Config;

static const YamlNode *child(const YamlNode *node, guint index) {
    return node->children->pdata[index];
}

static bool refuse(const Config *config, OptionId id, const YamlNode *node, const char *expected,
                   GError **error) {
    return fail_at(error, config->path, node->line, "%s: expected %s", options[id].key, expected);
}

static bool add_scalar(Config *config, OptionId id, const char *key, const YamlNode *node,
                       GError **error) {
    if (node->kind != YAML_SCALAR) {
        return refuse(config, id, node, "a single value; put it in quotes if it holds : [ or {",
                      error);
    }
    bool is_path = options[id].type == TYPE_PATH && *node->text && strcmp(node->text, "-") != 0;
    g_autofree char *text =
        is_path ? path_join(config->directory, node->text) : g_strdup(node->text);
    Value value = key ? (Value){.key = (char *)key, .text = text} : value_from_text(id, text);
    value.file = config->path;
    value.line = node->line;
    return settings_add(config->settings, id, &value, error);
}

static bool add_pairs(Config *config, OptionId id, const YamlNode *mapping, GError **error) {
    for (guint i = 0; i < mapping->children->len; i += 2) {
        const YamlNode *key = child(mapping, i);
        const YamlNode *value = child(mapping, i + 1);
        if (key->kind != YAML_SCALAR || strlen(key->text) > 4096 || value->kind == YAML_NOTHING) {
            return refuse(config, id, key, "'name: value'; " QUOTE_A_HASH, error);
        }
        bool is_list = value->kind == YAML_LIST;
        for (guint item = 0; item < (is_list ? value->children->len : 1); item++) {
            if (!add_scalar(config, id, key->text, is_list ? child(value, item) : value, error)) {
                return false;
            }
        }
    }
    return true;
}

/* An input with a root of its own: {path: ..., root: ...}. */
static bool add_rooted_input(Config *config, const YamlNode *mapping, GError **error) {
    static const char *const keys[] = {"path", "root", NULL};
    const YamlNode *path = NULL;
    g_autofree char *root = NULL;
    for (guint i = 0; i < mapping->children->len; i += 2) {
        const YamlNode *key = child(mapping, i);
        const YamlNode *value = child(mapping, i + 1);
        if (key->kind != YAML_SCALAR || value->kind != YAML_SCALAR) {
            return refuse(config, OPTION_INPUTS, key, "'path: FILE' or 'root: DIR'", error);
        }
        if (g_ascii_strcasecmp(key->text, "path") == 0 && !path) {
            path = value;
        } else if (g_ascii_strcasecmp(key->text, "root") == 0 && !root) {
            root = path_join(config->directory, value->text);
        } else {
            return fail_at(error, config->path, key->line,
                           "unknown or repeated key '%s' in an input; did you mean '%s'?",
                           key->text, text_nearest(key->text, keys));
        }
    }
    return path ? add_scalar(config, OPTION_INPUTS, root, path, error)
                : refuse(config, OPTION_INPUTS, mapping, "a 'path' in this input", error);
}

static bool add_item(Config *config, OptionId id, const YamlNode *node, GError **error) {
    if (node->kind == YAML_MAPPING && options[id].type == TYPE_PAIR) {
        return add_pairs(config, id, node, error);
    }
    if (node->kind == YAML_MAPPING && id == OPTION_INPUTS) {
        return add_rooted_input(config, node, error);
    }
    if (node->kind == YAML_NOTHING && g_strcmp0(options[id].argument, "COLOR") == 0) {
        return refuse(config, id, node, "a colour; " QUOTE_A_HASH, error);
    }
    return node->kind == YAML_NOTHING || add_scalar(config, id, NULL, node, error);
}

static bool add_option(Config *config, OptionId id, unsigned line, const YamlNode *node,
                       GError **error) {
    if (config->set_at[id]) {
        return fail_at(error, config->path, line, "%s is already set on line %u; keep one of them",
                       options[id].key, config->set_at[id]);
    }
    config->set_at[id] = line;
    if (node->kind != YAML_LIST || !options[id].repeats) {
        return add_item(config, id, node, error);
    }
    for (guint i = 0; i < node->children->len; i++) {
        if (!add_item(config, id, child(node, i), error)) {
            return false;
        }
    }
    return true;
}

static bool is_section(const char *prefix) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (options[id].key && !g_ascii_strncasecmp(options[id].key, prefix, strlen(prefix))) {
            return true;
        }
    }
    return false;
}

static bool add_section(Config *config, const char *prefix, const YamlNode *node, GError **error) {
    if (node->kind == YAML_SCALAR || node->kind == YAML_LIST) {
        return fail_at(error, config->path, node->line,
                       "expected 'key: value' lines, with a space after each colon");
    }
    for (guint i = 0; i < node->children->len; i += 2) {
        const YamlNode *name = child(node, i);
        const YamlNode *value = child(node, i + 1);
        g_autofree char *key = g_strconcat(prefix, name->text ? name->text : "", NULL);
        g_autofree char *inner = g_strconcat(key, ".", NULL);
        OptionId id = option_by_key(key);
        if (id == OPTION_COUNT && !is_section(inner)) {
            return fail_at(error, config->path, name->line, "unknown key '%s'; did you mean '%s'?",
                           key, option_nearest_key(key));
        }
        if (!(id == OPTION_COUNT ? add_section(config, inner, value, error)
                                 : add_option(config, id, name->line, value, error))) {
            return false;
        }
    }
    return true;
}

bool config_parse(Settings *settings, const char *path, Text text, GError **error) {
    g_autoptr(YamlNode) document = yaml_parse(path, text, error);
    g_autofree char *directory = g_path_get_dirname(path);
    return document && add_section(&(Config){settings, path, directory, {0}}, "", document, error);
}

bool config_read(Settings *settings, const char *path, GError **error) {
    g_autoptr(GError) failure = NULL;
    g_autoptr(Source) source = source_open(path, &failure);
    g_autoptr(GString) content = g_string_new("");
    for (Text block; source && source_read(source, &block, &failure) && block.size;) {
        if (g_string_append_len(content, block.bytes, (gssize)block.size)->len >
            MOST_CONFIG_BYTES) {
            return fail_at(error, path, 0, "larger than the limit of 1 MiB; is it a config?");
        }
    }
    /* A missing config is a mistake, not missing coverage data. */
    return failure ? fail(error, "%s", failure->message)
                   : config_parse(settings, path, (Text){content->str, content->len}, error);
}
