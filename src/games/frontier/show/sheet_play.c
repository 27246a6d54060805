/* "The rules of this game": its order of play, movement, missions and victory, from the rules in force. */
#include "core/army/army.h"
#include "games/frontier/show/incidents.h"
#include "games/frontier/show/sheet.h"
#include "games/frontier/show/surprises.h"

static void note_table(Sheet *sheet, int index)
{
    const ResultTable *table = &sheet->setup->tables[index];
    sheet->tables[index] = true;
    for (int score = table->first; score <= table->last; score++) {
        sheet->retreats |= table->rows[score].retreats > 0;
        sheet->pins |= table->rows[score].pins > 0;
    }
}

static void note_troop(Sheet *sheet, const Troop *troop)
{
    sheet->guns |= is_gun(troop);
    sheet->shooters |= troop->shoot.range > 0;
    sheet->strong |= troop->strength > 1;
    sheet->hit_rolls |= troop->hit_table > 0;
    sheet->plain_fights &= troop->fight.dice == 1 && troop->fight.table == TABLE_POWER;
    note_table(sheet, troop->fight.table);
    if (troop->shoot.range)
        note_table(sheet, troop->shoot.table);
    if (troop->hit_table)
        note_table(sheet, troop->hit_table);
}

static Sheet sheet_of(Json *json, const Setup *setup)
{
    Sheet sheet = {.json = json, .setup = setup, .hexes = setup->grid.facings == 6, .plain_fights = true};
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++)
            sheet.pins |= setup->forces[side].units[slot].pinned;
    frontier_fielded_troops(setup, sheet.troops);
    for (int troop = 0; troop < real_troops(setup); troop++)
        if (sheet.troops[troop])
            note_troop(&sheet, &setup->troops[troop]);
    for (int n = 0; n < square_count(setup); n++)
        sheet.ground |= setup->ground[nth_square(setup, n)].kind;
    for (int i = 0; i < setup->modifier_count; i++)
        sheet.plain_fights &= setup->modifiers[i].shooting || setup->modifiers[i].change == CHANGE_DIE;
    return sheet;
}

static void say_activations(const Sheet *sheet)
{
    const Setup *setup = sheet->setup;
    bool limited = false, halved = false;
    for (int side = RED; side <= BLUE; side++) {
        DicedNumber count = setup->forces[side].activations;
        if (!count.dice && !count.plus)
            continue;
        sheet_say(sheet, HOUSE, "Activations for %s in each turn: %s%s.", SIDE(side),
                  diced_number_phrase(count).text, count.dice ? ", rolled as the turn begins" : "");
        limited = true;
        halved |= count.dice && count.sides == 3;
    }
    if (limited)
        sheet_say(sheet, HOUSE,
                  "Each piece that moves, turns, shoots, rallies or leaves takes one activation, for all "
                  "that it does in that turn. Battles take none.%s",
                  halved ? " A d3 is a die halved and rounded up." : "");
}

static void write_sequence(const Sheet *sheet)
{
    int first = option(sheet->setup, OPTION_INITIATIVE);
    sheet_section(sheet, "Each sequence");
    if (sheet->guns)
        sheet_say(sheet, PUBLISHED, "The guns fire: all of %s's, and then all of %s's.",
                  army_called(&sheet->setup->common, RED), army_called(&sheet->setup->common, BLUE));
    if (first)
        sheet_say_option(sheet, OPTION_INITIATIVE);
    else
        sheet_say(sheet, PUBLISHED,
                  "Each side rolls a die, again if they tie, and the higher has the first turn.");
    sheet_say(sheet, house_if(sheet->shooters),
              "In its turn a side moves%s, and then fights its battles. The other side then does the same.",
              sheet->shooters ? " and shoots" : "");
    say_activations(sheet);
    sheet_end(sheet);
}

