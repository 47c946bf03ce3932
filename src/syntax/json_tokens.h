/* The one place that knows yajl: turns its callbacks into tokens that json.c asks for in turn. */
#pragma once

#include "syntax/json.h"

typedef struct {
    JsonValue value;
    uint32_t end;   /* where it ends in the bytes last given to yajl */
    uint16_t depth; /* how many arrays and objects are around it */
    bool closes;    /* a closing bracket, which counts as inside what it closes */
} JsonToken;

typedef struct JsonTokens {
    /* The tokens that are parsed and not yet taken. */
    const JsonToken *next, *end;
    GError *error;
    struct JsonParser *parser;
} JsonTokens;

JsonTokens *json_tokens_new(Source *source);
void json_tokens_free(JsonTokens *tokens);

/* Parses some more, which ends the life of all earlier tokens. False at the end and on a fault. */
bool json_tokens_refill(JsonTokens *tokens);

static inline const JsonToken *json_tokens_take(JsonTokens *tokens) {
    return G_LIKELY(tokens->next != tokens->end) || json_tokens_refill(tokens) ? tokens->next++
                                                                               : NULL;
}

/* Both are about the token last taken. */
uint64_t json_tokens_line(JsonTokens *tokens);
GError *json_tokens_locate(JsonTokens *tokens, const char *text);
