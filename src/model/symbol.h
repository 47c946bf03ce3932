/* Function names as people read them. Safe on any thread; the caller frees each result. */
#pragma once

#include <stdbool.h>

/* The readable name that all instantiations of one template share, such as "ns::Box<…>::get", or
 * NULL when `name` is no instantiation. It may be mangled or not. Overloads share a name, so tell
 * them apart by line. A mangled Rust name always has one, since its hash may hide type arguments.
 */
char *symbol_template_name(const char *name);

/* Demangles C++ and Rust, without the "file.cpp:" that LLVM puts before a static function, and
 * without hashes. Any other name comes back unchanged, as does one that would grow unreasonably.
 * It also gives the template's name, for the same work. */
char *symbol_demangle_instance(const char *name, char **template_name);

/* The destructor that `delete` calls, which demangles to the same name as the ordinary one. */
bool symbol_is_deleting_destructor(const char *name);