/* One sentence for each cost that the troops of this battle pay there. */
static void say_going(const Sheet *sheet, int terrain)
{
    const Setup *setup = sheet->setup;
    for (int going = 1; going <= GOING_NEVER; going++) {
        Who who = {0};
        bool some = false, all = true;
        for (int troop = 0; troop < real_troops(setup); troop++) {
            bool pays = sheet->troops[troop] && setup->troops[troop].going[terrain] == going;
            who.troops[troop / 64] |= (uint64_t)pays << troop % 64;
            some |= pays;
            all &= pays || !sheet->troops[troop];
        }
        if (!some)
            continue;
        Text troops = {0};
        who.classes = all ? ANY_CLASS : 0;
        frontier_write_who(setup, &who, &troops);
        sheet_say(sheet, HOUSE, "%s %s, for %s.", setup->terrain_names[terrain],
                  frontier_going_phrase(going).text, text_string(&troops));
        text_free(&troops);
    }
}

static bool has_going(const Sheet *sheet)
{
    bool found = false;
    for (int troop = 0; troop < real_troops(sheet->setup); troop++)
        found |= sheet->troops[troop] && (sheet->setup->troops[troop].going_terrains & sheet->ground);
    return found;
}

static void write_movement(const Sheet *sheet)
{
    const Setup *setup = sheet->setup;
    bool going = has_going(sheet);
    sheet_section(sheet, "Movement");
    sheet_say(sheet, sheet->hexes ? HEX_BOARD : PUBLISHED,
              "A piece stands in a " CELL
              " and faces one of its %s sides. It moves once in a turn, from " CELL " to " CELL
              " through their sides, and ends facing as you please. Distances are counted in such steps.",
              sheet->hexes ? "six" : "four");
    sheet_say(sheet, PUBLISHED,
              "A step along a road costs ½. %s step costs ½ within a town or between a town and a road, 2 "
              "into a river or over a river line, and otherwise 1. Round up what is spent before a step that "
              "costs more than ½.",
              going ? "Unless a rule below says otherwise, any other" : "Any other");
    for (uint64_t set = (unsigned)sheet->ground & ANY_TERRAIN; set; set = rest_of(set))
        say_going(sheet, first_of(set));
    if (going)
        sheet_say(sheet, HOUSE,
                  "Where several costs apply, pay the dearest. Ground that ends the move costs 1. Ground "
                  "that a piece cannot enter also bars its retreat or advance. A road ignores all of these.");
    if (sheet->ground & HILL)
        sheet_say(sheet, PUBLISHED, "Only infantry and command can climb or descend two levels in one step.");
    if (sheet->ground & BLOCKED)
        sheet_say(sheet, PUBLISHED, "Nobody enters a lake or a crag.");
    if (option(setup, OPTION_WALLS) == WALLS_RAMPART)
        sheet_say(sheet, PUBLISHED, "Only infantry and command can cross a wall, except by a road.");
    sheet_say_option(sheet, OPTION_PASS_FRIENDS);
    sheet_end(sheet);
}

static void write_contact(const Sheet *sheet)
{
    sheet_section(sheet, "Contact");
    sheet_say(sheet, PUBLISHED,
              "A piece engages an enemy in the " CELL
              " in front of it, and both are then in contact. A river line keeps them out of contact until "
              "one chooses to attack.");
    sheet_say(sheet, PUBLISHED,
              "A piece that steps into a " CELL " that an enemy faces must stop, and face that enemy.");
    sheet_say_option(sheet, OPTION_SIDESTEP);
    if (option(sheet->setup, OPTION_TURNING))
        sheet_say_option(sheet, OPTION_TURNING);
    else
        sheet_say(sheet, PUBLISHED,
                  "When a piece ends its move engaging an enemy, that enemy turns to face it.");
    sheet_say(sheet, PUBLISHED,
              "A piece in contact may break it by moving away. In that turn it cannot enter a " CELL
              " that an enemy would engage, end its move engaging one, or fight.");
    sheet_say(sheet, PUBLISHED,
              "An engaged piece that turns on the spot must face an enemy that engages it. One that only "
              "engages may turn away from all enemies, which breaks contact.");
    sheet_end(sheet);
}

