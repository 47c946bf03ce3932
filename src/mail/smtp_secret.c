#include "mail/smtp_secret.h"

#include "syntax/source.h"

/* A secret that was pasted into CI's settings often ends in a line break. */
static char *read_variable(const char *name) {
    const char *value = g_getenv(name);
    size_t size = value ? strcspn(value, "\r\n") : 0;
    return size ? g_strndup(value, size) : NULL;
}

static bool read_environment(SmtpSecret *secret, GError **error) {
    g_autofree char *password = read_variable(PASSWORD_VARIABLE);
    g_autofree char *token = read_variable(TOKEN_VARIABLE);
    if (password && token) {
        return fail(error, "both $" PASSWORD_VARIABLE " and $" TOKEN_VARIABLE
                           " are set; keep the one that the server takes");
    }
    secret->is_token = token;
    secret->text = token ? g_steal_pointer(&token) : g_steal_pointer(&password);
    return true;
}

static bool read_file(SmtpSecret *secret, const Settings *settings, OptionId id, GError **error) {
    secret->is_token = id == OPTION_SMTP_TOKEN_FILE;
    g_autoptr(GError) failure = NULL;
    g_autoptr(Source) source = source_open(settings_text(settings, id), &failure);
    Text line = {0};
    if (source && source_next_line(source, &line, &failure) && line.size) {
        secret->text = g_strndup(line.bytes, line.size);
        return true;
    }
    /* Someone may have given the secret itself, so the path is not quoted either. */
    return settings_fail(settings, id, NULL, error,
                         "the file %s; it must have the %s on its first line",
                         failure ? "cannot be read" : "starts with nothing",
                         secret->is_token ? "token" : "password");
}

bool smtp_secret_read(SmtpSecret *secret, const Settings *settings, GError **error) {
    *secret = (SmtpSecret){0};
    if (!settings_has(settings, OPTION_SMTP_TOKEN_FILE)) {
        return settings_has(settings, OPTION_SMTP_PASSWORD_FILE)
                   ? read_file(secret, settings, OPTION_SMTP_PASSWORD_FILE, error)
                   : read_environment(secret, error);
    }
    if (settings_has(settings, OPTION_SMTP_PASSWORD_FILE)) {
        return settings_fail(settings, OPTION_SMTP_TOKEN_FILE, NULL, error,
                             "a password file is named too; keep the one that the server takes");
    }
    return read_file(secret, settings, OPTION_SMTP_TOKEN_FILE, error);
}
