/* Between covleaf's UTF-8 and errno, and Windows's UTF-16 and error codes. */
#pragma once

#include "system/native.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* Absolute, and in the form that has no limit of length; or NULL, with errno set. The caller frees
 * it. */
wchar_t *wide_path(const char *path);
/* Opens a file or directory without keeping others from it. */
HANDLE wide_open(const wchar_t *path, DWORD access, DWORD disposition, bool follows_link);
/* Sets errno from GetLastError unless `succeeded`, and returns that. */
bool wide_check(bool succeeded);
