/* A list of functions for programs to read. What is not known is null in JSON, and empty in CSV. */
#pragma once

#include "model/function_list.h"
#include "syntax/json_write.h"

/* An array of objects. */
void json_put_functions(JsonWriter *json, const char *key, const FunctionList *list);

void functions_append_json(GString *out, const FunctionList *list);
void functions_append_csv(GString *out, const FunctionList *list);
