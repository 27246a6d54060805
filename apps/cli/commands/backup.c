/* sandtable backup: copy a server's games, also while it runs. */
#include <signal.h>

#include "cli/command.h"
#include "server/store/database.h"

static int run(const Command *command, int argc, const char **argv)
{
    char *folder = NULL;
    struct poptOption options[] = {{"data", 0, POPT_ARG_STRING, &folder, 0, "the server's folder", "DIR"},
                                   POPT_TABLEEND};
    const char *copy = parse_arguments(command, argc, argv, options, 1, 1).words[0];
    if (!folder)
        usage_error(command, "give the server's folder with --data");
    /* A limit on file size should be an error to report, not the end of the process. */
    signal(SIGXFSZ, SIG_IGN);
    sqlite3_int64 games;
    Error error = {0};
    if (!database_back_up(folder, copy, &games, &error))
        return complain("%s", error.message);
    Text report = {0};
    text_printf(&report, "Copied %lld game%s to %s\n", games, games == 1 ? "" : "s", copy);
    return print_text(&report);
}

const Command backup_command = {
    .name = "backup",
    .usage = "--data DIR COPY",
    .summary = "copy a server's games, also while it runs",
    .details = "COPY is a new folder. It holds the games as they stood at one moment, and `sandtable serve "
               "--data COPY` "
               "serves them. Keep it private: it holds the secrets of the dice.",
    .example = "sandtable backup --data games games-monday",
    .run = run,
};
