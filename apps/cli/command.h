/* What the commands share. The build lists the files in commands/: NAME.c defines `const Command
 * NAME_command`. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <popt.h>
#include <stdint.h>

#include "play/session.h"
#include "system/clocks.h"

enum { EXIT_OK = 0, EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

typedef struct Command {
    const char *name;
    const char *usage;   /* what follows the name: "GAME [OPTION...]" */
    const char *summary; /* one line, in lower case, for the list of commands */
    const char *details; /* a paragraph for --help, or NULL */
    const char *example; /* whole command lines, one a line */
    /* argv[0] is the command's name. Gives the exit status. */
    int (*run)(const struct Command *command, int argc, const char **argv);
} Command;

/* Ends in NULL. */
extern const Command *const all_commands[];

/* The words that are not options. They last, with the strings that popt stores, until the program ends. */
typedef struct Arguments {
    const char **words;
    int count;
} Arguments;

/* Reads the options, whose `val` must be 0, and from `least` to `most` other words. Prints --help and ends
   the program with status 0, or a usage error and ends it with status 2. */
Arguments parse_arguments(const Command *command, int argc, const char **argv, struct poptOption *options,
                          int least, int most);
/* The words from number `first` on, as one line. */
Text join_arguments(Arguments arguments, int first);
/* Prints "sandtable NAME: ..." with a pointer to --help, and ends the program with status 2. */
_Noreturn void usage_error(const Command *command, const char *format, ...) PRINTF_LIKE(2, 3);
/* An option's whole number, or `fallback` if `text` is NULL. Anything else is a usage error. */
uint64_t number_option(const Command *command, const char *option, const char *text, uint64_t least,
                       uint64_t most, uint64_t fallback);
/* --seed, or a fresh seed from the operating system. */
uint64_t seed_option(const Command *command, const char *text);

/* Prints "sandtable: ..." on standard error, unless the message is empty. Gives EXIT_BAD_INPUT. */
int complain(const char *format, ...) PRINTF_LIKE(1, 2);
/* Why standard output could not be written, from an errno. A reader that has had enough, such as `head`, is
   no news, and gives an empty message. */
Error output_fault(int fault);
/* Prints the text on standard output and frees it. Gives the exit status. */
int print_text(Text *text);
/* Whether standard output is a terminal that wants colour. */
bool colour_wanted(void);

/* GAME is a path, `-` or a shipped scenario's name. These print what is wrong, as FILE:LINE: message. */
bool read_game_file(const char *game, Text *bytes);
/* A path or `-` alone. */
bool read_plain_file(const char *path, Text *bytes);
void print_problems(const char *game, const Problems *problems);
Session *open_game(const char *game);

/* --rules, for a command's table. */
#define RULES_OPTION(rules)                                                                                  \
    {                                                                                                        \
        "rules", 0, POPT_ARG_STRING, rules, 0, "play under this rule set; see 'sandtable rules'",            \
            "NAME|FILE"                                                                                      \
    }
/* `rules` is a path, `-` or a shipped rule set's name. These print what is wrong too. */
bool read_rules_file(const char *rules, Text *bytes);
/* Puts a rule set into the bytes of a game. `game` and `rules` are their names. */
bool apply_rules(const char *game, Text *bytes, const char *rules, const Text *set);
/* The same, reading the set first. With NULL `rules` it does nothing. */
bool put_under_rules(const char *game, Text *bytes, const char *rules);
Session *open_game_under(const char *game, const char *rules);

/* Replaces the file whole or not at all. `-` is standard output. */
bool replace_file(const char *path, const char *bytes, size_t length, Error *error);
/* The same, but a game that was in the file is kept as FILE~, and standard error says so. */
bool write_file(const char *path, const char *bytes, size_t length, Error *error);
/* Adds ".sand" to a path, and before it a number if that name is taken. */
void end_unused_name(Text *path);

#endif
