/* Reads characters from bytes in the encodings that people's editors use. */
#ifndef CORE_NOTATION_DECODE_H
#define CORE_NOTATION_DECODE_H

#include <stdint.h>

#include "core/text/text.h"

typedef enum Encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG, WINDOWS_1252 } Encoding;

typedef struct Decoder {
    const unsigned char *at, *end;
    Encoding encoding;
} Decoder;

enum { DECODE_END = -1, DECODE_DAMAGED = -2, REPLACEMENT_CHARACTER = 0xfffd };

/* A byte-order mark gives the encoding. Without one it is UTF-8 if that fits, else Windows-1252. */
Decoder decoder_open(const char *bytes, size_t length);
/* The next character, DECODE_END or DECODE_DAMAGED. */
int32_t decoder_next(Decoder *decoder);

/* A control character becomes its picture, so that no text from outside can steer a terminal. */
static inline int32_t printable(int32_t c)
{
    enum { CONTROL_PICTURES = 0x2400 };
    if (c == DECODE_DAMAGED || (c >= 0x7f && c < 0xa0))
        return REPLACEMENT_CHARACTER;
    return c < ' ' ? CONTROL_PICTURES + c : c;
}

/* For one line that was no part of a file. A tab becomes a space. */
void text_add_printable(Text *text, const char *bytes, size_t length);

size_t utf8_length(int32_t character);
/* Writes that many bytes. */
void utf8_write(int32_t character, char *bytes);
void text_add_utf8(Text *text, int32_t character);

#endif
