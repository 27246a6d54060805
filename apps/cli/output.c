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
    Text message = {0};
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    if (message.length || message.failed)
        fprintf(stderr, "sandtable: %s\n", message.failed ? NO_MEMORY : message.data);
    text_free(&message);
    return EXIT_BAD_INPUT;
}

Error output_fault(int fault)
{
    Error error = {0};
    if (fault != EPIPE)
        error_set(&error, "cannot write the output: %s", strerror(fault));
    return error;
}

int print_text(Text *text)
{
    int status = EXIT_OK;
    if (text->failed)
        status = complain(NO_MEMORY);
    else if (fwrite(text_string(text), 1, text->length, stdout) != text->length || fflush(stdout) != 0)
        status = complain("%s", output_fault(errno).message);
    text_free(text);
    return status;
}

bool colour_wanted(void)
{
    const char *refused = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(refused && *refused) && !(terminal && strcmp(terminal, "dumb") == 0);
}
