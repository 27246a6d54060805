#include "core/incidents/read.h"

#include <string.h>

const char *const consequence_words[CONSEQUENCE_KINDS] = {"tell", "score", "bring", "remove",
                                                          "draw", "event", "end"};

/* ---- Names, numbers and selections ---- */

bool incidents_word_name(const Scenario *scenario, Word name, int *index, Error *error)
{
    *index = incidents_find(scenario, name);
    if (*index != NO_INCIDENT)
        return true;
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < incident_count(scenario); i++)
        suggestion_offer(&suggestion, incident_at(scenario, i)->name);
    error_set(error, "there is no event '%.*s'", WORD(name));
    if (!suggestion_append(&suggestion, error))
        error_append(error, ": the scenario needs a line 'event %.*s'", WORD(name));
    return false;
}

bool incidents_read_name(const Scenario *scenario, Words *words, int *index, Error *error)
{
    Word name;
    return read_word(words, "the event's name", &name, error) &&
           incidents_word_name(scenario, name, index, error);
}

static bool number_follows(const Words *words)
{
    int number = 0;
    return word_number(words_peek(words), &number);
}

/* Leaves `value` as it is if no number follows. */
static bool read_any_number(Words *words, const char *what, int *value, Error *error)
{
    return !number_follows(words) || read_number(words, what, 1, MOST_NEEDED, value, error);
}

/* The words that have been read since `start`, in lower case. */
static const char *keep_since(Scenario *scenario, const char *start, const Words *words)
{
    start = first_word(start).text;
    Word read = {start, (int)(words->at - start)};
    char *copy = scenario_allocate(scenario, (size_t)read.length + 1);
    return copy && word_copy(read, copy, (size_t)read.length + 1, true) ? copy : "";
}

static bool read_places(Scenario *scenario, Words *words, Selection *places, Error *error)
{
    static const char *const endings[] = {"with", "for", "on", "again", "at"};
    const char *start = words->at;
    do {
        if (!scenario->game->incidents->read_place(scenario, words, places, error))
            return false;
    } while (words_left(words) && word_find(words_peek(words), endings, COUNT_OF(endings)) < 0);
    places->written = keep_since(scenario, start, words);
    return true;
}

static bool read_kinds(Scenario *scenario, Words *words, Selection *kinds, Error *error)
{
    const char *start = words->at;
    if (!scenario->game->incidents->read_kinds(scenario, words, kinds, error))
        return false;
    kinds->written = keep_since(scenario, start, words);
    return true;
}

/* ---- `event` ---- */

/* Either game's word will do, so that a line can be copied from a battle to a war. */
static bool accept_round(const Scenario *scenario, Words *words)
{
    bool there = word_is(words_peek(words), "sequence") || word_is(words_peek(words), "turn");
    if (there)
        words_take_as(words, scenario->game->round_name);
    return there;
}

static bool read_timing(const Scenario *scenario, Words *words, Trigger *trigger, Error *error)
{
    const char *round = scenario->game->round_name;
    if (!accept_round(scenario, words))
        return refuse(error, "write 'when %s %s%s'", trigger->kind == WHEN_EACH ? "each" : "from", round,
                      trigger->kind == WHEN_EACH ? "" : " 3");
    return trigger->kind == WHEN_EACH ||
           read_number(words, phrase_of("the %s", round).text, 1, MOST_ROUNDS, &trigger->number, error);
}

static bool read_after(Scenario *scenario, Words *words, Trigger *trigger, Error *error)
{
    const char *start = words->at;
    Word name;
    if (!read_word(words, "the event that it follows", &name, error))
        return false;
    trigger->after_name = keep_since(scenario, start, words);
    return read_any_number(words, "the wait", &trigger->number, error);
}

static bool read_deed(Scenario *scenario, Words *words, Trigger *trigger, Error *error)
{
    static const char *const deeds[] = {"holds", "loses", "leaves"};
    int deed = 0;
    if (!read_choice(words, "what the side does", deeds, 2 + scenario->game->incidents->has_exits, &deed,
                     error))
        return false;
    trigger->kind = (TriggerKind)(WHEN_HOLDS + deed);
    if (trigger->kind != WHEN_HOLDS)
        return read_any_number(words, "how many", &trigger->number, error) &&
               read_kinds(scenario, words, &trigger->kinds, error);
    return read_places(scenario, words, &trigger->places, error) &&
           (!words_accept(words, "with") || read_kinds(scenario, words, &trigger->kinds, error)) &&
           (!words_accept(words, "for") ||
            read_number(words, "the number of turns", 1, MOST_NEEDED, &trigger->number, error));
}

