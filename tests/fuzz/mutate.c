/* Changes by words and lines, which get further into a notation than changes by bytes do. */
#include <string.h>

#include "fuzz/target.h"

typedef struct Span {
    size_t start, end;
} Span;

static const char WORD_ENDS[] = " \n\",:/[]{}", LINE_ENDS[] = "\n";

/* The word or line around a random byte. */
static Span any_span(const char *bytes, size_t length, const char *ends, Rng *rng)
{
    size_t at = rng_below(rng, (uint32_t)length + 1);
    Span span = {at, at};
    while (span.start > 0 && !strchr(ends, bytes[span.start - 1]))
        span.start--;
    while (span.end < length && !strchr(ends, bytes[span.end]))
        span.end++;
    span.end += ends == LINE_ENDS && span.end < length;
    return span;
}

static void add_span(const char *bytes, Span span, Text *out)
{
    text_add_bytes(out, bytes + span.start, span.end - span.start);
}

/* Narrows a word to its first digits, or to its end if it has none. */
static Span digits_of(const char *bytes, Span word)
{
    while (word.start < word.end && (bytes[word.start] < '0' || bytes[word.start] > '9'))
        word.start++;
    size_t end = word.start;
    while (end < word.end && bytes[end] >= '0' && bytes[end] <= '9')
        end++;
    return (Span){word.start, end};
}

static void add_number(Rng *rng, Text *out)
{
    static const char *const edges[] = {"26",
                                        "27",
                                        "50",
                                        "64",
                                        "65",
                                        "99",
                                        "100",
                                        "255",
                                        "256",
                                        "999",
                                        "1000",
                                        "99999",
                                        "2147483647",
                                        "4294967296",
                                        "-1",
                                        "007",
                                        "1e99",
                                        "9999",
                                        "9223372036854775807"};
    if (rng_below(rng, 3))
        text_printf(out, "%u", rng_below(rng, 10));
    else
        text_add(out, edges[rng_below(rng, COUNT_OF(edges))]);
}

size_t mutate(char *bytes, size_t length, size_t most, Rng *rng)
{
    enum {
        SWAP_WORD,
        ADD_WORD,
        STRETCH_WORD,
        NUMBER,
        BYTE,
        DROP_WORD,
        COPY_LINE,
        DROP_LINE,
        CUT_SHORT,
        KINDS
    };
    int kind = (int)rng_below(rng, KINDS);
    const char *ends = kind >= COPY_LINE ? LINE_ENDS : WORD_ENDS;
    Span gone = any_span(bytes, length, ends, rng), other = any_span(bytes, length, ends, rng);
    Text put = {0};
    if (kind == SWAP_WORD || kind == ADD_WORD || kind == COPY_LINE)
        add_span(bytes, other, &put);
    if (kind == ADD_WORD)
        text_add_char(&put, ' ');
    if (kind == ADD_WORD || kind == COPY_LINE || kind == BYTE)
        gone.end = gone.start;
    if (kind == STRETCH_WORD)
        for (int copies = 1 << rng_below(rng, 8); copies >= 0; copies--)
            add_span(bytes, gone, &put);
    if (kind == NUMBER) {
        gone = digits_of(bytes, gone);
        add_number(rng, &put);
    }
    if (kind == BYTE)
        text_add_char(&put, (char)rng_below(rng, 256));
    if (kind == CUT_SHORT)
        gone.end = length;

    size_t changed = length - (gone.end - gone.start) + put.length;
    if (changed <= most) {
        memmove(bytes + gone.start + put.length, bytes + gone.end, length - gone.end);
        memcpy(bytes + gone.start, text_string(&put), put.length);
    }
    text_free(&put);
    return changed <= most ? changed : length;
}
