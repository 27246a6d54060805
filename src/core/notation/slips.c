/* Recognises what editors and mail programs do to a file, so that a message can name the real cause. */
#include "core/notation/slips.h"

#include <string.h>

/* Mail programs break a line before the word that would take it past a width between these. */
enum { NARROWEST_MAIL = 60, WIDEST_MAIL = 80 };

void slips_name_format(const char *bytes, size_t length, Problems *problems)
{
    static const char *const formats[][2] = {
        {"{\\rtf", "rich text"},
        {"PK\3\4", "a word processor's document or a zip file"},
        {"\xd0\xcf\x11\xe0", "a word processor's document"},
        {"%PDF", "a PDF"},
        {"<!doctype html", "a web page"},
        {"<html", "a web page"},
    };
    for (int i = 0; i < COUNT_OF(formats); i++) {
        Word start = word_of(formats[i][0]);
        if (length < (size_t)start.length || !words_equal((Word){bytes, start.length}, start))
            continue;
        *problems = (Problems){0};
        problem(problems, 1, "this is %s; save the game as plain text", formats[i][1]);
    }
}

static bool ends_sentence(const char *line)
{
    return strchr(".!?:", line[strlen(line) - 1]);
}

/* ---- Lines outside the game ---- */

static bool looks_like_step(const char *line, const Frame *end)
{
    Words words = {.at = line};
    int number = 0;
    if (words_accept(&words, "roll"))
        return read_number(&words, "", 1, 6, &number, NULL);
    if (words_accept(&words, "resign") || words_accept(&words, "note"))
        return read_side(&words, &number, NULL);
    Action action = 0;
    return end && side_to_act(end->state) &&
           end->scenario->game->parse(end->scenario, end->state, &words, &action, NULL) &&
           !words_left(&words);
}

/* Prose may begin with a keyword too, but seldom in lower case, and it ends as a sentence does. */
static bool looks_like_statement(const char *line, const Game *game)
{
    bool capital = *line >= 'A' && *line <= 'Z';
    return game_statement(game, first_word(line), NULL) && !(capital && ends_sentence(line));
}

static void warn_of_unread(Lines unread, const char *where, const Game *game, const Frame *end,
                           Problems *problems)
{
    int first = 0, count = 0;
    for (const char *line; (line = lines_next(&unread));)
        if ((looks_like_statement(line, game) || looks_like_step(line, end)) && count++ == 0)
            first = unread.number;
    if (count == 1)
        warning(problems, first, "this line looks like a statement or a move, but it is %s and was not read",
                where);
    else if (count)
        warning(problems, first,
                "%d lines from here on look like statements or moves, but they are %s and were not read",
                count, where);
}

/* ---- Lines that were broken, or not ended ---- */

static bool is_prose(const char *line)
{
    static const char *const keywords[] = {"briefing", "orders", "credit", "title", "note"};
    return word_find(first_word(line), keywords, COUNT_OF(keywords)) >= 0 || strchr(line, '#');
}

static void explain_wrap(const char *before, const char *line, bool unknown, Error *error)
{
    size_t width = text_width(before);
    int number = error->line;
    if (width > WIDEST_MAIL || width + strcspn(line, " ") < NARROWEST_MAIL)
        return;
    bool cut_short = is_prose(before) && !ends_sentence(before);
    /* A short word of prose is often near a keyword, but no misspelt statement ends the sentence above it. */
    if (unknown && (!strstr(error->message, "did you mean") || (cut_short && ends_sentence(line)))) {
        error_set(error, "this looks like the rest of line %d, broken by a mail program; join the two",
                  number - 1);
        error->line = number;
    } else if (cut_short) {
        error_append(error, " (or is this the rest of line %d, broken by a mail program?)", number - 1);
    }
}

static void explain_wraps(Lines lines, const Game *game, Problems *problems)
{
    const char *before = "";
    int before_number = 0, next = 0;
    bool in_header = true;
    for (const char *line; next < problems->count && (line = lines_next(&lines));) {
        in_header &= !word_is(first_word(line), "play");
        for (; next < problems->count && problems->kept[next].line <= lines.number; next++)
            if (*before && problems->kept[next].line == before_number + 1)
                explain_wrap(before, line, in_header && !game_statement(game, first_word(line), NULL),
                             &problems->kept[next]);
        before = line;
        before_number = lines.number;
    }
}

static void tell_of_breaks(Lines lines, Problems *problems)
{
    static const char advice[] =
        "holds a word processor's line break, which does not end a line; use Enter in its place";
    int next = 0;
    for (const char *line; next < lines.break_count && (line = lines_next(&lines));) {
        while (next < lines.break_count - 1 && lines.breaks[next] < lines.number)
            next++;
        if (lines.breaks[next] != lines.number)
            continue;
        next++;
        Error *fault = problems->kept;
        while (fault < problems->kept + problems->count && fault->line != lines.number)
            fault++;
        if (fault < problems->kept + problems->count)
            error_append(fault, " (the line %s)", advice);
        else if (word_is(first_word(line), "title"))
            warning(problems, lines.number, "the title %s", advice);
        else
            warning(problems, lines.number, "the line %s", advice);
    }
}

void slips_review(const Lines *lines, const Game *game, const Frame *end, Problems *problems)
{
    if (lines->first_windows_line)
        warning(
            problems, lines->first_windows_line,
            "the file is not UTF-8, so it was read as Windows-1252; if letters look wrong, save it as UTF-8");
    tell_of_breaks(lines_part(lines, LINES_GAME), problems);
    if (!game)
        return;
    explain_wraps(lines_part(lines, LINES_GAME), game, problems);
    warn_of_unread(lines_part(lines, LINES_ABOVE), "above 'sandtable 1'", game, end, problems);
    warn_of_unread(lines_part(lines, LINES_SIGNATURE), "below a mail signature's '--'", game, end, problems);
}