static bool read_trigger(Scenario *scenario, Words *words, Trigger *trigger, Error *error)
{
    const char *const openings[] = {"red", "blue", "from", "each", "after", scenario->game->round_name};
    int opening = 0;
    Words ahead = {.at = words->at};
    if (accept_round(scenario, &ahead)) {
        trigger->kind = WHEN_ROUND;
        return read_timing(scenario, words, trigger, error);
    }
    if (!read_choice(words, "the word after 'when'", openings, COUNT_OF(openings), &opening, error))
        return false;
    if (opening <= BLUE) {
        trigger->side = opening;
        return read_deed(scenario, words, trigger, error);
    }
    trigger->kind = (TriggerKind)(WHEN_FROM + opening - 2);
    return trigger->kind == WHEN_AFTER ? read_after(scenario, words, trigger, error)
                                       : read_timing(scenario, words, trigger, error);
}

static bool read_roll(Words *words, int *needs, Error *error)
{
    Word word = words_peek(words);
    if (word.length < 1 || word.length > 2 || *word.text < '2' || *word.text > '6' ||
        (word.length == 2 ? word.text[1] != '+' : *word.text != '6'))
        return refuse(error, "'on' must be followed by a roll from 2+ to 6+, not '%.*s'", WORD(word));
    *needs = *word.text - '0';
    words_take_as(words, phrase_of("%d+", *needs).text);
    return true;
}

static bool read_repeats(Words *words, Incident *incident, Error *error)
{
    static const char *const most[] = {"most"};
    int index = 0;
    bool again = words_accept(words, "again");
    incident->most = again || incident->trigger.kind == WHEN_EACH ? MOST_TIMES : 1;
    if (words_accept(words, "at"))
        return read_choice(words, "the word after 'at'", most, 1, &index, error) &&
               read_number(words, "how often it may happen", 1, MOST_TIMES, &incident->most, error);
    return !words_left(words) ||
           refuse(error,
                  "'%.*s' is out of place: write the name, 'when' and a trigger, any roll such as 'on 4+', "
                  "and last any 'again' or 'at most 3'",
                  WORD(words_peek(words)));
}

static bool check_new_name(const Scenario *scenario, Word name, Error *error)
{
    int other = incidents_find(scenario, name);
    if (word_is(name, "when"))
        return refuse(error, "the event needs a name before 'when', as in 'event dusk when'");
    if (word_is(name, "nothing") || (*name.text >= '0' && *name.text <= '9'))
        return refuse(error, "an event cannot be named '%.*s', which a 'draw' would misread", WORD(name));
    if (name.length > LONGEST_INCIDENT_NAME || memchr(name.text, '/', (size_t)name.length))
        return refuse(error, "an event's name is one word of at most %d bytes, with no '/'",
                      LONGEST_INCIDENT_NAME);
    if (other != NO_INCIDENT)
        return refuse(error, "there is an event '%.*s' already, on line %d", WORD(name),
                      incident_at(scenario, other)->line);
    return incident_count(scenario) < MOST_INCIDENTS ||
           refuse(error, "a scenario may have at most %d events", MOST_INCIDENTS);
}

bool incidents_read_event(Scenario *scenario, Words *words, Error *error)
{
    const char *start = words->at;
    Word name;
    if (!read_word(words, "the event's name", &name, error) || !check_new_name(scenario, name, error))
        return false;
    if (!scenario->incidents)
        scenario->incidents = scenario_allocate(scenario, sizeof(Incidents));
    if (!scenario->incidents)
        return refuse(error, NO_MEMORY);
    /* The name stands even if the rest is refused, so that its `then` lines are not refused too. */
    Incident *incident = &scenario->incidents->all[scenario->incidents->count++];
    Trigger trigger = {.side = NOBODY, .number = 1, .after = NO_INCIDENT};
    *incident = (Incident){keep_since(scenario, start, words), words->line, trigger, .most = 1};
    if (words_accept(words, "when") &&
        !(read_trigger(scenario, words, &trigger, error) &&
          (!words_accept(words, "on") || read_roll(words, &trigger.needs, error))))
        return false;
    incident->trigger = trigger;
    return read_repeats(words, incident, error);
}

/* ---- `then` ---- */

static bool read_scores(Words *words, int dice, int *low, int *high, Error *error)
{
    Word word;
    if (!read_word(words, "a score, such as 1 or 2-3", &word, error))
        return false;
    const char *dash = memchr(word.text, '-', (size_t)word.length);
    Word first = {word.text, dash ? (int)(dash - word.text) : word.length};
    Word last = dash ? (Word){dash + 1, word.length - first.length - 1} : first;
    return (word_number(first, low) && word_number(last, high) && dice <= *low && *low <= *high &&
            *high <= 6 * dice) ||
           refuse(error, "a draw on %s has scores from %d to %d, written as 3 or 3-4, not '%.*s'",
                  dice == 1 ? "one die" : "two dice", dice, 6 * dice, WORD(word));
}

