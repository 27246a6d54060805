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

bool frontier_read_rectangle(const Setup *setup, Words *words, Square *a, Square *b, Error *error);
/* The squares in which a piece may arrive, up to its facing. */
bool frontier_read_entries(const Setup *setup, Words *words, Unit *unit, Error *error);

extern const StatementRule frontier_statements[];
void frontier_name_regiments(Setup *setup);
void frontier_finish(Scenario *scenario, Problems *problems);
void frontier_put_places(const Scenario *scenario, Word word, Json *json);

#endif
