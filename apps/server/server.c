/* Starts the server, runs its event loop, and shuts it down. */
#include "server/server.h"

#include <jansson.h>
#include <malloc.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <unistd.h>

#include "server/http/listener.h"
#include "server/routes.h"

static const int stop_signals[] = {SIGINT, SIGTERM};

typedef struct Server {
    struct event_base *base;
    struct evhttp *http;
    struct event *stops[COUNT_OF(stop_signals)];
    Router router;
    Listener listener;
} Server;

static void stop(evutil_socket_t signal_number, short what, void *base)
{
    (void)signal_number, (void)what;
    event_base_loopexit(base, NULL);
}

static bool start_loop(Server *server, const ServerOptions *options)
{
    Router *router = &server->router;
    server->base = event_base_new();
    server->http = server->base ? evhttp_new(server->base) : NULL;
    if (!server->http || !served_page_prepare(&router->page))
        return false;
    for (int i = 0; i < COUNT_OF(stop_signals); i++) {
        server->stops[i] = evsignal_new(server->base, stop_signals[i], stop, server->base);
        if (!server->stops[i] || event_add(server->stops[i], NULL) != 0)
            return false;
    }
    evhttp_set_allowed_methods(server->http, UINT16_MAX);
    evhttp_set_gencb(server->http, router_answer, router);
    router->limiter = limiter_new(server->base, server->http, router->limits, options->behind_proxy);
    if (router->limiter && router->store)
        router->queues = queues_new(server->base, router->limiter, router->limits);
    return router->limiter && (!router->store || router->queues);
}

static bool start(Server *server, const ServerOptions *options, Error *error)
{
#ifdef M_MMAP_THRESHOLD
    /* Left to itself, glibc lets each thread keep the memory of the largest game that it has handled. */
    mallopt(M_MMAP_THRESHOLD, MIB);
#endif
    if (sodium_init() < 0)
        return refuse(error, "the system gives no random numbers");
    json_object_seed(0);
    if (options->data) {
        server->router.store = store_open(options->data, &options->limits, error);
        if (!server->router.store)
            return false;
    }
    if (!start_loop(server, options))
        return refuse(error, "the system has not enough memory, threads or files for a server");
    if (!listener_open(&server->listener, options->address, options->port, error))
        return false;
    if (evhttp_accept_socket(server->http, server->listener.socket) == 0)
        return true;
    close(server->listener.socket);
    return refuse(error, NO_MEMORY);
}

static void shut_down(Server *server)
{
    Router *router = &server->router;
    queues_stop(router->queues);
    if (server->http)
        evhttp_free(server->http);
    queues_free(router->queues);
    limiter_free(router->limiter);
    served_page_free(&router->page);
    store_close(router->store);
    for (int i = 0; i < COUNT_OF(stop_signals); i++)
        if (server->stops[i])
            event_free(server->stops[i]);
    if (server->base)
        event_base_free(server->base);
}

bool server_run(const ServerOptions *options, Error *error)
{
    Server server = {.router.limits = &options->limits};
    bool running = start(&server, options, error);
    if (running) {
        printf("Sandtable is at %s\n", server.listener.url);
        fflush(stdout);
        if (isatty(STDERR_FILENO))
            fprintf(stderr, "%sCtrl-C stops it.\n",
                    options->data ? "" : "To host games between friends, add --data DIR. ");
        if (options->open_browser)
            desktop_open(server.listener.url);
        running = event_base_dispatch(server.base) >= 0 || refuse(error, "the event loop failed");
    }
    shut_down(&server);
    return running;
}
