/* The table of functions that each game fills in. Nothing outside src/games knows more of a game than this.
 */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/events.h"
#include "core/rng.h"
#include "core/scenario.h"

/* No roll has more dice. */
enum { MOST_DICE = 1024 };

enum { ENDED_BY_UMPIRE = 255 };

/* A decision. Equal decisions have equal values; what the bits mean is the game's affair. */
typedef uint64_t Action;

typedef enum Ending {
    ENDING_NONE,
    ENDING_DEFEAT, /* before the limit, by a rule: broken, a capital lost, or an event */
    ENDING_SCORE,  /* at the limit, on the higher score */
    ENDING_TIE,    /* at the limit, with equal scores */
    ENDING_RESIGNED,
} Ending;

/* The first member of each game's own state, which is Scenario.state_size bytes with no pointers in them:
   memcpy copies it. Drivers read this much directly. */
typedef struct State {
    _Alignas(8) int8_t actor; /* RED, BLUE, DICE or BATTLE; NOBODY once the game is over */
    int8_t mover;        /* whose part of the round it is, also while the other side decides; or NOBODY */
    int8_t result;       /* RED, BLUE or DRAW; NOBODY until the game is over */
    uint8_t ending;      /* an Ending */
    uint16_t dice;       /* how many are awaited, else 0 */
    uint16_t round;      /* the sequence or turn, from 1 */
    uint8_t alternative; /* the reading of the header that is in force; see alternatives.h */

    uint16_t awarded[2];    /* the points that events and the umpire have given each side */
    uint8_t ended_by;       /* the event that ended the game, from 1, or ENDED_BY_UMPIRE; else 0 */
    uint8_t unknown_orders; /* the set of sides whose orders an agent may not read; 0 in a real game */
} State;

/* One distinct effect of the awaited roll: faces that have it, and its exact chance. Return false to stop. */
typedef bool ChanceVisitor(void *context, const uint8_t *faces, double chance);

typedef struct Tactics Tactics;
typedef struct Generator Generator;
typedef struct Levers Levers;
typedef struct Calculator Calculator;
typedef struct RuleSetGrammar RuleSetGrammar;
typedef struct JournalRules JournalRules;
typedef struct IncidentHost IncidentHost;

/* `events` and `error` may always be NULL. A function that returns false has changed nothing. */
struct Game {
    const char *name;              /* as in `game NAME` */
    const char *title;             /* "Frontier" */
    const char *round_name;        /* "sequence" */
    const Tactics *tactics;        /* for the agents */
    const Generator *generator;    /* for new scenarios */
    const Levers *levers;          /* for the lab's balancing */
    const Calculator *calculators; /* for the calculator; ends with an empty one */
    const JournalRules *journal;   /* what a session remembers beside the state, or NULL */

    /* ---- The header ---- */
    const Game *base;                /* a game whose statements and options this one also takes, or NULL */
    const StatementRule *statements; /* ends with an empty rule */
    const OptionRule *options;       /* likewise */
    const RuleSetGrammar *rule_sets; /* NULL if it takes none */
    const IncidentHost *incidents;   /* what its scenarios' events act on; NULL if they have none */
    size_t scenario_size;
    /* Sets the defaults in a zeroed scenario. */
    void (*prepare)(Scenario *scenario);
    /* Checks what no one statement can, and builds the tables. Runs after refused statements too. */
    void (*finish)(Scenario *scenario, Problems *problems);

    /* ---- Alternatives. The lists end in NULL. ---- */
    /* The keywords that may not follow `if`. NULL if the game has no diced set-up. */
    const char *const *fixed_statements;
    /* Those by which an event or the umpire may change the ground. */
    const char *const *ground_statements;
    /* Optional. Whether something of the game's own, which can be a surprise, has that name. */
    bool (*may_surprise)(const Scenario *scenario, Word name);
    /* Says in sentences what is new in `to`, which need not have been finished. */
    void (*contrast)(const Scenario *from, const Scenario *to, Text *out);
    /* Optional. Fits the position to ground that has just changed. */
    void (*follow_ground)(const Scenario *scenario, State *state, Events *events);

    /* ---- Play. None of these allocates. ---- */
    /* Sets up a zeroed state, and runs on to the first decision or roll. */
    void (*start)(const Scenario *scenario, State *state, Events *events);
    /* The next five are for when a side is the actor. `list` has room for Scenario.most_actions. */
    size_t (*list)(const Scenario *scenario, const State *state, Action *actions);
    /* Exactly uniform over what `list` gives. */
    Action (*pick)(const Scenario *scenario, const State *state, Rng *rng);
    /* Reads any well-formed decision, legal or not. The caller refuses any word that is left over. */
    bool (*parse)(const Scenario *scenario, const State *state, Words *words, Action *action, Error *error);
    /* True for exactly what `list` gives. The message names the rule. */
    bool (*check)(const Scenario *scenario, const State *state, Action action, Error *error);
    /* The action must be legal. */
    void (*apply)(const Scenario *scenario, State *state, Action action, Events *events);
    /* Canonical notation, in the state where the action is legal. */
    void (*format)(const Scenario *scenario, const State *state, Action action, Text *out);
    /* The next three are for when dice are awaited. `faces` holds State.dice numbers from 1 to 6. */
    void (*roll)(const Scenario *scenario, State *state, const uint8_t *faces, Events *events);
    /* Visits each distinct effect of the roll once; the chances add up to 1. A roll that would only be rolled
       again is left out, and the others share its chance. */
    void (*chances)(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context);
    /* The side that throws die number `die`, from 0. */
    int (*thrower)(const Scenario *scenario, const State *state, int die);

