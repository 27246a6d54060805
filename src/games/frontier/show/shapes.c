/* The small shapes of JSON that views, events and answers share. */
#include "games/frontier/rules/paths.h"
#include "games/frontier/show/show.h"
#include "games/frontier/show/surprises.h"

void frontier_put_square(Json *json, const char *key, const Setup *setup, Square square)
{
    put_string(json, key, ground_is(setup, square, ON_BOARD) ? SQUARE(square) : NULL);
}

void frontier_put_neighbours(Json *json, const char *key, const Setup *setup, Square square, unsigned facings)
{
    put_array(json, key);
    for (uint64_t set = facings; set; set = rest_of(set))
        put_string(json, NULL, SQUARE(beside(setup, square, first_of(set))));
    put_close(json);
}

void frontier_put_faces(Json *json, const char *key, unsigned faces)
{
    put_array(json, key);
    for (uint64_t set = faces; set; set = rest_of(set))
        put_int(json, NULL, first_of(set));
    put_close(json);
}

void frontier_put_drift(Json *json, Drift drift)
{
    static const char *const names[DRIFTS] = {"left", "beyond", "right", "short", "on"};
    put_string(json, "drift", names[drift]);
}

void frontier_put_troop_values(Json *json, const Troop *type)
{
    put_string(json, "class", frontier_class_names[type->class]);
    put_int(json, "move", type->move);
    put_int(json, "power", type->power);
    put_int(json, "range", type->range);
    put_int(json, "worth", type->worth);
    put_int(json, "fullStrength", type->strength);
    put_int(json, "shootRange", type->shoot.range);

    put_bool(json, "usesPower",
             !type->blind && (type->fight.table == TABLE_POWER ||
                              (type->shoot.range && type->shoot.table == TABLE_POWER)));
}

void frontier_put_unit(Json *json, const Setup *setup, const Position *position, int id, int troop)
{
    const Troop *type = &setup->troops[troop];
    const char *name = frontier_given_name(setup, position, id, troop);
    put_int(json, "id", id);
    put_string(json, "side", side_word(side_of(id)));
    put_string(json, "troop", type->name);

    put_string(json, "name", name ? name : frontier_unit_name(setup, position, id, troop).text);
    put_bool(json, "named", name != NULL);
    put_bool(json, "blind", type->blind);
    put_bool(json, "rollsForHits", type->hit_table);
    frontier_put_troop_values(json, type);
}

void frontier_put_placing(Json *json, const Setup *setup, const Position *position, int id, Piece piece)
{
    frontier_put_unit(json, setup, position, id, piece.troop);
    put_string(json, "square", SQUARE(piece.square));
    put_string(json, "facing", facing_name(setup, piece.facing));
}

void frontier_put_piece(Json *json, const char *key, const Setup *setup, const Position *position, int id,
                        Piece piece)
{
    put_object(json, key);
    frontier_put_placing(json, setup, position, id, piece);
    put_close(json);
}

void frontier_put_arrival(Json *json, const char *key, const Setup *setup, const Position *position, int id)
{
    put_object(json, key);
    frontier_put_unit(json, setup, position, id,
                      position ? position->pieces[id].troop
                               : setup->forces[side_of(id)].units[slot_of(id)].troop);
    frontier_put_prospect(json, setup, position, id);
    put_close(json);
}

void frontier_put_objectives(Json *json, const Setup *setup, const Position *position)
{
    put_array(json, "objectives");
    for (int i = 0; i < setup->objective_count; i++) {
        const Objective *objective = &setup->objectives[i];
        put_object(json, NULL);
        put_string(json, "square", SQUARE(objective->square));
        put_int(json, "points", objective->points);
        put_string(json, "holder", side_word(position ? position->holder[i] : objective->holder));
        put_string(json, "label", setup->labels[objective->square]);
        frontier_put_extent(json, setup, i);
        put_close(json);
    }
    put_close(json);
}

void frontier_put_path(Json *json, const Setup *setup, const Position *position, int id, Square to)
{
    if (!json)
        return;
    Reach reach;
    Square path[LONGEST_PATH];
    frontier_find_paths(setup, position, path_query_of(setup, position, id), &reach);
    int length = frontier_path(setup, &reach, to, path);
    put_array(json, "path");
    for (int i = 0; i < length; i++)
        put_string(json, NULL, SQUARE(path[i]));
    put_close(json);
}
