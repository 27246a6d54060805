/* Opens the listening socket, and works out the address to print. */
#include "server/http/listener.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* A browser keeps its saved games by port, so a port that comes out the same next time is worth a few tries.
 */
enum { PORTS_TRIED = 10 };

/* Gives the socket, or -1 with errno set. */
static int listen_at(const struct addrinfo *place, int port)
{
    if (place->ai_family == AF_INET6)
        ((struct sockaddr_in6 *)place->ai_addr)->sin6_port = htons((uint16_t)port);
    else
        ((struct sockaddr_in *)place->ai_addr)->sin_port = htons((uint16_t)port);
    int fd = socket(place->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return -1;
    /* Accepted sockets inherit TCP_NODELAY. Without it a move could wait 40 ms for an acknowledgement. */
    int on = 1;
    if (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
        setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0 &&
        bind(fd, place->ai_addr, place->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0)
        return fd;
    int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

static int listen_at_usual_port(const struct addrinfo *place)
{
    for (int port = DEFAULT_PORT; port < DEFAULT_PORT + PORTS_TRIED; port++) {
        int fd = listen_at(place, port);
        if (fd >= 0 || errno != EADDRINUSE)
            return fd;
    }
    return listen_at(place, 0);
}

static bool find_url(Listener *listener)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char host[64], port[8];
    if (getsockname(listener->socket, (struct sockaddr *)&bound, &size) != 0 ||
        getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0)
        return false;
    if (bound.ss_family == AF_INET6)
        snprintf(listener->url, sizeof listener->url, "http://[%s]:%s/", strcmp(host, "::") ? host : "::1",
                 port);
    else
        snprintf(listener->url, sizeof listener->url, "http://%s:%s/",
                 strcmp(host, "0.0.0.0") ? host : "127.0.0.1", port);
    return true;
}

bool listener_open(Listener *listener, const char *address, int port, Error *error)
{
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICHOST}, *place;
    if (getaddrinfo(strcmp(address, "localhost") ? address : "127.0.0.1", NULL, &wanted, &place) != 0)
        return refuse(error,
                      "'%s' is no address to listen on; give one such as 127.0.0.1, 0.0.0.0 or ::", address);
    listener->socket = port == USUAL_PORT ? listen_at_usual_port(place) : listen_at(place, port);
    int cause = errno;
    freeaddrinfo(place);
    if (listener->socket < 0)
        return refuse(error, "cannot listen on %s, port %d: %s", address,
                      port == USUAL_PORT ? DEFAULT_PORT : port, strerror(cause));
    if (find_url(listener))
        return true;
    close(listener->socket);
    return refuse(error, "cannot learn which port is being listened on");
}
