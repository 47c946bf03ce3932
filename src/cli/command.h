/* A command is one file in commands/ and one row in the table. */
#pragma once

#include "config/project.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_UNMET = 1, /* a gate failed, or --check found stale output */
    STATUS_ERROR = 2,
} Status;

typedef struct {
    Project *project;      /* open */
    char *const *operands; /* NULL-terminated; empty where they are inputs */
    char *const *argv;     /* from the command's name on */
    GString *out;          /* printed to stdout when the command returns without an error */
    bool color;            /* stdout is a terminal that wants colour */
} Invocation;

typedef struct {
    const char *name;
    CommandSet id;
    const char *operands; /* for the usage line; NULL when it takes none */
    bool takes_inputs;    /* its operands become OPTION_INPUTS */
    const char *summary;  /* a short phrase with no full stop */
    const char *example;  /* one or more command lines */
    /* Sets the error only with STATUS_ERROR. To print its result too, it calls console_error
     * instead. */
    Status (*run)(Invocation *call, GError **error);
} Command;

/* Ends with NULL. */
extern const Command *const commands[];

/* Parses the arguments, which start with the command's name, runs it, and reports how it went. */
Status command_main(const Command *command, char *const *argv);

/* Writes to stdout. Returns `status`, or STATUS_ERROR if that fails. */
Status command_print(const GString *out, Status status);
