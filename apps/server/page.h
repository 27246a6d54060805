/* The page, built into the program. */
#ifndef SERVER_PAGE_H
#define SERVER_PAGE_H

/* A NUL stands at page_end. */
extern const char page_start[], page_end[];
/* The same, as the build compressed it. */
extern const char page_gzip_start[], page_gzip_end[];

#endif
