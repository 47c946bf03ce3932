#include "system/libc.h"

void *memrchr(const void *bytes, int wanted, size_t size) {
    for (const char *at = (const char *)bytes + size; at > (const char *)bytes;) {
        if (*--at == (char)wanted) {
            return (void *)at;
        }
    }
    return NULL;
}
