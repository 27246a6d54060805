/* The one file of the campaign that looks inside Frontier's Setup. Rulebook: "Your own battlefields". */
#include "games/campaign/notation/survey.h"

#include "games/frontier/rules/grid.h"

/* Whether no troops at all may enter, or with `any`, whether some may not. */
static bool is_barred(const Setup *setup, Square square, bool any)
{
    int kept_out = 0;
    for (const Troop *troop = setup->troops; troop < setup->troops + setup->troop_count; troop++) {
        bool barred = false;
        for (int terrain = 0; terrain < setup->terrain_count; terrain++)
            barred |= ground_is(setup, square, 1 << terrain) && troop->going[terrain] == GOING_NEVER;
        kept_out += barred;
    }
    return !ground_is(setup, square, ON_BOARD) || ground_is(setup, square, BLOCKED) ||
           (!setup->ground[square].roads && kept_out >= (any ? 1 : setup->troop_count));
}

/* A tray may start on dry ground from which the key point can be reached. */
static void mark_open_ground(const Setup *setup, Square key, FieldSite *site)
{
    bool reached[CELLS] = {false};
    Square queue[MOST_SQUARES] = {key};
    reached[key] = true;
    for (int next = 0, count = 1; next < count; next++) {
        Square square = queue[next];
        site->open[x_of(square)][y_of(square)] =
            !ground_is(setup, square, RIVER) && !is_barred(setup, square, true);
        for (int facing = 0; facing < setup->grid.facings; facing++) {
            Square beyond = beside(setup, square, facing);
            if (!is_barred(setup, beyond, false) && !reached[beyond]) {
                reached[beyond] = true;
                queue[count++] = beyond;
            }
        }
    }
}

bool survey_ground(const Scenario *ground, FieldSite *site, const char **key_name, Error *error)
{
    const Setup *setup = setup_of(ground);
    if (lesser(setup->width, setup->height) < SMALLEST_FIELD ||
        greater(setup->width, setup->height) > LARGEST_FIELD)
        return refuse(error, "a battlefield has from %d to %d %s each way, and this is %d by %d",
                      SMALLEST_FIELD, LARGEST_FIELD, setup->grid.name, setup->width, setup->height);
    if (setup->objective_count > 1)
        return refuse(error, "a battlefield has one key point, and this has %d objectives",
                      setup->objective_count);
    Square key =
        setup->objective_count ? setup->objectives[0].square : square_at(setup->width / 2, setup->height / 2);
    *site = (FieldSite){setup->width, setup->height, setup->grid.hexes, {x_of(key), y_of(key)}, {{false}}};
    *key_name = setup->labels[key];
    if (is_barred(setup, key, false))
        return refuse(error, "nobody can enter the key point, %c%d: clear it, or choose another",
                      'a' + x_of(key), y_of(key) + 1);
    mark_open_ground(setup, key, site);
    return site_approach(site, FROM_SOUTH) != FIELD_EDGES ||
           refuse(
               error,
               "there is no room to form up: along some edge the attackers need %d dry %s in %d rows, with a "
               "way to the key point, which must be in row %d or beyond; the defenders need %d about it",
               MOST_ATTACKING_TRAYS, setup->grid.name, ATTACKERS_ROWS, NEAREST_FRONT + 1,
               MOST_DEFENDING_TRAYS);
}

void survey_rename_tray(Scenario *battle, int side, int number, const char *name)
{
    ((Setup *)battle)->forces[side].units[number].name = scenario_keep(battle, word_of(name));
}
