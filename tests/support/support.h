/* Shared by the unit tests, which run from the top of the checkout. */
#pragma once

#include "config/project.h"
#include "model/report.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

/* cmocka has a fail() of its own. */
#undef fail
#include <cmocka.h>

/* A failed assertion does not return, which static analysis cannot tell from cmocka's header. */
#ifdef __clang_analyzer__
#undef assert_non_null
#undef assert_true
#undef fail_msg
#define assert_non_null(pointer) ((pointer) ? (void)0 : abort())
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define fail_msg(...) (print_error(__VA_ARGS__), abort())
#endif

/* A temporary directory that is removed, with all that it holds, when freed. */
typedef struct {
    char *path;
    GStringChunk *paths;
} Scratch;

Scratch *scratch_new(void);
void scratch_free(Scratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)
/* Both return the full path, which lasts as long as the scratch directory. */
const char *scratch_path(Scratch *scratch, const char *name);
const char *scratch_write(Scratch *scratch, const char *name, const char *content);

/* An open project in a scratch root that keeps its messages. */
typedef struct {
    Scratch *scratch;
    Project *project;
    GString *messages;
} Sandbox;

Sandbox *sandbox_new(void);
void sandbox_free(Sandbox *sandbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sandbox, sandbox_free)
void sandbox_set(Sandbox *sandbox, OptionId id, const char *value);
/* Adds an input with this content, named "input1", "input2" and so on. */
void sandbox_add_input(Sandbox *sandbox, const char *content);
/* Loads the inputs; the test fails if that does. */
Report *sandbox_load(Sandbox *sandbox);

/* The report of one input, given by its content or by its path. */
Report *report_of(const char *content);
Report *report_of_file(const char *path);

/* Asserts that reading this content fails with a message that holds `expected`. */
void assert_refused(const char *content, const char *expected);
void assert_contains(const char *text, const char *expected);

#define assert_count(count, expected_hit, expected_total)                                          \
    do {                                                                                           \
        assert_int_equal((count).hit, expected_hit);                                               \
        assert_int_equal((count).total, expected_total);                                           \
    } while (0)
