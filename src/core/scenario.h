/* A game file's header, read once and then immutable and shared. */
#ifndef CORE_SCENARIO_H
#define CORE_SCENARIO_H

#include "core/notation/words.h"
#include "core/side.h"
#include "core/text/json.h"

enum { MOST_OPTIONS = 12, MOST_ROUNDS = 999 };

typedef struct Game Game;

/* One line of the header, in canonical form with its comment, or as it was written if it was refused. */
typedef struct Statement {
    int line;
    const char *text;
    int length; /* of what stands before the comment */
    bool refused;
} Statement;

/* The first member of each game's own scenario. */
typedef struct Scenario {
    const Game *game;
    const char *title; /* "" if none */
    const char *side_name[2];
    Text briefing, orders[2], credit; /* a paragraph a line */
    struct {
        const char *title; /* NULL if it names none */
        Text description, credit;
        int line;            /* of the first statement that says so, or 0 */
    } rules;                 /* the rule set that was copied in */
    struct Livery *liveries; /* these three are in core/army, and NULL if the header has none */
    struct Album *album;
    struct Commentary *commentary;
    int limit;
    int ties;                     /* RED, BLUE or DRAW */
    uint8_t option[MOST_OPTIONS]; /* the index of each option's value; a base game's options come first */

    struct Incidents *incidents; /* what `event` and `then` say; NULL if there is none */

    /* Game.finish sets these two. */
    size_t state_size;
    size_t most_actions; /* no position has more legal actions */

    /* See alternatives.h. All are 0 in a header with no `choice`, `if` or `surprise`. */
    uint8_t alternative;
    uint32_t holding;                  /* the set of preconditions */
    const struct Amendment *amendment; /* the latest */
    struct Alternatives *alternatives;
    struct Scenario *first, *next; /* the first reading owns a list of the others, the latest first */

    Statement *statements; /* all that follow `game NAME`, comments too */
    int statement_count;
    uint64_t fingerprint; /* a hash of them, for an address may be used again */
    int game_line;        /* where to report a problem that belongs to no one statement */
    int play_line;        /* 0 if there is none */
    size_t bytes;         /* about how much memory it holds */
    Problems *problems;   /* only while it is being read: for the warnings of a statement's reader */
    struct Block *blocks;
    char *strings;
    size_t string_room;
    bool out_of_memory;
} Scenario;

/* Statements are read in passes, so that a file may give them in any order: all of pass 0, then all of pass
   1, and so on, each pass in the file's order. Options and the common statements are in pass 0. */
enum { PASSES = 4 };

typedef struct StatementRule {
    const char *keyword;
    int pass;
    /* Reads what follows the keyword. The caller refuses any word that is left over. */
    bool (*read)(Scenario *scenario, Words *words, Error *error);
} StatementRule;

typedef struct OptionRule {
    const char *name;
    const char *summary;    /* one sentence for a player */
    const char *values[12]; /* the default first; NULL after the last */
    /* A sentence for each value. The first serves for any that has none, and a '#' in it is the value. */
    const char *meanings[12];
} OptionRule;

/* Zeroed memory that lasts as long as the scenario. On NULL just stop: the reader reports it. */
void *scenario_allocate(Scenario *scenario, size_t size);
/* A lasting copy of a word or of free text. "" if memory ran out, which the reader reports. */
const char *scenario_keep(Scenario *scenario, Word word);

/* The reading in which no `if` holds, which owns any others. */
static inline Scenario *scenario_first(const Scenario *scenario)
{
    return scenario->first ? scenario->first : (Scenario *)scenario;
}

void scenario_free(Scenario *scenario);

#endif
