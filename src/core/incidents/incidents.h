/* A scenario's events, as its `event` and `then` statements give them. Here they are incidents, as an `Event`
   is what the rules emit. docs/surprises.md has the notation. */
#ifndef CORE_INCIDENTS_INCIDENTS_H
#define CORE_INCIDENTS_INCIDENTS_H

#include "core/game.h"
#include "core/incidents/log.h"
#include "core/text/phrase.h"

enum {
    MOST_CONSEQUENCES = 128,
    LONGEST_CHAIN = 8,
    LONGEST_INCIDENT_NAME = 32,
    MOST_TIMES = 999, /* which is what `again` means */
    MOST_NEEDED = 99, /* turns, pieces or points */
    MOST_AWARDED = 9999,
    HIGHEST_DRAW = 12,
    NO_INCIDENT = -1,
};

/* Some places, or some kinds of troops, by the numbers that Game.place_name and Game.kind_name give them. */
typedef struct Selection {
    uint64_t members[11];
    const char *written; /* as the statement has it; NULL if it names none, which selects them all */
} Selection;

static inline bool selected(const Selection *selection, int member)
{
    return !selection->written || (selection->members[member / 64] >> (member % 64) & 1);
}

static inline void select_member(Selection *selection, int member)
{
    selection->members[member / 64] |= UINT64_C(1) << (member % 64);
}

typedef enum TriggerKind {
    WHEN_CALLED, /* it has no trigger */
    WHEN_ROUND,
    WHEN_FROM,
    WHEN_EACH,
    WHEN_AFTER,
    WHEN_HOLDS,
    WHEN_LOSES,
    WHEN_LEAVES,
    TRIGGER_KINDS,
} TriggerKind;

typedef struct Trigger {
    TriggerKind kind;
    int side;   /* or NOBODY */
    int number; /* the round; or how many rounds, turns or pieces it takes */
    int needs;  /* the least face of its roll, or 0 if it has none */
    int after;  /* the incident that it follows */
    const char *after_name;
    Selection places, kinds;
} Trigger;

typedef enum ConsequenceKind {
    THEN_TELL,
    THEN_SCORE,
    THEN_BRING,
    THEN_REMOVE,
    THEN_DRAW,
    THEN_CALL,
    THEN_END,
    CONSEQUENCE_KINDS,
} ConsequenceKind;

/* What a kind does not use is 0. */
typedef struct Consequence {
    ConsequenceKind kind;
    int line, incident;
    int side;   /* for an end, the result, or NOBODY if the score decides */
    int number; /* points; pieces to remove, or 0 for all; the worth of what is brought; dice */
    int called;
    int8_t cards[HIGHEST_DRAW + 1]; /* the incident for each score, or NO_INCIDENT */
    const char *text;
    Selection places, kinds;
    const void *arrival; /* what is brought, in the game's own terms */
} Consequence;

/* What one happening is expected to bring about, with all that it draws and calls. */
typedef struct Payoff {
    float points[2];
    float brought[2]; /* in points of worth, or in a war in figures */
    float removed[2]; /* pieces; a removal of all counts as one */
    float wins[2];    /* the chance that it ends the game for that side */
    float ends;       /* the chance that it ends the game at all */
} Payoff;

typedef struct Incident {
    const char *name; /* in lower case */
    int line;
    Trigger trigger;
    int most;         /* times that it may happen */
    int first, count; /* its consequences */
    IncidentRecord start;
    Payoff stakes;
} Incident;

typedef struct Incidents {
    int count, consequence_count;
    size_t log_offset; /* in a state */
    Incident all[MOST_INCIDENTS];
    Consequence consequences[MOST_CONSEQUENCES];
} Incidents;

/* Where play stands when events are tested, and so how it goes on. */
typedef enum Juncture { AT_ROUND_START, AFTER_FIRE, AT_TURN_END, AT_UMPIRES_CALL } Juncture;

typedef enum Bringing { BROUGHT, NO_ROOM_TO_COME, ARMY_IS_FULL, ENEMY_IS_THERE } Bringing;

/* What a game supplies: its places and pieces, and the effects on them. */
struct IncidentHost {
    const char *piece, *contest; /* "piece", "battle" */
    bool has_exits;

    /* ---- Reading ---- */
    bool (*read_place)(const Scenario *scenario, Words *words, Selection *places, Error *error);
    bool (*read_kinds)(const Scenario *scenario, Words *words, Selection *kinds, Error *error);
    /* Reads what follows `bring SIDE`, and sets `arrival` and `number`. */
    bool (*read_arrival)(Scenario *scenario, Words *words, Consequence *bring, Error *error);

    /* ---- Play ---- */
    bool (*holds)(const Scenario *scenario, const State *state, const Trigger *trigger);
    Bringing (*bring)(const Scenario *scenario, State *state, const Consequence *bring, Events *events);
    void (*remove)(const Scenario *scenario, State *state, const Consequence *removal, Events *events);
    /* With NOBODY, on the score. */
    void (*end)(const Scenario *scenario, State *state, int result, Events *events);
    /* Whether the umpire may call an event now. */
    bool (*at_rest)(const Scenario *scenario, const State *state, Error *error);
    /* Gives the game's phase, and enters its phase for events if it has one. */
    int (*suspend)(State *state);
    /* Goes back to that phase, and runs on to the next decision or roll. */
    void (*resume)(const Scenario *scenario, State *state, Juncture juncture, int phase, Events *events);

    /* ---- Showing ---- */
    /* One word of a Selection, as a player reads it. */
    Phrase (*place_phrase)(const Scenario *scenario, Word word);
    Phrase (*kind_phrase)(const Scenario *scenario, Word word);
    /* A sentence, and keys for an open object. */
    void (*write_arrival)(const Scenario *scenario, const Consequence *bring, Text *out);
    void (*put_arrival)(const Scenario *scenario, const Consequence *bring, Json *json);
};

static inline int incident_count(const Scenario *scenario)
{
    return scenario->incidents ? scenario->incidents->count : 0;
}

static inline const Incident *incident_at(const Scenario *scenario, int index)
{
    return &scenario->incidents->all[index];
}

static inline const Consequence *consequences_of(const Scenario *scenario, const Incident *incident)
{
    return &scenario->incidents->consequences[incident->first];
}

/* The scenario has events. As with strchr, write through the result only if the state is yours to change. */
static inline IncidentLog *incident_log(const Scenario *scenario, const State *state)
{
    return (IncidentLog *)((char *)state + scenario->incidents->log_offset);
}

static inline int incident_times(const Scenario *scenario, const State *state, int index)
{
    return incident_log(scenario, state)->records[index].times;
}

static inline bool incident_used_up(const Scenario *scenario, const State *state, int index)
{
    return incident_times(scenario, state, index) >= incident_at(scenario, index)->most;
}

/* The index of the event with that name, or NO_INCIDENT. */
static inline int incidents_find(const Scenario *scenario, Word name)
{
    for (int i = 0; i < incident_count(scenario); i++)
        if (word_is(name, incident_at(scenario, i)->name))
            return i;
    return NO_INCIDENT;
}

/* Of that score on one die or on two. */
static inline double score_chance(int dice, int score)
{
    if (score < dice || score > 6 * dice)
        return 0;
    return dice == 1 ? 1 / 6.0 : (score < 7 ? score - 1 : 13 - score) / 36.0;
}

#endif
