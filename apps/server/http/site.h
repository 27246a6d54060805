/* The page as the server sends it. */
#ifndef SERVER_HTTP_SITE_H
#define SERVER_HTTP_SITE_H

#include "server/http/reply.h"

typedef struct Site {
    Text policy; /* allows the page's own scripts and styles, by their hashes, and no others */
    Text tag;    /* its ETag */
} Site;

/* False if memory runs out. */
bool site_prepare(Site *site);
void site_free(Site *site);
void site_send(const Site *site, Request *request);

#endif
