/* Squares, facings, troops and actions as they are written. */
#ifndef FRONTIER_NOTATION_NOTATION_H
#define FRONTIER_NOTATION_NOTATION_H

#include "core/text/phrase.h"
#include "games/frontier/rules/decision.h"

typedef struct SquareName {
    char text[4];
} SquareName;

SquareName frontier_square_name(Square square);
/* A string that lasts to the end of the statement it is used in. */
#define SQUARE(square) (frontier_square_name(square).text)

extern const char *const frontier_verb_names[VERBS];
extern const char *const frontier_overruling_names[OVERRULINGS];

/* The text with the grid's own word for each "square" and "squares" in it. */
Phrase frontier_in_grid_words(const Setup *setup, const char *text);
#define ON_GRID(setup, words) (frontier_in_grid_words(setup, words).text)

/* Refuses a square that is off the board. */
bool frontier_word_square(const Setup *setup, Word word, Square *square, Error *error);
/* The index of the troop with that name, or -1. */
int frontier_find_troop(const Setup *setup, Word word);

/* `what` names the square in a refusal: "the gun's square". */
bool frontier_read_square(const Setup *setup, Words *words, const char *what, Square *square, Error *error);
/* A square or a rectangle, as two opposite corners. */
bool frontier_read_rectangle(const Setup *setup, Words *words, Square *a, Square *b, Error *error);
bool frontier_read_facing(const Setup *setup, Words *words, int *facing, Error *error);
bool frontier_read_troop(const Setup *setup, Words *words, int *troop, Error *error);

/* A troop's name, or "nothing" for NO_TROOP. */
static inline const char *frontier_revealed_word(const Setup *setup, int troop)
{
    return troop == NO_TROOP ? "nothing" : setup->troops[troop].name;
}

bool frontier_read_overruling(const Setup *setup, Words *words, Overruling *is, Error *error);

void frontier_write_action(const Setup *setup, Action action, Text *out);

/* Members of Game. */
bool frontier_parse(const Scenario *scenario, const State *state, Words *words, Action *action, Error *error);
void frontier_format(const Scenario *scenario, const State *state, Action action, Text *out);

/* The name that the scenario or the side's army gives the piece, as that troop, or NULL. `position` may be
   NULL for the start. */
const char *frontier_given_name(const Setup *setup, const Position *position, int id, int troop);

#endif
