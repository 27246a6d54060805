/* Options, --help and usage errors. */
#include <errno.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"

/* What popt allocated stays reachable from here, since it is wanted until the program ends. */
static poptContext context;
static void *volatile option_values[64];

void usage_error(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "sandtable %s: ", command->name);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "\nUsage: sandtable %s %s\n'sandtable %s --help' tells more.\n", command->name,
            command->usage, command->name);
    va_end(arguments);
    exit(EXIT_BAD_USAGE);
}

static void print_help(const Command *command, const struct poptOption *options)
{
    printf("sandtable %s: %s\n\n", command->name, command->summary);
    /* A context of its own, so that popt's usage line begins with the program's name. */
    Text usage = {0};
    text_printf(&usage, "%s %s\n", command->name, command->usage);
    poptContext named = poptGetContext(NULL, 1, (const char *[]){"sandtable", NULL}, options, 0);
    poptSetOtherOptionHelp(named, text_string(&usage));
    poptPrintHelp(named, stdout, 0);
    poptFreeContext(named);
    text_free(&usage);
    if (command->details)
        printf("\n%s\n", command->details);
    printf("\nExample:\n");
    for (const char *line = command->example; *line;) {
        int length = (int)strcspn(line, "\n");
        printf("  %.*s\n", length, line);
        line += length + (line[length] == '\n');
    }
}

static _Noreturn void refuse_option(const Command *command, const struct poptOption *options, int code)
{
    const char *given = poptBadOption(context, 0);
    Error error;
    error_set(&error, "%s: %s", given, poptStrerror(code));
    Suggestion suggestion = {.word = {given, (int)strcspn(given, "=")}};
    for (; code == POPT_ERROR_BADOPT && options && options->longName; options++) {
        char name[40];
        snprintf(name, sizeof name, "--%s", options->longName);
        suggestion_offer(&suggestion, name);
    }
    suggestion_append(&suggestion, &error);
    usage_error(command, "%s", error.message);
}

static void keep_values(const struct poptOption *options)
{
    for (int i = 0; options && i < COUNT_OF(option_values) && options[i].longName; i++) {
        unsigned type = options[i].argInfo & POPT_ARG_MASK;
        if (type == POPT_ARG_STRING || type == POPT_ARG_ARGV)
            option_values[i] = *(void **)options[i].arg;
    }
}

Arguments parse_arguments(const Command *command, int argc, const char **argv, struct poptOption *options,
                          int least, int most)
{
    static struct poptOption none[] = {POPT_TABLEEND};
    static int help;
    static struct poptOption all[] = {
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, NULL, 0, NULL, NULL},
        {"help", 'h', POPT_ARG_NONE, &help, 0, "show this help", NULL},
        POPT_TABLEEND,
    };
    all[0].arg = options ? options : none;
    context = poptGetContext(NULL, argc, argv, all, POPT_CONTEXT_NO_EXEC);
    int code = poptGetNextOpt(context);
    keep_values(options);
    if (help) {
        print_help(command, all);
        exit(EXIT_OK);
    }
    if (code != -1)
        refuse_option(command, options, code);

    Arguments arguments = {poptGetArgs(context), 0};
    while (arguments.words && arguments.words[arguments.count])
        arguments.count++;
    if (arguments.count < least)
        usage_error(command, "an argument is missing");
    if (arguments.words && arguments.count > most)
        usage_error(command, "'%s' is one argument too many", arguments.words[most]);
    return arguments;
}

Text join_arguments(Arguments arguments, int first)
{
    Text line = {0};
    for (int i = first; i < arguments.count; i++)
        text_printf(&line, i > first ? " %s" : "%s", arguments.words[i]);
    return line;
}

uint64_t number_option(const Command *command, const char *option, const char *text, uint64_t least,
                       uint64_t most, uint64_t fallback)
{
    if (!text)
        return fallback;
    errno = 0;
    uint64_t value = strtoull(text, NULL, 10);
    if (!*text || text[strspn(text, "0123456789")] || errno || value < least || value > most)
        usage_error(command, "%s%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    *option == '-' ? "" : "--", option, least, most, text);
    return value;
}

uint64_t seed_option(const Command *command, const char *text)
{
    /* A fresh seed is short enough to read off the screen and type again. */
    uint64_t fresh = text || sodium_init() < 0 ? 0 : randombytes_uniform(1000000000);
    return number_option(command, "--seed", text, 0, UINT64_MAX, fresh);
}
