#include "system/native.h"

#include <limits.h>
#include <mach-o/dyld.h>

unsigned process_cores(void) {
    return g_get_num_processors();
}

char *process_program(void) {
    char path[PATH_MAX];
    return _NSGetExecutablePath(path, &(uint32_t){sizeof path}) == 0 ? file_real_path(path) : NULL;
}
