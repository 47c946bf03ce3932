/* The digest of one or more histories, in each form that it can take. */
#pragma once

#include "mail/pictures.h"

typedef struct {
    GString *subject;  /* one line */
    GString *markdown; /* without pictures */
    GString *text;
    GString *html;    /* refers to the pictures by Content-ID */
    GString *preview; /* the same, with the pictures inside */
    Pictures *pictures;
    Moment until;
} Digest;

/* Borrows the project. */
Digest *digest_new(Project *project, GError **error);
void digest_free(Digest *digest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Digest, digest_free)
