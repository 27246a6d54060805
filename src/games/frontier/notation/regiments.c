/* Gives an army's own regiments' names to its pieces. */
#include "core/army/army.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"

/* How far down each of a side's lists the naming has gone. */
typedef struct NamesTaken {
    int by_troop[MOST_TROOPS], by_class[CLASSES];
} NamesTaken;

/* The next name for the troop type, or else the next for its class. */
static const char *take_name(const Setup *setup, int side, int number, NamesTaken *taken)
{
    const Troop *troop = &setup->troops[number];
    const char *name = NULL;
    if (troop->blind)
        return NULL;
    if (word_find(word_of(troop->name), frontier_class_names, CLASSES) < 0)
        name = army_regiment(&setup->common, side, troop->name, taken->by_troop[number]++);
    return name ? name
                : army_regiment(&setup->common, side, frontier_class_names[troop->class],
                                taken->by_class[troop->class]++);
}

void frontier_name_regiments(Setup *setup)
{
    for (int side = RED; setup->common.liveries && side <= BLUE; side++) {
        NamesTaken taken = {0};
        OrderOfBattle *force = &setup->forces[side];
        for (Unit *unit = force->units; unit < force->units + force->count; unit++) {
            const char *name = take_name(setup, side, unit->troop, &taken);
            unit->name = name ? name : unit->name;
        }
    }
}

static bool may_hide(const Setup *setup, const Troop *troop, int class)
{
    for (int i = 0; troop->blind && i < blind_of(setup, troop)->card_count; i++) {
        int card = blind_of(setup, troop)->cards[i];
        if (card != NO_TROOP && setup->troops[card].class == class)
            return true;
    }
    return false;
}

/* No name may change once it is given. So a name is kept back for each earlier piece that was or may have
   been a blind, whatever it proves to be. */
static const char *late_name(const Setup *setup, const Position *position, int id, int troop)
{
    int side = side_of(id), class = setup->troops[troop].class;
    const OrderOfBattle *force = &setup->forces[side];
    NamesTaken taken = {0};
    int kept_back = 0;
    for (int slot = 0; slot < force->count; slot++) {
        take_name(setup, side, force->units[slot].troop, &taken);
        kept_back += slot < slot_of(id) && may_hide(setup, &setup->troops[force->units[slot].troop], class);
    }
    for (int slot = force->count; slot < slot_of(id); slot++) {
        if (real_troops(setup) < setup->troop_count)
            kept_back++;
        else
            take_name(setup, side, position->pieces[id_of(side, slot)].troop, &taken);
    }
    taken.by_troop[troop] += kept_back;
    taken.by_class[class] += kept_back;
    return take_name(setup, side, troop, &taken);
}

const char *frontier_given_name(const Setup *setup, const Position *position, int id, int troop)
{
    const OrderOfBattle *force = &setup->forces[side_of(id)];
    const Unit *unit = &force->units[slot_of(id)];
    bool late = slot_of(id) >= force->count || setup->troops[unit->troop].blind;
    const char *name =
        late && position && setup->common.liveries ? late_name(setup, position, id, troop) : NULL;
    return name ? name : unit->name;
}
