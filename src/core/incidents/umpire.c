#include "core/incidents/umpire.h"

#include "core/incidents/read.h"
#include "core/incidents/run.h"
#include "core/incidents/tell.h"

enum { DIRECT_TELL, DIRECT_SCORE, DIRECT_END, DIRECT_EVENT, DIRECTIONS };
static const char *const directions[DIRECTIONS] = {"tell", "score", "end", "event"};

bool incidents_take_directive(const Words *words)
{
    Words ahead = {.at = words->at};
    return words_accept(&ahead, "umpire") && word_find(words_peek(&ahead), directions, DIRECTIONS) >= 0;
}

bool incidents_read_ruling(Words *words, const char *const *names, int count, int *index, Error *error)
{
    const char *all[32];
    for (int i = 0; i < count + DIRECTIONS; i++)
        all[i] = i < count ? names[i] : directions[i - count];
    return read_choice(words, "what the umpire does", all, count + DIRECTIONS, index, error);
}

static bool read_points(Words *words, int *points, Error *error)
{
    Word word;
    if (!read_word(words, "the number of points", &word, error))
        return false;
    bool less = *word.text == '-';
    if (!word_number((Word){word.text + less, word.length - less}, points) || *points < 1 ||
        *points > MOST_NEEDED)
        return refuse(error,
                      "the points must be from 1 to %d, or from -1 to -%d to take them back, not '%.*s'",
                      MOST_NEEDED, MOST_NEEDED, WORD(word));
    *points = less ? -*points : *points;
    return true;
}

static bool direct_score(const Scenario *scenario, State *state, Words *words, Events *events, Error *error)
{
    int side = RED, points = 0;
    if (!read_side(words, &side, error) || !read_points(words, &points, error) || !read_end(words, error))
        return false;
    int awarded = state->awarded[side];
    if (awarded + points < 0)
        return refuse(
            error,
            "only points from events or the umpire can be taken back, and %s had %d; give the other "
            "side some instead",
            scenario->side_name[side], awarded);
    if (awarded + points > MOST_AWARDED)
        return refuse(error, "a side may have at most %d points from events and the umpire", MOST_AWARDED);
    incidents_award(scenario, state, side, points, ENDED_BY_UMPIRE, events);
    return true;
}

static bool direct_event(const Scenario *scenario, State *state, Words *words, Events *events, Error *error)
{
    int index = 0;
    if (!incidents_read_name(scenario, words, &index, error) || !read_end(words, error))
        return false;
    const IncidentLog *log = incident_log(scenario, state);
    if (log->rolling || log->running)
        return refuse(error, "another event is waiting for its roll: make that first");
    if (incident_used_up(scenario, state, index))
        return refuse(error, "'%s' has happened, and cannot happen again",
                      incident_at(scenario, index)->name);
    if (!scenario->game->incidents->at_rest(scenario, state, error))
        return false;
    incidents_call(scenario, state, index, events);
    return true;
}

bool incidents_direct(const Scenario *scenario, State *state, Words *words, Events *events, Error *error)
{
    int direction = 0, result = NOBODY;
    Word text;
    words_accept(words, "umpire");
    read_choice(words, "", directions, DIRECTIONS, &direction, NULL);
    if (direction == DIRECT_SCORE)
        return direct_score(scenario, state, words, events, error);
    if (direction == DIRECT_EVENT)
        return direct_event(scenario, state, words, events, error);
    if (direction == DIRECT_TELL) {
        if (!read_text(words, "what the players are told", &text, error))
            return false;
        incidents_tell_message(scenario, text, ENDED_BY_UMPIRE, events);
        return true;
    }
    if (!incidents_read_result(words, &result, error) || !read_end(words, error))
        return false;
    incidents_end_game(scenario, state, result, ENDED_BY_UMPIRE, events);
    return true;
}
