/* Results, complaints and colour. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/command.h"

int complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("sandtable: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return EXIT_BAD_INPUT;
}

int print_text(Text *text)
{
    int status = EXIT_OK;
    if (text->failed)
        status = complain(NO_MEMORY);
    else if (fwrite(text_string(text), 1, text->length, stdout) != text->length || fflush(stdout) != 0)
        status = complain("cannot write the output: %s", strerror(errno));
    text_free(text);
    return status;
}

bool colour_wanted(void)
{
    const char *refused = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(refused && *refused) && !(terminal && strcmp(terminal, "dumb") == 0);
}
