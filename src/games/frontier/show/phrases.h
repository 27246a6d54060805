/* How pieces, places and chances are spoken of. A name may be singular or plural, so the sentences that use
   these keep to verbs that suit both. */
#ifndef FRONTIER_SHOW_PHRASES_H
#define FRONTIER_SHOW_PHRASES_H

#include "core/text/phrase.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/rules/battle.h"

/* A name from the notation, with spaces for its hyphens. */
Phrase frontier_name_phrase(const char *name);
/* "Red's relief". */
Phrase frontier_owned_phrase(const Setup *setup, int side, const char *what);
/* A troop's phrase, or "nothing" for NO_TROOP. */
Phrase frontier_revealed_phrase(const Setup *setup, int troop);
/* "field gun", or "blind (dust)". */
Phrase frontier_troop_phrase(const Troop *troop);
/* The scenario's name for the piece, or else "Field gun". */
Phrase frontier_unit_name(const Setup *setup, const Position *position, int id, int troop);
/* The scenario's name for the piece, or else "Red's field gun". */
Phrase frontier_piece_phrase(const Setup *setup, const Position *position, int id);
/* "c4", or "c4 (the Ford)". */
Phrase frontier_place_phrase(const Setup *setup, Square square);
Phrase frontier_side_phrase(const Setup *setup, int side);
/* "2, 4 or 6". */
Phrase frontier_faces_phrase(unsigned faces);
/* For where `setup` and `position` are in scope. */
#define PIECE(id) (frontier_piece_phrase(setup, position, id).text)
#define PLACE(square) (frontier_place_phrase(setup, square).text)
#define SIDE(side) (frontier_side_phrase(setup, side).text)

#endif
