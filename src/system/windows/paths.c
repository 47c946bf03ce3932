#include "system/windows/wide.h"

#include "base/path.h"

#include <errno.h>

#define LONG_FORM "\\\\?\\"
#define LONG_SHARE_FORM LONG_FORM "UNC\\"
#define DEVICE_FORM "\\\\.\\"

/* Normalized paths start with one "/", so \\server\share\a is /server/share/a to the rest of the
 * program. These are the shares that it has been told of in that way. */
static GSList *shares;
G_LOCK_DEFINE_STATIC(shares);

static bool is_on_known_share(const char *path) {
    bool found = false;
    G_LOCK(shares);
    for (const GSList *share = shares; share && !found; share = share->next) {
        found = path_below(path, share->data);
    }
    G_UNLOCK(shares);
    return found;
}

static void remember_share(const char *path) {
    const char *share = strchr(path + 1, '/');
    if (share && !is_on_known_share(path)) {
        G_LOCK(shares);
        shares =
            g_slist_prepend(shares, g_strndup(path, share + 1 + strcspn(share + 1, "/") - path));
        G_UNLOCK(shares);
    }
}

static bool is_share(const char *full) {
    return g_str_has_prefix(full, LONG_SHARE_FORM);
}

static char *long_form(const char *path) {
    bool is_bare_drive = g_ascii_isalpha(path[0]) && path[1] == ':' && !path[2];
    g_autofree char *whole =
        g_strconcat(is_on_known_share(path) ? "/" : "", path, is_bare_drive ? "/" : "", NULL);
    g_autofree wchar_t *typed = g_utf8_to_utf16(whole, -1, NULL, NULL, NULL);
    DWORD room = typed ? GetFullPathNameW(typed, 0, NULL, NULL) : 0;
    g_autofree wchar_t *wide = g_new0(wchar_t, room + 1);
    g_autofree char *full = room && GetFullPathNameW(typed, room, wide, NULL)
                                ? g_utf16_to_utf8(wide, -1, NULL, NULL, NULL)
                                : NULL;
    if (!full || g_str_has_prefix(full, LONG_FORM) || g_str_has_prefix(full, DEVICE_FORM)) {
        errno = ENOENT;
        return g_steal_pointer(&full);
    }
    return full[0] == '\\' ? g_strconcat(LONG_SHARE_FORM, full + 2, NULL)
                           : g_strconcat(LONG_FORM, full, NULL);
}

wchar_t *wide_path(const char *path) {
    g_autofree char *full = long_form(path);
    return full ? g_utf8_to_utf16(full, -1, NULL, NULL, NULL) : NULL;
}

static char *plain_form(const char *full) {
    char *path =
        path_normalize(full + (is_share(full) ? strlen(LONG_SHARE_FORM) - 1 : strlen(LONG_FORM)));
    if (is_share(full)) {
        remember_share(path);
    }
    return path;
}

char *file_absolute_path(const char *path, const char *directory) {
    bool is_rooted = G_IS_DIR_SEPARATOR(path[0]) || (path[0] && path[1] == ':');
    g_autofree char *joined =
        is_rooted ? g_strdup(path) : g_strconcat(directory ? directory : ".", "/", path, NULL);
    g_autofree char *full = long_form(joined);
    return full ? plain_form(full) : path_normalize(joined);
}

char *file_real_path(const char *path) {
    g_autofree wchar_t *wide = wide_path(path);
    HANDLE handle = wide_open(wide, 0, OPEN_EXISTING, true);
    if (handle == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    DWORD room = GetFinalPathNameByHandleW(handle, NULL, 0, 0) + 1;
    g_autofree wchar_t *final = g_new0(wchar_t, room);
    g_autofree char *real = GetFinalPathNameByHandleW(handle, final, room, 0)
                                ? g_utf16_to_utf8(final, -1, NULL, NULL, NULL)
                                : NULL;
    CloseHandle(handle);
    /* A mapped drive keeps its letter, as it does in the reports made on it. */
    return real && !is_share(real) ? plain_form(real) : file_absolute_path(path, NULL);
}

char *native_pattern(const char *pattern) {
    return g_strdelimit(g_strdup(pattern), "\\", '/');
}
