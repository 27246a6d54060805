/* The table of the header's statements, and the checks that need the whole header. */
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"
#include "games/frontier/rules/routes.h"

const StatementRule frontier_statements[] = {
    {"board", 0, frontier_read_board},
    {"troop", 0, frontier_read_troop_type},
    {"break", 0, frontier_read_break},
    {"hill", 1, frontier_read_hill},
    {"wood", 1, frontier_read_wood},
    {"town", 1, frontier_read_town},
    {"river", 1, frontier_read_river},
    {"blocked", 1, frontier_read_blocked},
    {"river-line", 1, frontier_read_river_line},
    {"wall", 1, frontier_read_wall},
    {"road", 1, frontier_read_road},
    {"label", 1, frontier_read_label},
    {"objective", 1, frontier_read_objective},
    {"deploy", 1, frontier_read_deploy},
    {"exit", 1, frontier_read_exit},
    {"piece", 2, frontier_read_piece},
    {"arrive", 2, frontier_read_arrive},
    {"name", 3, frontier_read_name},
    {"name-arrival", 3, frontier_read_name_arrival},
    {0},
};

/* Each `hill` statement is blamed once, for the first cliff that it makes. */
static void check_slopes(const Setup *setup, Problems *problems)
{
    int blamed[MOST_PROBLEMS];
    int count = 0;
    for (int n = 0; n < 2 * square_count(setup) && count < MOST_PROBLEMS; n++) {
        Square a = nth_square(setup, n / 2);
        Square b = beside(a, n % 2 ? EAST : NORTH);
        if (!ground_is(setup, b, ON_BOARD) || abs(setup->ground[a].level - setup->ground[b].level) <= 2)
            continue;
        int line = greater(setup->hill_lines[a], setup->hill_lines[b]);
        bool known = false;
        for (int i = 0; i < count; i++)
            known |= blamed[i] == line;
        if (known)
            continue;
        blamed[count++] = line;
        problem(problems, line,
                "%s is at level %d and %s at level %d, but side-by-side squares may differ by 2 at most",
                SQUARE(a), setup->ground[a].level, SQUARE(b), setup->ground[b].level);
    }
}

static void check_force(const Setup *setup, int side, Problems *problems)
{
    const OrderOfBattle *force = &setup->forces[side];
    if (!force->count)
        problem(problems, setup->common.game_line, "%s has no pieces: give it a 'piece' or an 'arrive'",
                side_word(side));
    else if (force->count <= force->break_at)
        problem(problems, force->break_line,
                "%s would be broken from the start: it breaks at %d, so it needs more than the %d it has",
                side_word(side), force->break_at, force->count);
}

void frontier_finish(Scenario *scenario, Problems *problems)
{
    Setup *setup = (Setup *)scenario;
    /* A force may be short only because one of its pieces was refused. */
    bool all_read = problems->count == 0;
    frontier_compile_rules(setup);
    check_slopes(setup, problems);
    for (int side = RED; all_read && side <= BLUE; side++)
        check_force(setup, side, problems);
    if (problems->count == 0)
        frontier_build_move_tables(setup);
}
