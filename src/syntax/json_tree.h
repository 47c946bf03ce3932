/* A whole JSON document in memory, to look into, edit and write back. Members keep their order and
 * numbers their spelling. Large inputs are for json.h. */
#pragma once

#include "syntax/json.h"

typedef struct JsonNode {
    JsonType type;
    char *key;           /* NULL unless it is an object's member */
    char *text;          /* a string decoded; a number, "true" or "false" as written; else NULL */
    GPtrArray *children; /* JsonNode; NULL unless it is an array or an object */
} JsonNode;

/* The source's one document, or NULL with `error` set. */
JsonNode *json_tree_read(Source *source, GError **error);
/* The same for a string; `name` is for messages. */
JsonNode *json_tree_parse(const char *name, const char *text, GError **error);
/* The current value of a stream, with all that is in it. */
JsonNode *json_tree_take(Json *json);
void json_tree_free(JsonNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JsonNode, json_tree_free)

/* These take NULL or a node of any type, and give NULL or 0 for what is not there. */
size_t json_tree_size(const JsonNode *node);
JsonNode *json_tree_item(const JsonNode *node, size_t index);
JsonNode *json_tree_member(const JsonNode *node, const char *key);
/* Follows keys and array indexes joined by "/", as in "files/0/path". */
JsonNode *json_tree_find(const JsonNode *node, const char *path);
/* The `text` of what json_tree_find gives. */
const char *json_tree_text(const JsonNode *node, const char *path);

/* Makes the node a string, whatever it was. */
void json_tree_set_string(JsonNode *node, const char *text);
/* Takes the child. In an object it replaces the member `key`; an array's `key` is NULL. */
void json_tree_add(JsonNode *parent, const char *key, JsonNode *child);

/* Writes it on one line. */
void json_tree_append(GString *out, const JsonNode *node);
