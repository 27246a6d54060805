/* Why a move is refused. When no path leads to a square, the search is tried again with one rule after
   another set aside: the first that finds a path shows which rule is in the way. */
#include "games/frontier/rules/movement.h"
#include "games/frontier/rules/paths.h"
#include "games/frontier/show/phrases.h"
#include "games/frontier/show/refusals.h"

typedef struct Path {
    int length, spent;
    Square squares[LONGEST_PATH];
} Path;

static bool find_path(const Setup *setup, const Position *position, PathQuery query, Square to, Path *path)
{
    Reach reach;
    frontier_find_paths(setup, position, query, &reach);
    if (!reached(&reach, to))
        return false;
    path->length = frontier_path(setup, &reach, to, path->squares);
    path->spent = reach.ways[to].ending.spent;
    return true;
}

/* Of the step from that square of the path to the next. */
static int facing_at(const Setup *setup, const Path *path, int i)
{
    return frontier_facing_toward(setup, path->squares[i], path->squares[i + 1]);
}

static bool refuse_for_pieces(const Setup *setup, const Position *position, int side, const Path *path,
                              Error *error)
{
    for (int i = 1; i + 1 < path->length; i++) {
        Square square = path->squares[i];
        unsigned fronts = fronts_on(position, side, square);
        if (barred(setup, position, side, square))
            return refuse(error, "the way is barred by %s at %s", PIECE(piece_at(position, square)),
                          SQUARE(square));
        if (!halted(setup, position, side, square, facing_at(setup, path, i - 1)))
            continue;
        if (occupied(position, square))
            return refuse(error, "it cannot pass the friend at %s, where the enemy would make it stop",
                          SQUARE(square));
        if (fronts)
            return refuse(error, "it must stop at %s, in front of the enemy at %s", SQUARE(square),
                          SQUARE(beside(setup, square, first_of(fronts))));
        return refuse(error, "it must stop at %s, where it would march head-on at the enemy at %s",
                      SQUARE(square), SQUARE(beside(setup, square, facing_at(setup, path, i - 1))));
    }
    return refuse(error, "other pieces are in the way");
}

static bool refuse_for_footing(const Setup *setup, const Troop *troop, const Path *path, Error *error)
{
    static const char *const kinds[CLASSES] = {
        [CAVALRY] = "cavalry", [MAXIM] = "a Maxim", [ARTILLERY] = "artillery", [TRAIN] = "a train"};
    int i = 0;
    while (i + 2 < path->length &&
           setup->usual_steps[MOUNTED][path->squares[i]].toward[facing_at(setup, path, i)] != NO_STEP)
        i++;
    Square from = path->squares[i];
    Square to = path->squares[i + 1];
    int rise = setup->ground[to].level - setup->ground[from].level;
    if (abs(rise) >= 2)
        return refuse(error, "%s cannot %s two levels, from %s to %s", kinds[troop->class],
                      rise > 0 ? "climb" : "go down", SQUARE(from), SQUARE(to));
    return refuse(error, "%s cannot cross the wall between %s and %s, except by a road", kinds[troop->class],
                  SQUARE(from), SQUARE(to));
}

static bool refuse_for_distance(const Setup *setup, const Troop *troop, const Path *path, Error *error)
{
    bool wades = false;
    for (int i = 0; i + 1 < path->length; i++)
        wades |= step_cost(troop, path->squares[i], facing_at(setup, path, i)) == WADING_STEP;
    return refuse(error, "%s is too far: the way there costs %d%s%s, and its move is %d",
                  SQUARE(path->squares[path->length - 1]), path->spent / 2,
                  path->spent % 2 ? " and a half" : "", wades ? ", with 2 for a step across a river" : "",
                  troop->move);
}

/* The path is one that the usual costs allow. Gives the square of its first step that the going makes worse.
 */
static Square worse_going(const Setup *setup, const Troop *troop, const Path *path)
{
    for (int i = 0; i + 1 < path->length; i++) {
        int facing = facing_at(setup, path, i);
        int cost = step_cost(troop, path->squares[i], facing);
        if (i + 2 == path->length)
            cost &= ~STOPS;
        if (cost == NO_STEP || cost > setup->usual_steps[troop->footing][path->squares[i]].toward[facing])
            return path->squares[i + 1];
    }
    return NOWHERE;
}

static bool refuse_way(const Setup *setup, const Position *position, int id, Square to, Error *error)
{
    const Troop *troop = troop_of(setup, position, id);
    PathQuery query = path_query_of(setup, position, id);
    Path path;
    if (troop->move == 0)
        return refuse(error, "the %s cannot move, but only turn where it stands",
                      frontier_troop_phrase(troop).text);
    for (int obstacles = GROUND_AND_PIECES; obstacles >= GROUND_ONLY; obstacles--) {
        query.obstacles = (Obstacles)obstacles;
        if (find_path(setup, position, query, to, &path))
            return refuse_for_pieces(setup, position, query.side, &path, error);
    }
    query.steps = setup->usual_steps[troop->footing];
    if (troop->going_terrains && find_path(setup, position, query, to, &path) &&
        worse_going(setup, troop, &path))
        return frontier_refuse_going(setup, troop, worse_going(setup, troop, &path), error);
    PathQuery on_foot = query;
    on_foot.steps = setup->usual_steps[ON_FOOT];
    if (find_path(setup, position, on_foot, to, &path))
        return refuse_for_footing(setup, troop, &path, error);
    query.allowance = on_foot.allowance = BOUNDLESS;
    if (find_path(setup, position, query, to, &path))
        return refuse_for_distance(setup, troop, &path, error);
    if (troop->footing != ON_FOOT && find_path(setup, position, on_foot, to, &path) &&
        path.spent < BOUNDLESS / 2)
        return refuse_for_footing(setup, troop, &path, error);
    return refuse(error, "blocked %s cut off the way to %s", setup->grid.name, SQUARE(to));
}

static bool refuse_facing(const Setup *setup, const Position *position, int id, Decision move, Error *error)
{
    unsigned fronts = fronts_on(position, side_of(id), move.to);
    if (move.to == move.from && move.facing == position->pieces[id].facing)
        return refuse(error, "it already stands at %s facing %s; a piece that stays needs no order",
                      SQUARE(move.to), facing_name(setup, move.facing));
    if (breaks_contact(setup, position, id, move.to)) {
        if (!in_contact(setup, position, id))
            return frontier_refuse_exhausted(setup, side_of(id), error);
        if (fronts)
            return refuse(error, "it is breaking contact, so it cannot enter %s, in front of the enemy at %s",
                          SQUARE(move.to), SQUARE(beside(setup, move.to, first_of(fronts))));
        return refuse(error, "it is breaking contact, so it cannot end facing the enemy at %s",
                      SQUARE(beside(setup, move.to, move.facing)));
    }
    error_set(error, "at %s it is in an enemy's front, so it must face", SQUARE(move.to));
    for (uint64_t set = fronts; set; set = rest_of(set))
        error_append(error, "%s %s, toward the enemy at %s", set == fronts ? "" : ", or",
                     facing_name(setup, first_of(set)), SQUARE(beside(setup, move.to, first_of(set))));
    return false;
}

bool frontier_refuse_move(const Setup *setup, const Position *position, int id, Decision move, Error *error)
{
    if (move.to != move.from) {
        if (!frontier_has_room(setup, position, move.to, error))
            return false;
        if (!frontier_path_exists(setup, position, id, move.to))
            return refuse_way(setup, position, id, move.to, error);
    }
    return refuse_facing(setup, position, id, move, error);
}
