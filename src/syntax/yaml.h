/* One YAML document as a tree of strings with their lines. The only file that knows libyaml. */
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef enum {
    YAML_NOTHING, /* null, or a key with no value */
    YAML_SCALAR,
    YAML_LIST,
    YAML_MAPPING,
} YamlKind;

typedef struct {
    YamlKind kind;
    unsigned line;
    char *text;          /* of a scalar */
    GPtrArray *children; /* YamlNode: a list's items, or a mapping's keys and values in turn */
} YamlNode;

/* `name` is for errors. Aliases and tags are refused: in a config they are unquoted globs. */
YamlNode *yaml_parse(const char *name, Text text, GError **error);
void yaml_node_free(YamlNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YamlNode, yaml_node_free)
