/* A string that grows. Start from {0}. A failed allocation is remembered, so writers check once, at the end.
 */
#ifndef CORE_TEXT_TEXT_H
#define CORE_TEXT_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(form, first) __attribute__((format(printf, form, first)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

typedef struct Text {
    char *data; /* ends in NUL; NULL until something is added */
    size_t length, capacity;
    bool failed;
} Text;

/* Each of these takes a NULL text and does nothing, so optional output needs no guard. */
void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add_char(Text *text, char c);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Never NULL. Valid until the text next changes. */
const char *text_string(const Text *text);
/* Keeps the first `length` bytes, and the memory. */
void text_cut(Text *text, size_t length);
/* Hands the string to the caller, who frees it, and empties the text. NULL if memory ran out. */
char *text_take(Text *text);
void text_free(Text *text);

/* The columns that a UTF-8 string takes, counting one for each character. */
size_t text_width(const char *string);
/* The largest length up to `most` that does not cut a UTF-8 character of `string` in two. */
size_t text_fit(const char *string, size_t length, size_t most);

#endif
