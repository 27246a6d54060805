/* The page as the server sends it. */
#ifndef SERVER_HTTP_SERVED_PAGE_H
#define SERVER_HTTP_SERVED_PAGE_H

#include "server/http/reply.h"

typedef struct ServedPage {
    Text policy; /* allows the page's own scripts and styles, by their hashes, and no others */
    Text tag;    /* its ETag */
} ServedPage;

/* False if memory runs out. */
bool served_page_prepare(ServedPage *page);
void served_page_free(ServedPage *page);
void served_page_send(const ServedPage *page, Request *request);

#endif
