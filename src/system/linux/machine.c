#include "system/native.h"

#include <sched.h>
#include <sys/auxv.h>

unsigned process_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores) : 1;
}

/* A bare container or chroot has no /proc, but the kernel still tells what it was asked to run. */
char *process_program(void) {
    char *path = file_real_path("/proc/self/exe");
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return path ? path : file_real_path((const char *)getauxval(AT_EXECFN));
}