    /* The first words of the game's own directives, such as `umpire`; ends in NULL. */
    const char *const *directives;
    /* Reads and applies one, from its first word to the end of the line, while the game is not over. */
    bool (*direct)(const Scenario *scenario, State *state, Words *words, Events *events, Error *error);

    /* What the side would score if the game ended now. */
    int (*score)(const Scenario *scenario, const State *state, int side);
    /* The invariants. False means a bug. */
    bool (*invariants)(const Scenario *scenario, const State *state, Error *error);

    /* ---- Showing. Those that take a writer add keys to an open object. ---- */
    /* The ground, the names and the aims. It must also work for a scenario that has problems. */
    void (*describe)(const Scenario *scenario, Json *json);
    void (*view)(const Scenario *scenario, const State *state, Json *json);
    /* Turns one of the game's own events into marks, a sentence and JSON. `events` is not NULL. */
    void (*tell)(const Scenario *scenario, const State *state, const void *event, Events *events);
    /* One sentence: whose decision or roll it is and what for, or who won and why. */
    void (*prompt)(const Scenario *scenario, const State *state, Text *out);
    /* A legal action as an order to carry out with figures: "Lancers: c4 to c6, facing north". */
    void (*order)(const Scenario *scenario, const State *state, Action action, Text *out);
    /* The exact outcomes of a legal action, as keys and as lines of prose; either may be NULL. Refuses an
       action that leads to no combat. */
    bool (*odds)(const Scenario *scenario, const State *state, Action action, Json *json, Text *prose,
                 Error *error);
    /* Answers a question that the game's page asks, such as where a piece may go. */
    bool (*ask)(const Scenario *scenario, const State *state, Words *question, Json *json, Error *error);
    /* The position for a terminal, with ANSI colours if asked. */
    void (*draw)(const Scenario *scenario, const State *state, bool colour, Text *out);
    /* How to write each of the game's actions, a line each, for the terminal's `help`. */
    const char *help;
    /* The names of Mark.kind and Mark.place, numbered from 0. False past the last. */
    bool (*kind_name)(const Scenario *scenario, int kind, Text *out);
    bool (*place_name)(const Scenario *scenario, int place, Text *out);
    /* Optional. The place as a player reads it, if that is not its name. */
    const char *(*place_title)(const Scenario *scenario, int place);
    /* Optional. Adds to an open array each square that a word of a statement names, for the editor. */
    void (*put_places)(const Scenario *scenario, Word word, Json *json);
    /* Optional. The members of sandtable_regrid's answer. */
    bool (*regrid)(const Scenario *scenario, const char *grid, Json *json, Error *error);

    /* ---- A game inside this one, while the actor is BATTLE. All NULL if there is none. ---- */
    const Game *battle_game;
    /* Writes the battle's header, from `sandtable 1` on. Here and below, `journal` may be NULL. */
    void (*lay_out)(const Scenario *scenario, const State *state, const Journal *journal, Text *header);
    /* Whether that takes a search, so that a file may leave only a few headers out. */
    bool (*slow_to_lay_out)(const Scenario *scenario);
    /* While a battle is on offer: its ground and forces as text, to set up with real figures. */
    bool (*sheet)(const Scenario *scenario, const State *state, const Journal *journal, Text *out,
                  Error *error);
    /* Whether a header from a saved game is a battle between the forces that are waiting. It may rename
       the battle's pieces. */
    bool (*admit)(const Scenario *scenario, const State *state, const Journal *journal, Scenario *battle,
                  Error *error);
    /* Takes the finished battle's outcome, and runs on to the next decision or roll. */
    void (*conclude)(const Scenario *scenario, State *state, const Scenario *battle, const State *outcome,
                     Events *events);
};

/* A position in one game. */
typedef struct Frame {
    const Scenario *scenario;
    State *state;
} Frame;

static inline bool side_to_act(const State *state)
{
    return state->actor == RED || state->actor == BLUE;
}

/* Whether a side is to decide in the middle of the other's turn, as when it chooses a retreat. */
static inline bool side_interrupts(const State *state)
{
    return side_to_act(state) && state->mover == enemy_of(state->actor);
}

/* Hands one of the game's own events to its Game.tell. */
void event_tell(Events *events, const Scenario *scenario, const State *state, const void *event);

/* `emit(events, setup, position, EVENT_MARCH, .from = from, .to = to)`. The game's rules/events.h defines
   `Event`, whose first member is `type`. A macro, so that nothing is worked out when nobody listens. */
#define emit(events, setup, position, ...)                                                                   \
    ((events) ? event_tell(events, (const Scenario *)(setup), (const State *)(position),                     \
                           &(Event){.type = __VA_ARGS__})                                                    \
              : (void)0)

/* A game's options, with its base's first. NULL past the last. */
const OptionRule *game_option(const Game *game, int index);

/* NULL for ENDING_NONE. */
const char *ending_word(Ending ending);
/* Adds "result" and "score" to an open object. */
void put_outcome(Json *json, const Scenario *scenario, const State *state);

static inline void state_await_side(State *state, int side)
{
    state->actor = (int8_t)side;
    state->dice = 0;
}

static inline void state_await_dice(State *state, int count)
{
    state->actor = DICE;
    state->dice = (uint16_t)count;
}

static inline void state_finish(State *state, int result, Ending ending)
{
    state->actor = state->mover = NOBODY;
    state->dice = 0;
    state->result = (int8_t)result;
    state->ending = (uint8_t)ending;
}

/* Ends a game that has reached its limit: the higher score wins, and `ties` settles equal ones. */
static inline void state_finish_on_score(const Scenario *scenario, State *state, int red, int blue)
{
    if (red == blue)
        state_finish(state, scenario->ties, ENDING_TIE);
    else
        state_finish(state, red > blue ? RED : BLUE, ENDING_SCORE);
}

#endif
