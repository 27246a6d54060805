#include "core/incidents/phrases.h"

#include "core/alternatives.h"

#include <string.h>

bool incident_is_secret(const Scenario *scenario, const State *state, int index)
{
    const Incident *incident = incident_at(scenario, index);
    bool known =
        state ? state->actor == NOBODY || incident_times(scenario, state, index) : incident->start.times;
    return !known && scenario_is_surprise(scenario, incident->name);
}

Phrase incident_title(const Incident *incident)
{
    Phrase title = phrase_of("%s", incident->name);
    for (char *hyphen = title.text; (hyphen = strchr(hyphen, '-'));)
        *hyphen = ' ';
    if (title.text[0] >= 'a' && title.text[0] <= 'z')
        title.text[0] -= 'a' - 'A';
    return title;
}

Phrase incident_mention(const Scenario *scenario, const State *state, int index)
{
    return incident_is_secret(scenario, state, index) ? phrase_of("a surprise")
                                                      : incident_title(incident_at(scenario, index));
}

Phrase needs_phrase(int needs)
{
    return phrase_of("a %d%s", needs, needs < 6 ? " or more" : "");
}

static void write_places(const Scenario *scenario, const Selection *places, Text *out)
{
    Words words = {.at = places->written};
    const char *joint = "";
    for (Word word; read_word(&words, "", &word, NULL); joint = ", ")
        text_printf(out, "%s%s", *joint && !words_left(&words) ? " and " : joint,
                    scenario->game->incidents->place_phrase(scenario, word).text);
}

Phrase places_phrase(const Scenario *scenario, const Selection *places)
{
    Text text = {0};
    write_places(scenario, places, &text);
    Phrase phrase = phrase_of("%s", text_string(&text));
    text_free(&text);
    return phrase;
}

/* "cavalry or infantry piece", or just "piece". */
static void write_kinds(const Scenario *scenario, const Selection *kinds, bool several, Text *out)
{
    const IncidentHost *host = scenario->game->incidents;
    const char *at = kinds->written && strcmp(kinds->written, "any") != 0 ? kinds->written : "";
    while (*at) {
        Word name = {at, (int)strcspn(at, "/")};
        at += name.length + (at[name.length] == '/');
        text_printf(out, "%s%s", host->kind_phrase(scenario, name).text, *at ? " or " : " ");
    }
    text_printf(out, "%s%s", host->piece, several ? "s" : "");
}

/* "one cavalry piece", "2 pieces", or with 0 "every piece". */
static void write_pieces(const Scenario *scenario, const Selection *kinds, int count, Text *out)
{
    text_printf(out, "%s ", count > 1 ? phrase_of("%d", count).text : count ? "one" : "every");
    write_kinds(scenario, kinds, count > 1, out);
}

Phrase progress_phrase(const Scenario *scenario, const State *state, int index)
{
    const Trigger *trigger = &incident_at(scenario, index)->trigger;
    int count = incident_log(scenario, state)->records[index].count;
    if (trigger->kind == WHEN_AFTER && count)
        return phrase_of("due in %s %d", scenario->game->round_name, state->round + count);
    if (trigger->kind < WHEN_HOLDS || incident_used_up(scenario, state, index))
        return (Phrase){""};
    count = count < trigger->number ? count : trigger->number;
    if (trigger->kind == WHEN_HOLDS)
        return phrase_of("%d of %d turn%s held", count, trigger->number, plural(trigger->number));
    return phrase_of("%d of %d %s", count, trigger->number,
                     trigger->kind == WHEN_LOSES ? "lost" : "off the board");
}

/* ---- Draws ---- */

bool next_draw_row(const Consequence *draw, DrawRow *row)
{
    row->low = row->high = row->high ? row->high + 1 : draw->number;
    if (row->low > 6 * draw->number)
        return false;
    row->card = draw->cards[row->low];
    while (row->high < 6 * draw->number && draw->cards[row->high + 1] == row->card)
        row->high++;
    return true;
}

Phrase draw_scores_phrase(DrawRow row)
{
    return row.low == row.high ? phrase_of("%d", row.low) : phrase_of("%d-%d", row.low, row.high);
}

Phrase draw_card_phrase(const Scenario *scenario, const State *state, DrawRow row)
{
    if (row.card == NO_INCIDENT)
        return phrase_of("nothing");
    bool spent = state && incident_used_up(scenario, state, row.card);
    return phrase_of("%s%s", incident_mention(scenario, state, row.card).text, spent ? " (used up)" : "");
}

void write_draw(const Scenario *scenario, const State *state, const Consequence *draw, Text *out)
{
    for (DrawRow row = {0}; next_draw_row(draw, &row);)
        text_printf(out, "%s%s %s", row.low > draw->number ? ", " : "", draw_scores_phrase(row).text,
                    draw_card_phrase(scenario, state, row).text);
}

/* ---- Sentences ---- */

