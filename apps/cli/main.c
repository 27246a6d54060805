/* Finds the command that was asked for, and lists them all. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "sandtable.h"

/* A command that is not named here is for players. */
static const struct {
    const char *heading, *names[8];
} groups[] = {
    {"For players", {0}},
    {"For scenario makers", {"check", "generate", "lab", "rules", "selfplay"}},
    {"For hosts", {"backup"}},
    {"For developers", {"bench", "engine", "match", "train"}},
};

static int group_of(const Command *command)
{
    for (int group = 0; group < COUNT_OF(groups); group++)
        for (const char *const *name = groups[group].names; *name; name++)
            if (strcmp(*name, command->name) == 0)
                return group;
    return 0;
}

static void print_overview(FILE *out)
{
    fputs("Sandtable plays the wargames Frontier and Marnon, and a campaign that joins them.\n\n"
          "Usage: sandtable COMMAND [ARGUMENT...]\n",
          out);
    for (int group = 0; group < COUNT_OF(groups); group++) {
        fprintf(out, "\n%s:\n", groups[group].heading);
        for (const Command *const *command = all_commands; *command; command++)
            if (group_of(*command) == group)
                fprintf(out, "  %-10s %s\n", (*command)->name, (*command)->summary);
    }
    fputs("\nGAME is a file, - for standard input, or a name from 'sandtable scenarios'.\n"
          "'sandtable COMMAND --help' gives a command's options and an example.\n"
          "To play in a browser: sandtable serve --open\n",
          out);
}

static int run_command(int argc, const char **argv)
{
    Suggestion suggestion = {.word = word_of(argv[0])};
    for (const Command *const *command = all_commands; *command; command++) {
        if (strcmp(argv[0], (*command)->name) == 0)
            return (*command)->run(*command, argc, argv);
        suggestion_offer(&suggestion, (*command)->name);
    }
    Error error;
    error_set(&error, "'%s' is not a command", argv[0]);
    if (!suggestion_append(&suggestion, &error))
        error_append(&error, "; 'sandtable --help' lists them");
    complain("%s", error.message);
    return EXIT_BAD_USAGE;
}

static int run(int argc, const char **argv)
{
    if (argc == 0) {
        print_overview(stderr);
        return EXIT_BAD_USAGE;
    }
    if (strcmp(argv[0], "--version") == 0) {
        printf("sandtable %s\n", sandtable_version());
        return EXIT_OK;
    }
    if (strcmp(argv[0], "help") != 0 && strcmp(argv[0], "--help") != 0 && strcmp(argv[0], "-h") != 0)
        return run_command(argc, argv);
    if (argc > 1)
        return run_command(2, (const char *[]){argv[1], "--help", NULL});
    print_overview(stdout);
    return EXIT_OK;
}

int main(int argc, const char **argv)
{
    /* A file-size limit, or a reader that has gone, should fail a write, and not end the
       program before it has saved its work. */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    int status = run(argc - 1, argv + 1);
    if (status == EXIT_OK && (fflush(stdout) != 0 || ferror(stdout)))
        return complain("%s", output_fault(errno).message);
    return status;
}
