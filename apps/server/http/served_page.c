/* Sends the page, with its security policy, its ETag and compression. */
#include "server/http/served_page.h"

#include <event2/buffer.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "core/notation/words.h"
#include "server/page.h"

static void add_hash(Text *out, const char *bytes, size_t length)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    char base64[sodium_base64_ENCODED_LEN(sizeof hash, sodium_base64_VARIANT_ORIGINAL)];
    crypto_hash_sha256(hash, (const unsigned char *)bytes, length);
    text_add(out,
             sodium_bin2base64(base64, sizeof base64, hash, sizeof hash, sodium_base64_VARIANT_ORIGINAL));
}

/* Allows the content of the element that opens at `tag`, and gives the place where that content ends. */
static const char *allow_element(Text *sources, const char *tag, const char *closing)
{
    const char *start = strchr(tag, '>');
    const char *end = start ? strstr(start, closing) : NULL;
    if (!end)
        return tag;
    text_add(sources, " 'sha256-");
    add_hash(sources, start + 1, (size_t)(end - start - 1));
    text_add_char(sources, '\'');
    return end;
}

static void write_policy(Text *policy, const char *html)
{
    Text scripts = {0}, styles = {0};
    for (const char *at = strchr(html, '<'); at; at = strchr(at + 1, '<')) {
        if (strncmp(at, "<script", strlen("<script")) == 0)
            at = allow_element(&scripts, at, "</script");
        else if (strncmp(at, "<style", strlen("<style")) == 0)
            at = allow_element(&styles, at, "</style");
    }
    text_printf(policy,
                "default-src 'none'; script-src 'wasm-unsafe-eval'%s; style-src%s; worker-src blob:; "
                "img-src data: blob:; font-src data:; connect-src 'self'; base-uri 'none'; "
                "form-action 'none'; frame-ancestors 'none'",
                text_string(&scripts), styles.length ? text_string(&styles) : " 'none'");
    policy->failed |= scripts.failed || styles.failed;
    text_free(&scripts);
    text_free(&styles);
}

bool served_page_prepare(ServedPage *page)
{
    *page = (ServedPage){0};
    write_policy(&page->policy, page_start);
    /* The tag is weak, as it stands for the page whether it is compressed or not. */
    text_add(&page->tag, "W/\"");
    add_hash(&page->tag, page_start, (size_t)(page_end - page_start));
    text_add_char(&page->tag, '"');
    return !page->policy.failed && !page->tag.failed;
}

void served_page_free(ServedPage *page)
{
    text_free(&page->policy);
    text_free(&page->tag);
}

static bool accepts_gzip(Request *request)
{
    const char *at = request_header(request, "Accept-Encoding");
    while (at && *(at += strspn(at, ", \t"))) {
        size_t length = strcspn(at, ",");
        const char *weight = memchr(at, '=', length);
        if (word_is((Word){at, (int)strcspn(at, ",; \t")}, "gzip"))
            return !weight || strtod(weight + 1, NULL) > 0;
        at += length;
    }
    return false;
}

void served_page_send(const ServedPage *page, Request *request)
{
    static const char type[] = "text/html; charset=utf-8";
    reply_header(request, "Content-Security-Policy", page->policy.data);
    reply_header(request, "Cache-Control", "no-cache");
    reply_header(request, "ETag", page->tag.data);
    reply_header(request, "Vary", "Accept-Encoding");
    const char *cached = request_header(request, "If-None-Match");
    if (cached && strstr(cached, page->tag.data + strlen("W/"))) {
        reply_send(request, STATUS_UNCHANGED, type);
        return;
    }
    bool gzip = accepts_gzip(request);
    const char *start = gzip ? page_gzip_start : page_start, *end = gzip ? page_gzip_end : page_end;
    int failed = evbuffer_add_reference(evhttp_request_get_output_buffer(request), start,
                                        (size_t)(end - start), NULL, NULL);
    if (gzip && !failed)
        reply_header(request, "Content-Encoding", "gzip");
    reply_send(request, failed ? STATUS_FAULT : STATUS_OK, type);
}