static void write_holding(const Scenario *scenario, const Trigger *trigger, Text *out)
{
    text_printf(out, "should %s hold ", scenario->side_name[trigger->side]);
    write_places(scenario, &trigger->places, out);
    if (trigger->kinds.written) {
        text_add(out, ", with any ");
        write_kinds(scenario, &trigger->kinds, false, out);
        text_add(out, " there,");
    }
    if (trigger->number > 1)
        text_printf(out, " at the end of %d of its turns running", trigger->number);
    else
        text_add(out, " at the end of its turn");
}

static void write_moment(const Scenario *scenario, const Trigger *trigger, bool repeats, Text *out)
{
    const char *round = scenario->game->round_name;
    switch (trigger->kind) {
    case WHEN_CALLED:
        text_add(out, "when it is drawn or called");
        break;
    case WHEN_ROUND:
    case WHEN_FROM:
        if (trigger->kind == WHEN_FROM && (repeats || trigger->needs))
            text_printf(out, "at the start of %s %s from %s %d", repeats ? "each" : "any", round, round,
                        trigger->number);
        else
            text_printf(out, "at the start of %s %d", round, trigger->number);
        break;
    case WHEN_EACH:
        text_printf(out, "at the start of each %s", round);
        break;
    case WHEN_AFTER:
        text_printf(out, "%d %s%s after %s", trigger->number, round, plural(trigger->number),
                    trigger->after == NO_INCIDENT ? trigger->after_name
                                                  : incident_mention(scenario, NULL, trigger->after).text);
        break;
    case WHEN_HOLDS:
        write_holding(scenario, trigger, out);
        break;
    default:
        /* A side's name may be singular or plural, and "should" suits both. */
        text_printf(out, "should %s %s ", scenario->side_name[trigger->side],
                    trigger->kind == WHEN_LOSES ? "lose" : "march off");
        write_pieces(scenario, &trigger->kinds, trigger->number, out);
    }
}

void write_trigger(const Scenario *scenario, const Incident *incident, Text *out)
{
    const Trigger *trigger = &incident->trigger;
    text_add(out, "It happens ");
    write_moment(scenario, trigger, incident->most > 1, out);
    if (trigger->needs)
        text_printf(out, ", on a roll of %d%s", trigger->needs, trigger->needs < 6 ? " or more" : "");
    text_add(out, ".");
    if (trigger->needs && trigger->kind == WHEN_HOLDS)
        text_add(out, " If the roll fails, it is made again after each further turn there.");
    if (incident->most > 1 && incident->most < MOST_TIMES)
        text_printf(out, " It can happen %d times.", incident->most);
    else if (incident->most > 1 && (trigger->kind < WHEN_FROM || trigger->kind > WHEN_EACH))
        text_add(out, " It can happen again and again.");
    else if (incident->most == 1 && trigger->kind != WHEN_ROUND)
        text_add(out, " It happens only once.");
}

static void write_removal(const Scenario *scenario, const Consequence *removal, Text *out)
{
    text_printf(out, "%s will lose ", scenario->side_name[removal->side]);
    write_pieces(scenario, &removal->kinds, removal->number, out);
    if (removal->places.written) {
        text_add(out, " in ");
        write_places(scenario, &removal->places, out);
    }
    text_add(out, ".");
}

static void write_end(const Scenario *scenario, int result, Text *out)
{
    text_printf(out, "The %s ends", scenario->game->incidents->contest);
    if (result == NOBODY)
        text_add(out, ", and the scores are counted.");
    else if (result == DRAW)
        text_add(out, " in a draw.");
    else
        text_printf(out, " in victory for %s.", scenario->side_name[result]);
}

void write_consequence(const Scenario *scenario, const Consequence *then, Text *out)
{
    switch (then->kind) {
    case THEN_TELL:
        text_printf(out, "Read out: \"%s\"", then->text);
        break;
    case THEN_SCORE:
        text_printf(out, "%s will score %d point%s.", scenario->side_name[then->side], then->number,
                    plural(then->number));
        break;
    case THEN_BRING:
        scenario->game->incidents->write_arrival(scenario, then, out);
        break;
    case THEN_REMOVE:
        write_removal(scenario, then, out);
        break;
    case THEN_DRAW:
        text_printf(out, "Roll %s: ", then->number == 1 ? "a die" : "two dice");
        write_draw(scenario, NULL, then, out);
        text_add(out, ".");
        break;
    case THEN_CALL:
        text_printf(out, "It leads to %s.", incident_mention(scenario, NULL, then->called).text);
        break;
    default:
        write_end(scenario, then->side, out);
    }
}

void write_incident(const Scenario *scenario, const Incident *incident, Text *out)
{
    text_printf(out, "%s. ", incident_title(incident).text);
    write_trigger(scenario, incident, out);
    for (int i = 0; i < incident->count; i++) {
        text_add(out, " ");
        write_consequence(scenario, consequences_of(scenario, incident) + i, out);
    }
    int change = alternatives_find(scenario->alternatives, word_of(incident->name));
    if (change >= 0 && scenario->alternatives->preconditions[change].choice < 0)
        text_printf(out, " It changes the ground%s%s",
                    *scenario->alternatives->preconditions[change].difference ? ". " : ".",
                    scenario->alternatives->preconditions[change].difference);
}
