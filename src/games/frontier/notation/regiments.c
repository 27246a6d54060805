/* Gives an army's own regiments' names to its pieces. */
#include "core/army/army.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"

/* In the file's order, a piece takes the next name for its troop type, or else the next for its class. */
static void name_force(Setup *setup, int side)
{
    int by_troop[MOST_TROOPS] = {0}, by_class[CLASSES] = {0};
    OrderOfBattle *force = &setup->forces[side];
    for (Unit *unit = force->units; unit < force->units + force->count; unit++) {
        const Troop *troop = &setup->troops[unit->troop];
        const char *name = NULL;
        if (troop->blind)
            continue;
        if (word_find(word_of(troop->name), frontier_class_names, CLASSES) < 0)
            name = army_regiment(&setup->common, side, troop->name, by_troop[unit->troop]++);
        if (!name)
            name = army_regiment(&setup->common, side, frontier_class_names[troop->class],
                                 by_class[troop->class]++);
        unit->name = name ? name : unit->name;
    }
}

void frontier_name_regiments(Setup *setup)
{
    for (int side = RED; setup->common.liveries && side <= BLUE; side++)
        name_force(setup, side);
}
