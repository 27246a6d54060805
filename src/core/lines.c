#include "core/lines.h"

#include <string.h>

#include "core/decode.h"

enum { BYTE_ORDER_MARK = 0xfeff };

static bool is_space(int32_t c)
{
    return c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == 0xa0 || (c >= 0x2000 && c <= 0x200a) ||
           c == 0x202f || c == 0x3000;
}

static void finish_line_end(Decoder *decoder, int32_t end)
{
    Decoder ahead = *decoder;
    if (end == '\r' && decoder_next(&ahead) == '\n')
        *decoder = ahead;
}

static bool clean_line(Decoder *decoder, Text *out, Error *error)
{
    size_t bytes = 0;
    bool space_due = false;
    int32_t c = decoder_next(decoder);
    while (is_space(c) || c == '>' || c == BYTE_ORDER_MARK)
        c = decoder_next(decoder);
    for (; c != DECODE_END && c != '\n' && c != '\r'; c = decoder_next(decoder)) {
        if (c == DECODE_DAMAGED)
            return refuse(error,
                          "the text is damaged here: it is not the %s that the file's first bytes promise",
                          decoder->encoding == UTF_8 ? "UTF-8" : "UTF-16");
        if (c == '\0')
            return refuse(error,
                          "this is not plain text, as it holds a zero byte; save the file as UTF-8 text");
        bytes += utf8_length(is_space(c) ? c : printable(c));
        if (bytes > MOST_LINE_BYTES)
            return refuse(error, "the line is longer than the limit of 4,096 bytes");
        if (!is_space(c) && space_due)
            text_add_char(out, ' ');
        space_due = is_space(c);
        if (!space_due)
            text_add_utf8(out, printable(c));
    }
    finish_line_end(decoder, c);
    text_add_char(out, '\0');
    return !out->failed || refuse(error, NO_MEMORY);
}

bool lines_open(Lines *lines, const char *bytes, size_t length, Error *error)
{
    *lines = (Lines){0};
    int number = 1;
    bool clean = length <= MOST_FILE_BYTES || refuse(error, "the file is larger than the limit of 16 MiB");
    if (clean) {
        Decoder decoder = decoder_open(bytes, length);
        for (const unsigned char *start = decoder.at; start < decoder.end; start = decoder.at, number++) {
            clean = clean_line(&decoder, &lines->text, error);
            if (!clean)
                break;
            for (; decoder.encoding == WINDOWS_1252 && !lines->first_windows_line && start < decoder.at;
                 start++)
                if (*start >= 0x80)
                    lines->first_windows_line = number;
        }
    }
    if (!clean) {
        lines_free(lines);
        if (error)
            error->line = number;
    }
    return clean;
}

const char *lines_next(Lines *lines)
{
    while (lines->next < lines->text.length) {
        const char *line = lines->text.data + lines->next;
        lines->next += strlen(line) + 1;
        lines->number++;
        if (*line)
            return line;
    }
    return NULL;
}

void lines_free(Lines *lines)
{
    text_free(&lines->text);
}

bool line_clean(const char *typed, Text *out, Error *error)
{
    Lines lines;
    if (!lines_open(&lines, typed, strlen(typed), error)) {
        if (error)
            error->line = 0;
        return false;
    }
    const char *line = lines_next(&lines);
    bool several = line && lines_next(&lines);
    if (line)
        text_add(out, line);
    lines_free(&lines);
    if (!line || several)
        return refuse(error, several ? "give one action at a time, on one line" : "the action is missing");
    return !out->failed || refuse(error, NO_MEMORY);
}

bool line_fits(size_t length, Error *error)
{
    return length <= MOST_LINE_BYTES ||
           refuse(error, "written in full, the line would be longer than the limit of 4,096 bytes");
}

void line_add_comment(Text *out, size_t line_length, const char *rest)
{
    const char *comment = strchr(rest, '#');
    if (!comment)
        return;
    if (line_length)
        text_add_char(out, line_fits(line_length + 1 + strlen(comment), NULL) ? ' ' : '\n');
    text_add(out, comment);
}
