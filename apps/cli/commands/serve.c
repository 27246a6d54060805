#include <event2/event.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "server/desktop.h"
#include "server/listener.h"
#include "server/page.h"
#include "server/site.h"

static void answer(struct evhttp_request *request, void *site)
{
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    if (path && strcmp(path, "/") == 0)
        site_send(site, request);
    else
        evhttp_send_error(request, HTTP_NOTFOUND, NULL);
}

static int run(const Command *command, int argc, const char **argv)
{
    char *port = NULL;
    int open = 0;
    struct poptOption options[] = {
        {"port", 0, POPT_ARG_STRING, &port, 0, "the port; 0 for any free one (default 1967)", "N"},
        {"open", 0, POPT_ARG_NONE, &open, 0, "open the page in a browser, if there is a desktop", NULL},
        POPT_TABLEEND};
    parse_arguments(command, argc, argv, options, 0, 0);
    Listener listener;
    Error error = {0};
    if (!listener_open(&listener, "127.0.0.1",
                       port ? (int)number_option(command, "--port", port, 0, UINT16_MAX, 0) : USUAL_PORT,
                       &error))
        return complain("%s", error.message);
    Site site;
    struct event_base *base = event_base_new();
    struct evhttp *http = base ? evhttp_new(base) : NULL;
    if (!http || sodium_init() < 0 || !site_prepare(&site, page_start, (size_t)(page_end - page_start)) ||
        evhttp_accept_socket(http, listener.socket) != 0)
        return complain(NO_MEMORY);
    evhttp_set_gencb(http, answer, &site);
    printf("Sandtable is at %s\n", listener.url);
    fflush(stdout);
    if (open)
        desktop_open(listener.url);
    signal(SIGPIPE, SIG_IGN);
    return event_base_dispatch(base) < 0 ? EXIT_BAD_INPUT : EXIT_OK;
}

const Command serve_command = {
    .name = "serve",
    .usage = "[OPTION...]",
    .summary = "serve the page",
    .example = "sandtable serve --open",
    .run = run,
};
