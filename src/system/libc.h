/* All code may call these few functions beyond C11, and POSIX threads. The build includes this
 * header everywhere on a system that lacks some of them, and that system's folder defines those. */
#pragma once

#include <stddef.h>
#include <time.h>

void *memmem(const void *haystack, size_t size, const void *needle, size_t needle_size);
void *memrchr(const void *bytes, int wanted, size_t size);
void *mempcpy(void *to, const void *from, size_t size);
char *stpcpy(char *to, const char *from);
struct tm *gmtime_r(const time_t *time, struct tm *parts);
time_t timegm(struct tm *parts);
