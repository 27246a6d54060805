#include "cli/embed.h"

#include <string.h>

#include "cli/command.h"
#include "core/text/json.h"
#include "server/page.h"

/* The last one, since the page's script may hold the same words. */
static const char *end_of_body(void)
{
    const char *last = NULL;
    for (const char *at = page_start; (at = strstr(at, "</body>")); at++)
        last = at;
    return last;
}

bool write_page(const char *path, const char *route, const Text *data, Error *error)
{
    const char *end = end_of_body();
    if (!end)
        return refuse(error, "this program was built without its page; run 'make'");
    Text page = {0};
    text_add_bytes(&page, page_start, (size_t)(end - page_start));
    text_add(&page, "<script type=\"application/json\" id=\"sandtable-data\">");
    Json json = {.out = &page};
    put_object(&json, NULL);
    put_string(&json, "route", route);
    put_raw(&json, "data", text_string(data));
    put_close(&json);
    text_printf(&page, "</script>\n%s", end);
    bool ok = page.failed || data->failed ? refuse(error, NO_MEMORY)
                                          : write_file(path, page.data, page.length, error);
    text_free(&page);
    return ok;
}
