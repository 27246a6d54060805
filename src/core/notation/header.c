/* Finds a file's game and its statements, and has them read. */
#include "core/notation/header.h"

#include <string.h>

#include "core/notation/passes.h"
#include "core/notation/readings.h"
#include "core/notation/slips.h"

enum { FORMAT_VERSION = 1 };

/* ---- The first two statements ---- */

/* Passes over the prose above `sandtable 1`, which may itself begin with the word. */
static bool find_version(Lines *lines, Problems *problems)
{
    for (const char *line; (line = lines_next(lines));) {
        Words words = {.at = line};
        Word word;
        int version = 0;
        if (!words_accept(&words, "sandtable") || !read_word(&words, "", &word, NULL) ||
            !word_number(word, &version) || words_left(&words))
            continue;
        if (version != FORMAT_VERSION)
            problem(problems, lines->number,
                    "this program reads format 'sandtable %d', not %.*s; a newer Sandtable may open it",
                    FORMAT_VERSION, WORD(word));
        lines_begin_game(lines, line);
        return version == FORMAT_VERSION;
    }
    problem(problems, 1, "this is not a game file: %s",
            lines->end ? "it has no line 'sandtable 1'" : "it is empty");
    return false;
}

static bool read_game(Words *words, const Game *const *games, const Game **game, Error *error)
{
    const char *names[8];
    int count = 0, index = 0;
    for (; count < COUNT_OF(names) && games[count]; count++)
        names[count] = games[count]->name;
    if (!words_accept(words, "game"))
        return refuse(error, "'sandtable 1' must be followed by the game's name, as in 'game %s'",
                      count ? names[count > 1] : "NAME");
    if (!read_choice(words, "the game", names, count, &index, error) || !read_end(words, error))
        return false;
    *game = games[index];
    return true;
}

static const Game *find_game(Lines *lines, const Game *const *games, Problems *problems)
{
    const char *line = lines_next(lines);
    while (line && *line == '#')
        line = lines_next(lines);
    Words words = {.at = line ? line : ""};
    const Game *game = NULL;
    Error error;
    if (!read_game(&words, games, &game, &error))
        problem(problems, lines->number, "%s", error.message);
    return game;
}

/* ---- The other statements ---- */

static bool is_play(const char *line)
{
    return word_is(first_word(line), "play");
}

/* The statements point into `lines` until each has been read and its canonical form kept. */
static void gather_statements(Scenario *scenario, Lines *lines, Problems *problems)
{
    Lines ahead = *lines;
    size_t count = 0;
    for (const char *line; (line = lines_next(&ahead)) && !is_play(line);)
        count++;
    scenario->statements = scenario_allocate(scenario, count * sizeof *scenario->statements);
    if (!scenario->statements)
        return;

    const char *line = NULL;
    while ((line = lines_next(lines)) && !is_play(line))
        scenario->statements[scenario->statement_count++] = (Statement){.line = lines->number, .text = line};
    scenario->play_line = line ? lines->number : 0;
    Words rest = {.at = line ? line : ""};
    Error error;
    if (words_accept(&rest, "play") && !read_end(&rest, &error))
        problem(problems, lines->number, "%s", error.message);
}

/* FNV-1a, with each statement's end. */
static uint64_t fingerprint_of(const Scenario *scenario)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (int i = -1; i < scenario->statement_count; i++) {
        const char *at = i < 0 ? scenario->game->name : scenario->statements[i].text;
        do
            hash = (hash ^ (unsigned char)*at) * 0x100000001b3U;
        while (*at++);
    }
    return hash;
}

Scenario *scenario_read(Lines *lines, const Game *const *games, Problems *problems)
{
    const Game *game = find_version(lines, problems) ? find_game(lines, games, problems) : NULL;
    if (!game)
        return NULL;
    Scenario *scenario = scenario_new(game, lines->number, problems);
    if (scenario) {
        gather_statements(scenario, lines, problems);
        if (!scenario->out_of_memory)
            scenario_read_statements(scenario, scenario->statement_count, problems);
        if (!scenario->out_of_memory)
            scenario_finish(scenario, problems);
        if (!scenario->out_of_memory && scenario->alternatives && !problems->count)
            readings_make(scenario, problems);
    }
    if (!scenario || scenario->out_of_memory) {
        *problems = (Problems){0};
        problem(problems, lines->number, NO_MEMORY);
        scenario_free(scenario);
        return NULL;
    }
    scenario->fingerprint = fingerprint_of(scenario);
    for (int n = 1; scenario->alternatives && n < scenario->alternatives->count; n++)
        scenario->alternatives->readings[n]->fingerprint = scramble(scenario->fingerprint + (uint64_t)n);
    return scenario;
}

Scenario *scenario_parse(const char *header, const Game *const *games, Problems *problems)
{
    return scenario_load(header, strlen(header), games, problems);
}

Scenario *scenario_load(const char *bytes, size_t length, const Game *const *games, Problems *problems)
{
    Lines lines;
    Error error;
    if (!lines_open(&lines, bytes, length, &error)) {
        problem(problems, error.line, "%s", error.message);
        slips_name_format(bytes, length, problems);
        return NULL;
    }
    Scenario *scenario = scenario_read(&lines, games, problems);
    if (problems->count && lines_drop_invisible(&lines)) {
        scenario_free(scenario);
        *problems = (Problems){0};
        scenario = scenario_read(&lines, games, problems);
    }
    slips_review(&lines, scenario ? scenario->game : NULL, NULL, problems);
    if (!scenario)
        slips_name_format(bytes, length, problems);
    lines_free(&lines);
    return scenario;
}

void scenario_write(const Scenario *scenario, Text *out)
{
    text_printf(out, "sandtable %d\ngame %s\n", FORMAT_VERSION, scenario->game->name);
    for (int i = 0; i < scenario->statement_count; i++)
        text_printf(out, "%s\n", scenario->statements[i].text);
}
