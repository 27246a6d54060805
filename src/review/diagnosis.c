/* Plays on from both orders on the same dice, and counts the losses and captures at each place. */
#include "review/diagnosis.h"

#include <stdlib.h>
#include <string.h>

#include "agents/search/playout.h"

/* A gap of 15 in 60 is nearly three standard errors even where the dice do not pair the games. */
enum { TRIES = 60, LEAST_GAP = 15 };
enum { PLAYED, BETTER };

/* From the side that gave the order. A player would rather hear of the earlier ones. */
typedef enum MarkKind { ENEMY_CAPTURE, OWN_CAPTURE, OWN_LOSS, ENEMY_LOSS, MARK_KINDS } MarkKind;

typedef struct Frequency {
    int tries[2]; /* in which it happened, after each order */
    int latest;   /* the last game in which it was counted */
} Frequency;

typedef struct Comparison {
    int side, order, game;
    int totals[MARK_KINDS][2]; /* over all places */
    Frequency (*places)[MARK_KINDS];
} Comparison;

static void count_mark(void *counter, Mark mark)
{
    Comparison *comparison = counter;
    if ((mark.type != MARK_LOSS && mark.type != MARK_CAPTURE) || mark.place < 0)
        return;
    bool own = mark.side == comparison->side;
    MarkKind kind = own ? OWN_CAPTURE : ENEMY_CAPTURE;
    if (mark.type == MARK_LOSS)
        kind = own ? OWN_LOSS : ENEMY_LOSS;
    Frequency *frequency = &comparison->places[mark.place][kind];
    comparison->totals[kind][comparison->order]++;
    frequency->tries[comparison->order] += frequency->latest != comparison->game;
    frequency->latest = comparison->game;
}

static void play_on(const Frame *from, Action action, uint64_t seed, State *state, Events *events)
{
    const Scenario *scenario = from->scenario;
    Rng dice = rng_stream(seed, DICE);
    memcpy(state, from->state, scenario->state_size);
    scenario->game->apply(scenario, state, action, events);
    while (state->round <= from->state->round + 1 && (side_to_act(state) || state->actor == DICE)) {
        uint8_t faces[MOST_DICE];
        if (state->actor == DICE) {
            rng_roll(&dice, faces, state->dice);
            scenario->game->roll(scenario, state, faces, events);
        } else {
            scenario->game->apply(scenario, state, playout_action(scenario, state, seed), events);
        }
    }
}

/* How much worse the order that was played did. */
static int gap_of(MarkKind kind, const int counts[2])
{
    int more = counts[PLAYED] - counts[BETTER];
    return kind == ENEMY_CAPTURE || kind == OWN_LOSS ? more : -more;
}

static void write_gap(const Scenario *scenario, MarkKind kind, int place, const int tries[2], Text *out)
{
    static const char *const phrases[MARK_KINDS][2] = {
        [ENEMY_CAPTURE] = {"It left ", " open. The enemy soon took it"},
        [OWN_CAPTURE] = {"It missed the chance to take ", ". That was soon done"},
        [OWN_LOSS] = {"It put troops at risk at ", ". Some were soon lost there"},
        [ENEMY_LOSS] = {"It let the enemy off at ", ". The enemy soon lost troops there"},
    };
    text_add(out, phrases[kind][0]);
    if (scenario->game->place_title)
        text_add(out, scenario->game->place_title(scenario, place));
    else
        scenario->game->place_name(scenario, place, out);
    text_printf(out, "%s in %d of %d trial games, against %d after the better order.", phrases[kind][1],
                tries[PLAYED], TRIES, tries[BETTER]);
}

static bool write_widest_gap(const Scenario *scenario, const Comparison *comparison, int places, Text *out)
{
    int widest = LEAST_GAP - 1, at = -1;
    MarkKind found = 0;
    for (MarkKind kind = 0; kind < MARK_KINDS; kind++) {
        /* Troops that fall on one square in place of another are no loss. */
        bool moved = kind >= OWN_LOSS && gap_of(kind, comparison->totals[kind]) < LEAST_GAP / 2;
        for (int place = 0; !moved && place < places; place++) {
            int gap = gap_of(kind, comparison->places[place][kind].tries);
            if (gap > widest) {
                widest = gap;
                found = kind;
                at = place;
            }
        }
    }
    if (at >= 0)
        write_gap(scenario, found, at, comparison->places[at][found].tries, out);
    return at >= 0;
}

/* For losses that fall in no one place. */
static bool write_losses(const Comparison *comparison, Text *out)
{
    int own = gap_of(OWN_LOSS, comparison->totals[OWN_LOSS]);
    int enemy = gap_of(ENEMY_LOSS, comparison->totals[ENEMY_LOSS]);
    int gap = own > enemy ? own : enemy;
    if (own + enemy < TRIES / 2 || gap < TRIES / 2)
        return false;
    text_printf(
        out,
        own > enemy
            ? "It cost troops: about %d more in each trial game than after the better order."
            : "It spared the enemy, who lost about %d fewer in each trial game than after the better order.",
        (gap + TRIES / 2) / TRIES);
    return true;
}

bool diagnose(const Frame *frame, Action played, Action better, uint64_t seed, Text *out)
{
    const Scenario *scenario = frame->scenario;
    int places = 0;
    while (scenario->game->place_name(scenario, places, NULL))
        places++;
    Comparison comparison = {.side = frame->state->actor,
                             .places = calloc((size_t)places + 1, sizeof *comparison.places)};
    Events events = {.count = count_mark, .counter = &comparison};
    State *state = malloc(scenario->state_size);
    out->failed |= !state || !comparison.places;
    for (int game = 0; state && comparison.places && game < 2 * TRIES; game++) {
        comparison.game = game + 1;
        comparison.order = game % 2;
        play_on(frame, comparison.order == PLAYED ? played : better, scramble(seed + (uint64_t)game / 2),
                state, &events);
    }
    bool found = !out->failed &&
                 (write_widest_gap(scenario, &comparison, places, out) || write_losses(&comparison, out));
    free(comparison.places);
    free(state);
    return found;
}
