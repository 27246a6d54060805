/* The readers of the header's statements. header.c lists them with their passes. */
#ifndef FRONTIER_NOTATION_STATEMENTS_H
#define FRONTIER_NOTATION_STATEMENTS_H

#include "games/frontier/rules/setup.h"

typedef bool StatementReader(Scenario *scenario, Words *words, Error *error);

StatementReader frontier_read_board, frontier_read_hill, frontier_read_wood, frontier_read_town,
    frontier_read_river, frontier_read_blocked, frontier_read_river_line, frontier_read_wall,
    frontier_read_road, frontier_read_label, frontier_read_deploy, frontier_read_exit,
    frontier_read_objective;

StatementReader frontier_read_troop_type, frontier_read_piece, frontier_read_arrive, frontier_read_break,
    frontier_read_name, frontier_read_name_arrival;

extern const StatementRule frontier_statements[];
void frontier_finish(Scenario *scenario, Problems *problems);
void frontier_put_places(const Scenario *scenario, Word word, Json *json);

#endif
