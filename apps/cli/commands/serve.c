/* sandtable serve: serve the page, and host games between friends. */
#include "cli/command.h"
#include "server/http/listener.h"
#include "server/server.h"

static Limits read_limits(const Command *command, const char **settings)
{
    Limits limits = limits_default();
    Error error = {0};
    for (; settings && *settings; settings++)
        if (!limits_set(&limits, *settings, &error))
            usage_error(command, "--limit: %s", error.message);
    return limits;
}

static int run(const Command *command, int argc, const char **argv)
{
    char *port = NULL, *address = NULL, *data = NULL;
    const char **limits = NULL;
    int open = 0, behind_proxy = 0;
    struct poptOption options[] = {
        {"port", 0, POPT_ARG_STRING, &port, 0,
         "the port, or 0 for any (default: 1967, or without --data another if that is busy)", "N"},
        {"data", 0, POPT_ARG_STRING, &data, 0, "host remote games, and keep them in this folder", "DIR"},
        {"listen", 0, POPT_ARG_STRING, &address, 0,
         "the address; 0.0.0.0 lets other machines in (default: 127.0.0.1)", "ADDRESS"},
        {"behind-proxy", 0, POPT_ARG_NONE, &behind_proxy, 0,
         "take each client's address from X-Forwarded-For", NULL},
        {"limit", 0, POPT_ARG_ARGV, &limits, 0, "change a limit, such as games=500; may be repeated",
         "NAME=N"},
        {"open", 0, POPT_ARG_NONE, &open, 0, "open the page in a browser, if there is a desktop", NULL},
        POPT_TABLEEND};
    parse_arguments(command, argc, argv, options, 0, 0);
    ServerOptions server = {
        .address = address ? address : "127.0.0.1",
        /* Seats and friends' links belong to one address, so a host of games must not wander. */
        .port = port   ? (int)number_option(command, "--port", port, 0, UINT16_MAX, 0)
                : data ? DEFAULT_PORT
                       : USUAL_PORT,
        .data = data,
        .behind_proxy = behind_proxy,
        .open_browser = open,
        .limits = read_limits(command, limits),
    };
    if (!limits_fit_system(&server.limits) && data)
        complain("the system's limit on open files allows only %d connections; `ulimit -Hn` shows it",
                 server.limits.of[LIMIT_CONNECTIONS]);
    Error error = {0};
    return server_run(&server, &error) ? EXIT_OK : complain("%s", error.message);
}

const Command serve_command = {
    .name = "serve",
    .usage = "[OPTION...]",
    .summary = "serve the page, and host games between friends",
    .details = "Prints the page's address, and serves until it is stopped. With --data it also referees "
               "remote games, "
               "rolls their dice and stores them. docs/hosting.md tells how to run it for a club.",
    .example = "sandtable serve --open\n"
               "sandtable serve --port 8080 --data games --listen 0.0.0.0",
    .run = run,
};
