/* Go names a file by its import path, which starts with the module's path from go.mod. */
#pragma once

#include "system/checkout.h"

/* Module paths to their directories, from the checkout's go.mod files. */
GHashTable *go_modules_find(Checkout *checkout, const char *root);

/* The path from the root, for the caller to free, or NULL when it is in none of the modules. */
char *go_modules_place(GHashTable *modules, const char *import_path);
