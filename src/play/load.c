/* Reads a whole game file into a session. */
#include "core/notation/slips.h"
#include "games/games.h"
#include "play/history.h"
#include "play/session.h"

/* Gathers the `battle` lines from `line` to `battle play`. Blank lines keep the file's numbering. */
static bool gather_battle(Lines *lines, const char *line, Text *header, Error *error)
{
    for (int number = lines->number; line; line = lines_next(lines)) {
        for (; number < lines->number; number++)
            text_add_char(header, '\n');
        Words words = {.at = line};
        if (!words_left(&words))
            continue;
        if (!words_accept(&words, "battle"))
            break;
        text_add(header, words.at);
        if (words_accept(&words, "play"))
            return !header->failed || refuse(error, NO_MEMORY);
    }
    return refuse(error, "the battle's header must end with a line 'battle play'");
}

static bool load_battle(Session *session, Lines *lines, const char *line, Error *error)
{
    if (!stack_awaits_header(&session->stack))
        return refuse(error, "a battle's header belongs just after the decision to fight it out");
    int first = lines->number;
    Text header = {0};
    bool opened = gather_battle(lines, line, &header, error);
    if (opened && !session_open_battle(session, text_string(&header), NULL, error)) {
        error->line = first + (error->line ? error->line - 1 : 0);
        opened = false;
    }
    text_free(&header);
    return opened;
}

/* A record written by hand may leave a battle's header out, and gets the one that play would have given. */
static bool open_any_battle(Session *session, Error *error)
{
    enum { MOST_SLOW_LAYOUTS = 10 };
    const Scenario *scenario = session->stack.outer.scenario;
    if (!stack_awaits_header(&session->stack))
        return true;
    if (scenario->game->slow_to_lay_out && scenario->game->slow_to_lay_out(scenario) &&
        ++session->laid_out > MOST_SLOW_LAYOUTS)
        error_set(error,
                  "a campaign with its own rules or battlefields may leave out the 'battle' lines of at most "
                  "%d battles",
                  MOST_SLOW_LAYOUTS);
    else if (session_open_battle(session, NULL, NULL, error))
        return true;
    error->line = 0;
    return false;
}

static bool load_record(Session *session, Lines *lines, Error *error)
{
    for (const char *line; (line = lines_next(lines));) {
        Word keyword = first_word(line);
        bool loaded = false;
        if (!keyword.length)
            loaded = record_add_comment(&session->record, line) || refuse(error, NO_MEMORY);
        else if (word_is(keyword, "battle") && session->scenario->game->battle_game)
            loaded = load_battle(session, lines, line, error);
        else
            loaded = open_any_battle(session, error) && session_take(session, line, NULL, error);
        if (!loaded)
            return false;
    }
    return open_any_battle(session, error);
}

static bool keep_warnings(Session *session, const WarningList *warnings, Error *error)
{
    if (!warnings->count)
        return true;
    WarningList *copy = scenario_allocate(session->scenario, sizeof *copy);
    if (!copy)
        return refuse(error, NO_MEMORY);
    *copy = *warnings;
    session->warnings = copy;
    return true;
}

const WarningList *session_warnings(const Session *session)
{
    static const WarningList none = {0};
    return session->warnings ? session->warnings : &none;
}

/* Sets `game` if it is known, also when the file is refused. */
static Session *load(Lines *lines, const Game **game, Problems *problems)
{
    *problems = (Problems){0};
    Scenario *scenario = scenario_read(lines, all_games, problems);
    *game = scenario ? scenario->game : NULL;
    if (problems->count) {
        scenario_free(scenario);
        return NULL;
    }
    Session *session = session_start(scenario);
    Error error = {0, NO_MEMORY};
    if (session && load_record(session, lines, &error))
        return session;
    problem(problems, error.line ? error.line : lines->number, "%s", error.message);
    session_close(session);
    return NULL;
}

Session *session_open(const char *bytes, size_t length, Problems *problems)
{
    Lines lines;
    Error error;
    Session *session = NULL;
    const Game *game = NULL;
    if (lines_open(&lines, bytes, length, &error)) {
        session = load(&lines, &game, problems);
        if (!session && lines_drop_invisible(&lines))
            session = load(&lines, &game, problems);
        slips_review(&lines, game, session ? stack_top(&session->stack) : NULL, problems);
        lines_free(&lines);
    } else {
        *problems = (Problems){0};
        problem(problems, error.line, "%s", error.message);
    }
    if (!game)
        slips_name_format(bytes, length, problems);
    if (session && !session_can_save(session, &error))
        warning(problems, 0, "%s", error.message);
    if (session && !keep_warnings(session, &problems->warnings, &error)) {
        problem(problems, 1, "%s", error.message);
        session_close(session);
        return NULL;
    }
    return session;
}
