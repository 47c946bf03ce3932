/* Shorter forms of demangled names. Each takes linear time on any text, and the caller frees the
 * result. What is left out shows as "…". */
#pragma once

/* Each level also leaves out what the levels before it do. */
typedef enum {
    ABRIDGE_DEFAULTS,   /* ABI tags and default arguments: "std::vector<std::string>" */
    ABRIDGE_NESTED,     /* the return type, and long parameter lists within template arguments */
    ABRIDGE_PARAMETERS, /* every long parameter list */
    ABRIDGE_ARGUMENTS,  /* template arguments */
} Abridgement;

char *signature_abridge(const char *signature, Abridgement level);

/* The name without types, parameters or qualifiers; NULL when it has no template arguments. */
char *signature_template_name(const char *signature);
