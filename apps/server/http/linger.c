/* Closes a socket only after its unread input has been thrown away. */
#include "server/http/linger.h"

#include <errno.h>
#include <unistd.h>

#include "system/clocks.h"

enum { LINGER_SECONDS = 3 };

static void leave(Lingerer *lingerer)
{
    if (!lingerer->event)
        return;
    int socket = event_get_fd(lingerer->event);
    event_free(lingerer->event);
    lingerer->event = NULL;
    close(socket);
}

static void discard(evutil_socket_t socket, short what, void *context)
{
    Lingerer *lingerer = context;
    char waste[65536];
    ssize_t length = what & EV_READ ? read(socket, waste, sizeof waste) : 0;
    if (length == 0 || (length < 0 && errno != EAGAIN) || wall_seconds() > lingerer->until)
        leave(lingerer);
}

void linger(Lingering *lingering, struct event_base *base, int socket)
{
    Lingerer *lingerer = &lingering->places[lingering->next];
    lingering->next = (lingering->next + 1) % MOST_LINGERING;
    leave(lingerer);
    int copy = dup(socket);
    if (copy < 0)
        return;
    *lingerer = (Lingerer){event_new(base, copy, EV_READ | EV_PERSIST, discard, lingerer),
                           wall_seconds() + LINGER_SECONDS};
    if (!lingerer->event)
        close(copy);
    else if (event_add(lingerer->event, &(struct timeval){.tv_sec = LINGER_SECONDS}) != 0)
        leave(lingerer);
}

void lingering_close(Lingering *lingering)
{
    for (int i = 0; i < MOST_LINGERING; i++)
        leave(&lingering->places[i]);
}
