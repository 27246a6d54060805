/* The page, built into the program. */
#ifndef SERVER_PAGE_H
#define SERVER_PAGE_H

/* A NUL stands at page_end. */
extern const char page_start[], page_end[];

#endif
