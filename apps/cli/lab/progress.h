/* A progress bar on standard error, when that is a terminal. */
#ifndef CLI_LAB_PROGRESS_H
#define CLI_LAB_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Progress {
    const char *caption; /* may be NULL */
    const char *red;     /* what that side is called, for a bar with no caption */
    int64_t expected;    /* games in all, as far as is known */
    int64_t results[3];  /* of those done */
    double start;
    bool wanted, drawn;
} Progress;

Progress progress_start(const char *caption, int64_t expected);
void progress_draw(Progress *progress);
void progress_clear(Progress *progress);

#endif
