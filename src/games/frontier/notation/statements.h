/* The readers of the header's statements. header.c lists them with their passes. */
#ifndef FRONTIER_NOTATION_STATEMENTS_H
#define FRONTIER_NOTATION_STATEMENTS_H

#include "games/frontier/rules/setup.h"

typedef bool StatementReader(Scenario *scenario, Words *words, Error *error);

StatementReader frontier_read_board, frontier_read_hill, frontier_read_wood, frontier_read_town,
    frontier_read_river, frontier_read_blocked, frontier_read_river_line, frontier_read_wall,
    frontier_read_road, frontier_read_label, frontier_read_deploy, frontier_read_exit,
    frontier_read_objective, frontier_read_grid, frontier_read_terrain, frontier_read_hides,
    frontier_read_look, frontier_read_clear;

StatementReader frontier_read_troop_type, frontier_read_piece, frontier_read_arrive, frontier_read_break,
    frontier_read_name, frontier_read_name_arrival, frontier_read_damage, frontier_read_pinned;

StatementReader frontier_read_table, frontier_read_strength, frontier_read_fight, frontier_read_shoot,
    frontier_read_hit, frontier_read_going, frontier_read_modify, frontier_read_activations,
    frontier_read_exhaust, frontier_read_casualties;

/* The squares in which a piece may arrive, up to its facing. */
bool frontier_read_entries(const Setup *setup, Words *words, Unit *unit, Error *error);

StatementReader frontier_read_column, frontier_read_due, frontier_read_enter, frontier_read_waves,
    frontier_read_wave_due, frontier_read_member, frontier_read_blind, frontier_read_spot,
    frontier_read_extent, frontier_read_held, frontier_read_earn;

/* ---- The parts that several statements share ---- */

extern const char *const frontier_holding_names[HOLDINGS];

/* A word that must be there. `example` is a whole statement. */
bool frontier_read_keyword(Words *words, const char *keyword, const char *example, Error *error);
/* "3" or "1-4", as a set of a die's faces. */
bool frontier_read_faces(Words *words, unsigned *faces, Error *error);
/* A real troop, or `nothing` for NO_TROOP. */
bool frontier_read_revealed(const Setup *setup, Words *words, int *troop, Error *error);
bool frontier_enlist(Setup *setup, int side, Unit unit, Error *error);
/* Its index, or -1. */
int frontier_find_column(const Setup *setup, Word word);

void frontier_finish_columns(Setup *setup, Problems *problems);
void frontier_check_blinds(const Setup *setup, Problems *problems);

extern const StatementRule frontier_statements[];
void frontier_name_regiments(Setup *setup);
void frontier_finish(Scenario *scenario, Problems *problems);
void frontier_put_places(const Scenario *scenario, Word word, Json *json);

#endif
