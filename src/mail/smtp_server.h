/* Where and how to send: the settings, checked before anything is sent. */
#pragma once

#include "config/settings.h"

#include <curl/curl.h>

#define PASSWORD_VARIABLE "COVLEAF_SMTP_PASSWORD"

typedef struct {
    char *url;             /* without a login, so it may be shown */
    char *user, *password; /* both or neither */
    const char *ca_file;   /* may be NULL */
    curl_usessl tls;       /* always CURLUSESSL_ALL with a password */
    long timeout, retries, retry_delay;
} SmtpServer;

/* `sender` is the login where there is only a password. Borrows the settings. */
SmtpServer *smtp_server_new(const Settings *settings, const char *sender, GError **error);
void smtp_server_free(SmtpServer *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SmtpServer, smtp_server_free)