static bool read_draw(const Scenario *scenario, Words *words, Consequence *draw, Error *error)
{
    unsigned given = 0;
    draw->number = words_accept(words, "2d6") ? 2 : 1;
    if (draw->number == 1)
        words_accept(words, "d6");
    memset(draw->cards, NO_INCIDENT, sizeof draw->cards);
    do {
        int low = 0, high = 0, card = NO_INCIDENT;
        if (!read_scores(words, draw->number, &low, &high, error) ||
            !(words_accept(words, "nothing") || incidents_read_name(scenario, words, &card, error)))
            return false;
        for (int score = low; score <= high; score++) {
            if (given >> score & 1)
                return refuse(error, "the score %d is in the table twice", score);
            given |= 1U << score;
            draw->cards[score] = (int8_t)card;
        }
    } while (words_left(words));
    return true;
}

bool incidents_read_result(Words *words, int *result, Error *error)
{
    const char *const results[] = {side_word(RED), side_word(BLUE), side_word(DRAW)};
    *result = NOBODY;
    if (words_left(words) && !read_choice(words, "the winner", results, COUNT_OF(results), result, error))
        return false;
    if (*result != DRAW)
        words_accept(words, "wins");
    return true;
}

static bool read_removal(Scenario *scenario, Words *words, Consequence *removal, Error *error)
{
    return read_any_number(words, "how many", &removal->number, error) &&
           read_kinds(scenario, words, &removal->kinds, error) &&
           (!words_accept(words, "in") || read_places(scenario, words, &removal->places, error));
}

static bool read_consequence(Scenario *scenario, Words *words, Consequence *then, Error *error)
{
    Word text;
    switch (then->kind) {
    case THEN_TELL:
        if (!read_text(words, "what the players are told", &text, error))
            return false;
        then->text = scenario_keep(scenario, text);
        return true;
    case THEN_SCORE:
        return read_side(words, &then->side, error) &&
               read_number(words, "the points", 1, MOST_NEEDED, &then->number, error);
    case THEN_BRING:
        return read_side(words, &then->side, error) &&
               scenario->game->incidents->read_arrival(scenario, words, then, error);
    case THEN_REMOVE:
        return read_side(words, &then->side, error) && read_removal(scenario, words, then, error);
    case THEN_DRAW:
        return read_draw(scenario, words, then, error);
    case THEN_CALL:
        return incidents_read_name(scenario, words, &then->called, error);
    default:
        return incidents_read_result(words, &then->side, error);
    }
}

/* Keeps each event's consequences together, in the file's order but for an end, which comes last. */
static bool add_consequence(Incidents *incidents, const Consequence *then, Error *error)
{
    Incident *incident = &incidents->all[then->incident];
    Consequence *at = &incidents->consequences[incident->first + incident->count];
    bool ends = incident->count && at[-1].kind == THEN_END;
    if (ends && then->kind == THEN_END)
        return refuse(error, "'%s' ends the game already, on line %d", incident->name, at[-1].line);
    if (incidents->consequence_count == MOST_CONSEQUENCES)
        return refuse(error, "a scenario may have at most %d 'then' lines", MOST_CONSEQUENCES);
    at -= ends;
    memmove(at + 1, at, (size_t)(&incidents->consequences[incidents->consequence_count++] - at) * sizeof *at);
    *at = *then;
    incident->count++;
    while (++incident < incidents->all + incidents->count)
        incident->first++;
    return true;
}

bool incidents_read_then(Scenario *scenario, Words *words, Error *error)
{
    Consequence then = {.line = words->line};
    int kind = 0;
    if (!incidents_read_name(scenario, words, &then.incident, error) ||
        !read_choice(words, "what the event does", consequence_words, CONSEQUENCE_KINDS, &kind, error))
        return false;
    then.kind = (ConsequenceKind)kind;
    return read_consequence(scenario, words, &then, error) && read_end(words, error) &&
           add_consequence(scenario->incidents, &then, error);
}

/* ---- A game under way ---- */

bool incidents_read_happened(Scenario *scenario, Words *words, Error *error)
{
    int index = 0, times = 1;
    if (!incidents_read_name(scenario, words, &index, error))
        return false;
    Incident *incident = &scenario->incidents->all[index];
    if (words_left(words) && !read_number(words, "how often it has happened", 1, MOST_TIMES, &times, error))
        return false;
    if (times > incident->most)
        return refuse(error, "'%s' can happen at most %d time%s", incident->name, incident->most,
                      plural(incident->most));
    incident->start.times = (uint16_t)times;
    return true;
}

bool incidents_read_progress(Scenario *scenario, Words *words, Error *error)
{
    int index = 0, count = 0;
    if (!incidents_read_name(scenario, words, &index, error))
        return false;
    Incident *incident = &scenario->incidents->all[index];
    if (incident->trigger.kind < WHEN_AFTER)
        return refuse(error, "'%s' counts nothing, so it can have made no progress", incident->name);
    if (!read_number(words, "the progress", 1, UINT8_MAX, &count, error))
        return false;
    incident->start.count = (uint8_t)count;
    return true;
}
