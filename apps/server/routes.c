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

typedef struct Route {
    const char *path; /* what follows the game's id */
    ErrandRunner *run;
    enum evhttp_cmd_type method;
    Answer answer;
} Route;

static const Route create_route = {"", errand_create, EVHTTP_REQ_POST, ANSWER_CREATED};

static const Route game_routes[] = {
    {"", errand_file, EVHTTP_REQ_GET, ANSWER_FILE},
    {"/status", errand_status, EVHTTP_REQ_GET, ANSWER_JSON},
    {"/events", errand_watch, EVHTTP_REQ_GET, ANSWER_STREAM},
    {"/actions", errand_act, EVHTTP_REQ_POST, ANSWER_JSON},
    {"/undo", errand_undo, EVHTTP_REQ_POST, ANSWER_JSON},
    {"/seat", errand_seat, EVHTTP_REQ_POST, ANSWER_JSON},
    {"/rematch", errand_rematch, EVHTTP_REQ_POST, ANSWER_JSON},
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

static const Route *find_route(const char *path, GameId *id)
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
    const char *site = request_header(request, "Sec-Fetch-Site"), *origin = request_header(request, "Origin");
    if (site)
        return strcmp(site, "same-origin") != 0;
    if (!origin || request_header(request, "X-Forwarded-For"))
        return false;
    const char *host = request_header(request, "Host"), *scheme_end = strstr(origin, "://");
    return !host || !scheme_end || strcasecmp(scheme_end + strlen("://"), host) != 0;
}

static bool check_sender(const Routes *routes, const Route *route, Call *call, Visitor *visitor,
                         Refusal *refusal)
{
    /* Otherwise any site could have its visitors' browsers fill a server on their own network. */
    if (route->method == EVHTTP_REQ_POST && from_another_site(call->request))
        return deny(refusal, STATUS_FORBIDDEN, "another site's page may not post here");
    int most = routes->limits->of[LIMIT_ADDRESS_GAMES];
    bool makes_game = route->run == errand_create || route->run == errand_rematch;
    call->errand.maker = visitor->local ? MADE_LOCALLY : MADE_AFAR + visitor->mark;
    if (!makes_game || visitor->local)
        return true;
    refusal->retry_seconds = allowance_take(&visitor->games, (double)most / HOUR, most, wall_seconds());
    if (refusal->retry_seconds) {
        limits_log(routes->limits, LIMIT_ADDRESS_GAMES);
        return deny(refusal, STATUS_TOO_MANY, "one address may start %d games an hour at most", most);
    }
    call->charged = &visitor->games;
    return true;
}

static bool read_errand(const Route *route, Request *request, Errand *errand, Refusal *refusal)
{
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    errand->body_length = evbuffer_get_length(body);
    if (route != &create_route && errand->body_length > SMALL_MESSAGE)
        return deny(refusal, STATUS_TOO_LARGE, "this request's body may have %d KiB at most",
                    SMALL_MESSAGE / KIB);
    errand->body = errand->body_length ? (const char *)evbuffer_pullup(body, -1) : "";

    const char *credentials = request_header(request, "Authorization");
    bool bearer = credentials && strncasecmp(credentials, BEARER, strlen(BEARER)) == 0;
    errand->token = token_hash(bearer ? credentials + strlen(BEARER) : "");
    const char *last_event = request_header(request, "Last-Event-ID");
    errand->since = last_event ? strtoll(last_event, NULL, 10) : 0;
    return errand->body || deny(refusal, STATUS_FAULT, NO_MEMORY);
}

static bool serve_game(Routes *routes, const char *path, Request *request, Visitor *visitor, Refusal *refusal)
{
    GameId id;
    const Route *route = find_route(path, &id);
    if (!route)
        return deny(refusal, STATUS_NOT_FOUND, "there is no such game or address on this server");
    if (!check_method(request, route->method, route->answer == ANSWER_STREAM, refusal))
        return false;
    if (!routes->store)
        return deny(refusal, STATUS_UNAVAILABLE, "this server keeps no games: start it with --data DIR");
    Call call = {
        .request = request, .run = route->run, .answer = route->answer, .errand.store = routes->store};
    if (check_sender(routes, route, &call, visitor, refusal) &&
        read_errand(route, request, &call.errand, refusal) &&
        (rooms_serve(routes->rooms, &id, &call) || deny(refusal, STATUS_FAULT, NO_MEMORY)))
        return true;
    if (call.charged)
        allowance_refund(call.charged);
    return false;
}

static void describe_server(const Routes *routes, Request *request)
{
    Text body = {0};
    text_printf(&body, "{\"games\":%s,\"fileLimit\":%d}", routes->store ? "true" : "false",
                routes->limits->of[LIMIT_FILE] * KIB);
    reply_text(request, STATUS_OK, JSON_TYPE, &body);
    text_free(&body);
}

static bool serve(Routes *routes, Request *request, Visitor *visitor, Refusal *refusal)
{
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    if (!path)
        return deny(refusal, STATUS_MALFORMED, "the request has no path");
    bool page = strcmp(path, "/") == 0;
    if (!page && strcmp(path, "/api/server") != 0)
        return serve_game(routes, path, request, visitor, refusal);
    if (!check_method(request, EVHTTP_REQ_GET, false, refusal))
        return false;
    if (page)
        site_send(&routes->site, request);
    else
        describe_server(routes, request);
    return true;
}

void routes_answer(Request *request, void *context)
{
    Routes *routes = context;
    Refusal refusal = {0};
    Visitor *visitor = gate_admit(routes->gate, request, &refusal);
    if (!visitor || !serve(routes, request, visitor, &refusal))
        reply_refusal(request, &refusal);
}
