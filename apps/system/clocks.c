/* The clocks, from POSIX. */
#include "system/clocks.h"

#include <time.h>

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double wall_seconds(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

double thread_seconds(void)
{
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}
