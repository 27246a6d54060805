/* Turns a file's bytes, in any encoding that is read, into UTF-8. */
#include "core/notation/decode.h"

#include <string.h>

size_t utf8_length(int32_t character)
{
    return 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

void utf8_write(int32_t character, char *bytes)
{
    static const unsigned char lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = utf8_length(character);
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(lead[length] | character);
}

void text_add_utf8(Text *text, int32_t character)
{
    char bytes[4];
    utf8_write(character, bytes);
    text_add_bytes(text, bytes, utf8_length(character));
}

static bool is_surrogate(int32_t unit)
{
    return unit >= 0xd800 && unit <= 0xdfff;
}

static int32_t next_utf8(Decoder *decoder)
{
    int32_t character = *decoder->at++;
    if (character < 0x80)
        return character;
    if (character < 0xc0 || character > 0xf4)
        return DECODE_DAMAGED;
    size_t length = 2U + (character >= 0xe0) + (character >= 0xf0);
    character &= 0x7f >> length;
    for (size_t i = 1; i < length; i++) {
        if (decoder->at == decoder->end || (*decoder->at & 0xc0) != 0x80)
            return DECODE_DAMAGED;
        character = character << 6 | (*decoder->at++ & 0x3f);
    }
    bool valid = utf8_length(character) == length && character <= 0x10ffff && !is_surrogate(character);
    return valid ? character : DECODE_DAMAGED;
}

static int32_t next_unit(Decoder *decoder)
{
    if (decoder->end - decoder->at < 2)
        return DECODE_DAMAGED;
    const unsigned char *pair = decoder->at;
    decoder->at += 2;
    return decoder->encoding == UTF_16_BIG ? pair[0] << 8 | pair[1] : pair[1] << 8 | pair[0];
}

static int32_t next_utf16(Decoder *decoder)
{
    int32_t high = next_unit(decoder);
    if (!is_surrogate(high))
        return high;
    int32_t low = next_unit(decoder);
    if (high >= 0xdc00 || low < 0xdc00 || low > 0xdfff)
        return DECODE_DAMAGED;
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

static int32_t next_windows(Decoder *decoder)
{
    /* Where Windows-1252 differs from Unicode's first 256 characters: bytes 0x80 to 0x9f. */
    static const uint16_t differing[] = {0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
                                         0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd,
                                         0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                         0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    int32_t byte = *decoder->at++;
    return byte >= 0x80 && byte < 0xa0 ? differing[byte - 0x80] : byte;
}

int32_t decoder_next(Decoder *decoder)
{
    if (decoder->at == decoder->end)
        return DECODE_END;
    if (decoder->encoding == UTF_8)
        return next_utf8(decoder);
    return decoder->encoding == WINDOWS_1252 ? next_windows(decoder) : next_utf16(decoder);
}

static bool take_mark(Decoder *decoder, const char *mark, Encoding encoding)
{
    size_t length = strlen(mark);
    if ((size_t)(decoder->end - decoder->at) < length || memcmp(decoder->at, mark, length) != 0)
        return false;
    decoder->at += length;
    decoder->encoding = encoding;
    return true;
}

Decoder decoder_open(const char *bytes, size_t length)
{
    const unsigned char *start = (const unsigned char *)(length ? bytes : "");
    Decoder decoder = {start, start + length, UTF_8};
    if (take_mark(&decoder, "\xef\xbb\xbf", UTF_8) || take_mark(&decoder, "\xff\xfe", UTF_16_LITTLE) ||
        take_mark(&decoder, "\xfe\xff", UTF_16_BIG))
        return decoder;

    Decoder trial = decoder;
    int32_t character = 0;
    while (character >= 0)
        character = decoder_next(&trial);
    if (character == DECODE_DAMAGED)
        decoder.encoding = WINDOWS_1252;
    return decoder;
}

void text_add_printable(Text *text, const char *bytes, size_t length)
{
    Decoder decoder = {(const unsigned char *)bytes, (const unsigned char *)bytes + length, UTF_8};
    for (int32_t c; (c = decoder_next(&decoder)) != DECODE_END;)
        text_add_utf8(text, c == '\t' ? ' ' : printable(c));
}
