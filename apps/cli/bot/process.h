/* Another program, spoken to in lines through its standard input and output. Nothing here waits for ever. */
#ifndef CLI_BOT_PROCESS_H
#define CLI_BOT_PROCESS_H

#include <sys/types.h>

#include "core/notation/lines.h"

/* Start from {0}. */
typedef struct Process {
    pid_t id; /* 0 unless it has been started */
    int input, output;
    char heard[MOST_LINE_BYTES + 1];
    size_t heard_length, line_length;
} Process;

typedef enum Transfer {
    TRANSFER_DONE,
    TRANSFER_LATE,
    TRANSFER_CLOSED,
    TRANSFER_TOO_LONG,
    TRANSFER_NOT_TEXT
} Transfer;

/* Runs the command with /bin/sh. */
bool process_start(Process *process, const char *command, Error *error);
/* A deadline is a time by wall_seconds. */
Transfer process_write(Process *process, const char *bytes, size_t length, double deadline);
/* The line lasts until the next is read. */
Transfer process_read(Process *process, const char **line, double deadline);
/* Gives it a moment to finish, then ends it with all that it started. Gives its exit status, or -1 if it did
   not exit by itself. */
int process_stop(Process *process);

#endif
