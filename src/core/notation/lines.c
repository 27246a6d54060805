/* Splits a file into clean lines, within the limits on its size. */
#include "core/notation/lines.h"

#include <string.h>

#include "core/notation/decode.h"
#include "core/notation/words.h"

enum { BYTE_ORDER_MARK = 0xfeff };

static bool is_space(int32_t c)
{
    return c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == 0xa0 || (c >= 0x2000 && c <= 0x200a) ||
           c == 0x202f || c == 0x3000;
}

static bool is_soft_break(int32_t c)
{
    return c == '\v' || c == '\f' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

static bool is_invisible(int32_t c)
{
    return c == 0xad || (c >= 0x200b && c <= 0x200f) || (c >= 0x202a && c <= 0x202e) ||
           (c >= 0x2060 && c <= 0x2069) || c == BYTE_ORDER_MARK;
}

static void finish_line_end(Decoder *decoder, int32_t end)
{
    Decoder ahead = *decoder;
    if (end == '\r' && decoder_next(&ahead) == '\n')
        *decoder = ahead;
}

static bool clean_line(Decoder *decoder, Lines *lines, int number, Error *error)
{
    Text *out = &lines->text;
    size_t bytes = 0;
    bool space_due = false, break_seen = false, broken = false;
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
        broken |= break_seen && !is_space(c);
        break_seen |= is_soft_break(c);
        if (!is_space(c) && space_due)
            text_add_char(out, ' ');
        space_due = is_space(c);
        if (!space_due)
            text_add_utf8(out, printable(c));
    }
    if (broken && lines->break_count < COUNT_OF(lines->breaks))
        lines->breaks[lines->break_count++] = number;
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
            clean = clean_line(&decoder, lines, number, error);
            if (!clean)
                break;
            for (; decoder.encoding == WINDOWS_1252 && !lines->first_windows_line && start < decoder.at;
                 start++)
                if (*start >= 0x80)
                    lines->first_windows_line = number;
        }
    }
    lines->end = lines->text.length;
    if (!clean) {
        lines_free(lines);
        if (error)
            error->line = number;
    }
    return clean;
}

const char *lines_next(Lines *lines)
{
    while (lines->next < lines->end) {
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

void lines_begin_game(Lines *lines, const char *line)
{
    lines->game_start = (size_t)(line - lines->text.data);
    Lines ahead = *lines;
    while ((line = lines_next(&ahead)) && strcmp(line, "--") != 0)
        continue;
    if (line)
        lines->end = (size_t)(line - lines->text.data);
}

Lines lines_part(const Lines *lines, LinesPart part)
{
    const size_t bounds[] = {0, lines->game_start, lines->end, lines->text.length};
    Lines reader = *lines;
    reader.next = bounds[part];
    reader.end = bounds[part + 1];
    reader.number = 0;
    for (size_t i = 0; i < reader.next; i++)
        reader.number += lines->text.data[i] == '\0';
    return reader;
}

bool lines_drop_invisible(Lines *lines)
{
    unsigned char *start = (unsigned char *)lines->text.data, *out = start;
    if (!start)
        return false;
    Decoder decoder = {start, start + lines->text.length, UTF_8};
    bool dropped = false;
    for (int32_t c, last = '\0'; (c = decoder_next(&decoder)) != DECODE_END;) {
        /* After a letter of another script it may be part of the spelling. */
        bool drop = is_invisible(c) && last < 0x80;
        dropped |= drop;
        if (drop || (c == ' ' && (last == ' ' || last == '\0')))
            continue;
        out -= c == '\0' && last == ' ';
        utf8_write(c, (char *)out);
        out += utf8_length(c);
        last = c;
    }
    if (dropped) {
        text_cut(&lines->text, (size_t)(out - start));
        lines->next = lines->game_start = 0;
        lines->end = lines->text.length;
        lines->number = 0;
    }
    return dropped;
}

bool line_clean(const char *typed, Text *out, Error *error)
{
    Lines lines;
    if (!lines_open(&lines, typed, strlen(typed), error)) {
        if (error)
            error->line = 0;
        return false;
    }
    if (!word_is(first_word(text_string(&lines.text)), "note"))
        lines_drop_invisible(&lines);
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
