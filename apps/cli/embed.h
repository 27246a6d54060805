/* The built-in page as a file of its own, opening on one screen with its data inside it. */
#ifndef CLI_EMBED_H
#define CLI_EMBED_H

#include "core/text/error.h"

/* `route` is the screen's address, such as "lab/report", and `data` is from the JSON writer. */
bool write_page(const char *path, const char *route, const Text *data, Error *error);

#endif