static void write_missions(const Sheet *sheet)
{
    const Setup *setup = sheet->setup;
    bool arrivals = false;
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++)
            arrivals |= setup->forces[side].units[slot].due && !setup->forces[side].units[slot].column;
    bool deploys = setup->forces[RED].deploys || setup->forces[BLUE].deploys;
    if (!deploys && !arrivals && !setup->exit_count)
        return;
    sheet_section(sheet, "The mission");
    if (deploys)
        sheet_say(sheet, PUBLISHED,
                  "Deploying: before the battle, %s and then %s may set each piece in its own zone down "
                  "once more, on an empty " CELL " of the zone and out of contact.",
                  army_called(&sheet->setup->common, RED), army_called(&sheet->setup->common, BLUE));
    if (arrivals)
        sheet_say(sheet, PUBLISHED,
                  "Reinforcements come on as their side's turn begins, at the first entry " CELL
                  " that is empty and clear of contact, and may move at once. With no such " CELL
                  " they try again next turn.");
    if (setup->exit_count)
        sheet_say(
            sheet, PUBLISHED,
            "Exits: a piece that begins its move on one of its exit " CELL
            "s, out of contact, may leave instead of moving, and score the exit's points. It is not lost.");
    sheet_end(sheet);
}

static void say_exhaustion(const Sheet *sheet)
{
    const Setup *setup = sheet->setup;
    int red = setup->forces[RED].exhausted_at, blue = setup->forces[BLUE].exhausted_at;
    if (!red && !blue)
        return;
    for (int side = RED; side <= (red == blue ? RED : BLUE); side++)
        if (setup->forces[side].exhausted_at)
            sheet_say(sheet, HOUSE,
                      "%s will be exhausted for good on losing %d%% of its first strength, reinforcements "
                      "included.",
                      red == blue ? "A side" : SIDE(side), setup->forces[side].exhausted_at);
    sheet_say(
        sheet, HOUSE,
        "An exhausted side does not attack, and moves as if breaking contact. It may still shoot and fire.%s",
        red && blue ? " When both are exhausted, the battle ends and the scores are counted." : "");
}

static void write_victory(const Sheet *sheet)
{
    const Setup *setup = sheet->setup;
    const Scenario *scenario = &setup->common;
    sheet_section(sheet, "Winning");
    sheet_say(sheet, PUBLISHED, "The position is judged %safter each side's turn.",
              sheet->guns ? "after the guns have fired, and " : "");
    if (setup->objective_count)
        sheet_say_option(sheet, OPTION_OBJECTIVES);
    sheet_objectives(sheet);
    for (int side = RED; side <= BLUE; side++)
        if (setup->forces[side].break_at)
            sheet_say(sheet, PUBLISHED, "%s will be broken when down to %d piece%s.", SIDE(side),
                      setup->forces[side].break_at, plural(setup->forces[side].break_at));
    sheet_say(sheet, PUBLISHED,
              "A side that is broken, or has no pieces left, loses. If both are, it is a draw.");
    say_exhaustion(sheet);
    sheet_say(
        sheet, PUBLISHED,
        "After sequence %d the higher score wins: %s%s%sthe worth of each enemy piece lost. Equal scores "
        "are %s%s.",
        scenario->limit,
        setup->objective_count
            ? (setup->has_earnings ? "the points earned and those of the objectives held, plus "
                                   : "the points of the objectives held, plus ")
            : "",
        setup->exit_count ? "the points for leaving, plus " : "",
        scenario->incidents ? "any points from events, plus " : "",
        scenario->ties <= BLUE ? "a win for " : "a draw", scenario->ties <= BLUE ? SIDE(scenario->ties) : "");
    sheet_end(sheet);
}

void frontier_put_sheet(Json *json, const Setup *setup)
{
    Sheet sheet = sheet_of(json, setup);
    put_array(json, "sheet");
    write_sequence(&sheet);
    sheet_troops(&sheet);
    sheet_fire(&sheet);
    write_movement(&sheet);
    write_contact(&sheet);
    sheet_combat(&sheet);
    write_missions(&sheet);
    sheet_columns(&sheet);
    sheet_blinds(&sheet);
    sheet_incidents(&sheet);
    write_victory(&sheet);
    put_close(json);
}
