/* The table of the header's statements, and the checks that need the whole header. */
#include "core/incidents/finish.h"
#include "core/incidents/read.h"
#include "games/frontier/notation/house.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"
#include "games/frontier/notation/tasks.h"
#include "games/frontier/rules/routes.h"

const StatementRule frontier_statements[] = {
    {"board", 0, frontier_read_board},
    {"troop", 0, frontier_read_troop_type},
    {"break", 0, frontier_read_break},
    {"grid", 0, frontier_read_grid},
    {"table", 0, frontier_read_table},
    {"activations", 0, frontier_read_activations},
    {"exhaust", 0, frontier_read_exhaust},
    {"casualties", 0, frontier_read_casualties},
    {"terrain", 1, frontier_read_terrain},
    {"hill", 1, frontier_read_hill},
    {"wood", 1, frontier_read_wood},
    {"town", 1, frontier_read_town},
    {"river", 1, frontier_read_river},
    {"blocked", 1, frontier_read_blocked},
    {"river-line", 1, frontier_read_river_line},
    {"wall", 1, frontier_read_wall},
    {"road", 1, frontier_read_road},
    {"clear", 1, frontier_read_clear},
    {"label", 1, frontier_read_label},
    {"objective", 1, frontier_read_objective},
    {"deploy", 1, frontier_read_deploy},
    {"exit", 1, frontier_read_exit},
    {"blind", 1, frontier_read_blind},
    {"piece", 2, frontier_read_piece},
    {"arrive", 2, frontier_read_arrive},
    {"column", 2, frontier_read_column},
    {"spot", 2, frontier_read_spot},
    {"extent", 2, frontier_read_extent},
    {"held", 2, frontier_read_held},
    {"earn", 2, frontier_read_earn},
    {"strength", 2, frontier_read_strength},
    {"fight", 2, frontier_read_fight},
    {"shoot", 2, frontier_read_shoot},
    {"hit", 2, frontier_read_hit},
    {"going", 2, frontier_read_going},
    {"modify", 2, frontier_read_modify},
    {"hides", 2, frontier_read_hides},
    {"terrain-look", 2, frontier_read_look},
    {"task", 3, frontier_read_task},
    {"commander", 3, frontier_read_commander},
    {"due", 3, frontier_read_due},
    {"enter", 3, frontier_read_enter},
    {"waves", 3, frontier_read_waves},
    {"wave-due", 3, frontier_read_wave_due},
    {"member", 3, frontier_read_member},
    {"damage", 3, frontier_read_damage},
    {"pinned", 3, frontier_read_pinned},
    {"name", 3, frontier_read_name},
    {"name-arrival", 3, frontier_read_name_arrival},
    INCIDENT_STATEMENTS,
    {0},
};

/* Each `hill` statement is blamed once, for the first cliff that it makes. */
static void check_slopes(const Setup *setup, Problems *problems)
{
    int blamed[MOST_PROBLEMS];
    int count = 0, sides = setup->grid.facings / 2;
    for (int n = 0; n < sides * square_count(setup) && count < MOST_PROBLEMS; n++) {
        Square a = nth_square(setup, n / sides);
        Square b = beside(setup, a, n % sides);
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
                "%s is at level %d and %s at level %d, but side-by-side %s may differ by 2 at most",
                SQUARE(a), setup->ground[a].level, SQUARE(b), setup->ground[b].level, setup->grid.name);
    }
}

static void check_force(const Setup *setup, int side, Problems *problems)
{
    const OrderOfBattle *force = &setup->forces[side];
    for (const Unit *unit = force->units; unit < force->units + force->count; unit++)
        if (unit->damage >= setup->troops[unit->troop].strength)
            problem(problems, unit->line,
                    "the piece at %s has a strength of %d, so its damage of %d would leave it none",
                    SQUARE(unit->entries[0]), setup->troops[unit->troop].strength, unit->damage);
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
    scenario->state_size = incidents_finish(scenario, scenario->state_size, problems);
    frontier_name_regiments(setup);
    check_slopes(setup, problems);
    frontier_finish_columns(setup, problems);
    frontier_check_blinds(setup, problems);
    for (int side = RED; all_read && !scenario_undecided(scenario) && side <= BLUE; side++)
        check_force(setup, side, problems);
    frontier_doubt_house_rules(setup, problems);
    if (problems->count == 0 && frontier_cost_steps(setup))
        frontier_build_move_tables(setup);
}
