/* Checks each request, and passes it to the handler of its route. */
#include "server/routes.h"

#include <event2/buffer.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/games/tokens.h"
#include "system/clocks.h"

#define GAMES_PATH "/api/games"
#define BEARER "Bearer "

enum { HOUR = 3600 };

typedef struct ApiRoute {
    const char *path; /* what follows the game's id */
    CallHandler *run;
    enum evhttp_cmd_type method;
    ReplyKind reply_kind;
} ApiRoute;

static const ApiRoute create_route = {"", call_create, EVHTTP_REQ_POST, REPLY_CREATED};

static const ApiRoute game_routes[] = {
    {"", call_file, EVHTTP_REQ_GET, REPLY_FILE},
    {"/status", call_status, EVHTTP_REQ_GET, REPLY_JSON},
    {"/events", call_watch, EVHTTP_REQ_GET, REPLY_STREAM},
    {"/actions", call_act, EVHTTP_REQ_POST, REPLY_JSON},
    {"/undo", call_undo, EVHTTP_REQ_POST, REPLY_JSON},
    {"/seat", call_seat, EVHTTP_REQ_POST, REPLY_JSON},
    {"/rematch", call_rematch, EVHTTP_REQ_POST, REPLY_JSON},
};

static bool check_method(Request *request, enum evhttp_cmd_type method, bool endless, Refusal *refusal)
{
    enum evhttp_cmd_type used = evhttp_request_get_command(request);
    if (used == method || (used == EVHTTP_REQ_HEAD && method == EVHTTP_REQ_GET && !endless))
        return true;
    const char *name = method == EVHTTP_REQ_GET ? "GET" : "POST";
    reply_header(request, "Allow", name);
    return deny(refusal, STATUS_WRONG_METHOD, "this address takes only %s", name);
}

static const ApiRoute *find_route(const char *path, GameId *id)
{
    if (strcmp(path, GAMES_PATH) == 0) {
        *id = id_new();
        return &create_route;
    }
    size_t prefix = strlen(GAMES_PATH "/");
    if (strncmp(path, GAMES_PATH "/", prefix) != 0 || !id_read(path + prefix, id))
        return NULL;
    for (int i = 0; i < COUNT_OF(game_routes); i++)
        if (strcmp(path + prefix + ID_LENGTH, game_routes[i].path) == 0)
            return &game_routes[i];
    return NULL;
}

/* Browsers send Sec-Fetch-Site only to HTTPS and to loopback. Elsewhere the page's origin must be this host,
   unless a proxy stands between, which may have changed the Host header. */
static bool from_another_site(Request *request)
{
    const char *relation = request_header(request, "Sec-Fetch-Site"),
               *origin = request_header(request, "Origin");
    if (relation)
        return strcmp(relation, "same-origin") != 0;
    if (!origin || request_header(request, "X-Forwarded-For"))
        return false;
    const char *host = request_header(request, "Host"), *scheme_end = strstr(origin, "://");
    return !host || !scheme_end || strcasecmp(scheme_end + strlen("://"), host) != 0;
}

static bool check_sender(const Router *router, const ApiRoute *route, PendingCall *pending, Client *client,
                         Refusal *refusal)
{
    /* Otherwise any site could have its visitors' browsers fill a server on their own network. */
    if (route->method == EVHTTP_REQ_POST && from_another_site(pending->request))
        return deny(refusal, STATUS_FORBIDDEN, "another site's page may not post here");
    int most = router->limits->of[LIMIT_ADDRESS_GAMES];
    bool makes_game = route->run == call_create || route->run == call_rematch;
    pending->call.maker = client->local ? MADE_LOCALLY : MADE_AFAR + client->mark;
    if (!makes_game || client->local)
        return true;
    refusal->retry_seconds = allowance_take(&client->games, (double)most / HOUR, most, wall_seconds());
    if (refusal->retry_seconds) {
        limits_log(router->limits, LIMIT_ADDRESS_GAMES);
        return deny(refusal, STATUS_TOO_MANY, "one address may start %d games an hour at most", most);
    }
    pending->charged = &client->games;
    return true;
}

static bool read_call(const ApiRoute *route, Request *request, ApiCall *call, Refusal *refusal)
{
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    call->body_length = evbuffer_get_length(body);
    if (route != &create_route && call->body_length > SMALL_MESSAGE)
        return deny(refusal, STATUS_TOO_LARGE, "this request's body may have %d KiB at most",
                    SMALL_MESSAGE / KIB);
    call->body = call->body_length ? (const char *)evbuffer_pullup(body, -1) : "";

    const char *credentials = request_header(request, "Authorization");
    bool bearer = credentials && strncasecmp(credentials, BEARER, strlen(BEARER)) == 0;
    call->token = token_hash(bearer ? credentials + strlen(BEARER) : "");
    const char *last_event = request_header(request, "Last-Event-ID");
    call->since = last_event ? strtoll(last_event, NULL, 10) : 0;
    return call->body || deny(refusal, STATUS_FAULT, NO_MEMORY);
}

static bool serve_game(Router *router, const char *path, Request *request, Client *client, Refusal *refusal)
{
    GameId id;
    const ApiRoute *route = find_route(path, &id);
    if (!route)
        return deny(refusal, STATUS_NOT_FOUND, "there is no such game or address on this server");
    if (!check_method(request, route->method, route->reply_kind == REPLY_STREAM, refusal))
        return false;
    if (!router->store)
        return deny(refusal, STATUS_UNAVAILABLE, "this server keeps no games: start it with --data DIR");
    PendingCall pending = {
        .request = request, .run = route->run, .reply_kind = route->reply_kind, .call.store = router->store};
    if (check_sender(router, route, &pending, client, refusal) &&
        read_call(route, request, &pending.call, refusal) &&
        (queues_serve(router->queues, &id, &pending) || deny(refusal, STATUS_FAULT, NO_MEMORY)))
        return true;
    if (pending.charged)
        allowance_refund(pending.charged);
    return false;
}

static void describe_server(const Router *router, Request *request)
{
    Text body = {0};
    text_printf(&body, "{\"games\":%s,\"fileLimit\":%d}", router->store ? "true" : "false",
                router->limits->of[LIMIT_FILE] * KIB);
    reply_text(request, STATUS_OK, JSON_TYPE, &body);
    text_free(&body);
}

static bool serve(Router *router, Request *request, Client *client, Refusal *refusal)
{
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    if (!path)
        return deny(refusal, STATUS_MALFORMED, "the request has no path");
    bool page = strcmp(path, "/") == 0;
    if (!page && strcmp(path, "/api/server") != 0)
        return serve_game(router, path, request, client, refusal);
    if (!check_method(request, EVHTTP_REQ_GET, false, refusal))
        return false;
    if (page)
        served_page_send(&router->page, request);
    else
        describe_server(router, request);
    return true;
}

void router_answer(Request *request, void *context)
{
    Router *router = context;
    Refusal refusal = {0};
    Client *client = limiter_admit(router->limiter, request, &refusal);
    if (!client || !serve(router, request, client, &refusal))
        reply_refusal(request, &refusal);
}
