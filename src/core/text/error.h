/* Why input was refused or is doubted, and where. */
#ifndef CORE_TEXT_ERROR_H
#define CORE_TEXT_ERROR_H

#include "core/text/text.h"

enum { MESSAGE_SIZE = 400, MOST_PROBLEMS = 20 };

typedef struct Error {
    int line; /* from 1; 0 when the input was no file */
    char message[MESSAGE_SIZE];
} Error;

/* Messages start in lower case and have no full stop: "cavalry cannot climb two levels".
   `error` may be NULL, and then nothing is formatted. */
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_append(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* `return refuse(error, ...)`. A macro, so that the compiler and the analyser can see the `false`. */
#define refuse(...) (error_set(__VA_ARGS__), false)
#define NO_MEMORY "there is not enough memory"

/* What was read, but perhaps not as its writer meant. Line 0 stands for the whole file. */
typedef struct WarningList {
    int count; /* the first MOST_PROBLEMS, in order of line */
    Error kept[MOST_PROBLEMS];
} WarningList;

/* All that is wrong with a header. Start from {0}. */
typedef struct Problems {
    int count; /* those kept, in order of line */
    int more;  /* those beyond MOST_PROBLEMS */
    Error kept[MOST_PROBLEMS];
    WarningList warnings;
} Problems;

/* A problem refuses the file. A warning changes nothing in how it is read. */
void problem(Problems *problems, int line, const char *format, ...) PRINTF_LIKE(3, 4);
void warning(Problems *problems, int line, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
