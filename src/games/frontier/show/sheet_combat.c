/* "The rules of this game": the troops, and their fire, shooting and battles, from the rules in force. */
#include "games/frontier/rules/fire.h"
#include "games/frontier/show/sheet.h"

static Phrase change_phrase(const Modifier *modifier, bool by_power)
{
    return by_power && modifier->change == CHANGE_DIE ? phrase_of("%+d power", modifier->amount)
                                                      : frontier_change_phrase(modifier, 1);
}

void frontier_write_modifier(const Setup *setup, const Modifier *modifier, bool by_power, Text *out)
{
    if (modifier->reason)
        text_printf(out, "%s: ", modifier->reason);
    text_add(out, change_phrase(modifier, by_power).text);
    if (modifier->per != ONCE)
        text_printf(out, " %s%s", frontier_per_phrases[modifier->per], modifier->condition_count ? "," : "");
    text_add(out, modifier->condition_count ? " if " : modifier->per == ONCE ? ", always" : "");
    frontier_write_conditions(setup, modifier, out);
    text_add_char(out, '.');
}

static void put_row(const Sheet *sheet, const char *const *cells, int count)
{
    put_array(sheet->json, NULL);
    for (int i = 0; i < count; i++)
        if (cells[i])
            put_string(sheet->json, NULL, cells[i]);
    put_close(sheet->json);
}

#define ROW(...) put_row(sheet, (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))

static Phrase weapon_phrase(const Setup *setup, const Weapon *weapon)
{
    Phrase phrase = weapon->dice == DICE_BY_STRENGTH ? phrase_of("a die for each point of strength")
                                                     : frontier_dice_phrase(weapon->dice);
    if (weapon->dice)
        phrase_add(&phrase, " on %s", setup->tables[weapon->table].name);
    if (weapon->range)
        phrase_add(&phrase, ", at range %d%s", weapon->range, weapon->indirect ? ", seen or not" : "");
    return phrase;
}

/* A column that says nothing about this battle is left out. */
static void put_troop_table(const Sheet *sheet)
{
    const Setup *setup = sheet->setup;
    bool power = sheet->tables[TABLE_POWER];
    sheet_open_table(sheet, house_if(sheet->strong));
    ROW("Troop", "Move", power ? "Power" : NULL, sheet->strong ? "Strength" : NULL,
        sheet->guns ? "Range" : NULL, "Worth");
    for (const Troop *troop = setup->troops; troop < setup->troops + real_troops(setup); troop++) {
        if (!sheet->troops[troop - setup->troops])
            continue;
        Phrase name = frontier_troop_phrase(troop), move = phrase_of("%d", troop->move);
        Phrase might = phrase_of("%d", troop->power), strength = phrase_of("%d", troop->strength);
        Phrase range = phrase_of("%.0d", is_gun(troop) ? troop->range : 0),
               worth = phrase_of("%d", troop->worth);
        ROW(name.text, move.text, power ? might.text : NULL, sheet->strong ? strength.text : NULL,
            sheet->guns ? range.text : NULL, worth.text);
    }
    sheet_end(sheet);
}

void sheet_troops(const Sheet *sheet)
{
    sheet_section(sheet, "Troops");
    put_troop_table(sheet);
    if (sheet->strong)
        sheet_say(sheet, HOUSE, "Each hit costs a piece 1 strength. It is lost when it has none left.");
    else
        sheet_say(sheet, PUBLISHED, "A piece that takes a hit is lost.");
    sheet_end(sheet);
}

typedef Phrase TroopFact(const Setup *setup, const Troop *troop);

static Phrase fights_with(const Setup *setup, const Troop *troop)
{
    return weapon_phrase(setup, &troop->fight);
}

static Phrase shoots_with(const Setup *setup, const Troop *troop)
{
    return troop->shoot.range ? weapon_phrase(setup, &troop->shoot) : (Phrase){0};
}

static Phrase rolls_for_hits(const Setup *setup, const Troop *troop)
{
    return troop->hit_table
               ? phrase_of("a die on %s for each hit taken", setup->tables[troop->hit_table].name)
               : (Phrase){0};
}

/* One sentence for each thing that `fact` says, naming all the troops of which it says it. */
static void say_of_troops(const Sheet *sheet, TroopFact *fact)
{
    const Setup *setup = sheet->setup;
    bool told[MOST_TROOPS] = {0};
    for (int first = 0; first < real_troops(setup); first++) {
        if (!sheet->troops[first] || told[first])
            continue;
        Phrase said = fact(setup, &setup->troops[first]);
        Text names = {0};
        bool all = true;
        for (int troop = 0; troop < real_troops(setup); troop++) {
            if (!sheet->troops[troop])
                continue;
            bool alike = strcmp(fact(setup, &setup->troops[troop]).text, said.text) == 0;
            if (alike)
                text_printf(&names, "%s%s", troop == first ? "" : ", ",
                            frontier_troop_phrase(&setup->troops[troop]).text);
            told[troop] |= alike;
            all &= alike;
        }
        if (said.text[0])
            sheet_say(sheet, HOUSE, "%s: %s.", all ? "All troops" : text_string(&names), said.text);
        text_free(&names);
    }
}

/* One of Frontier's own modifiers may take two rows, which the rulebook tells as one. */
static void say_published_modifier(const Sheet *sheet, const Modifier *modifier)
{
    static const char *const wordings[][2] = {
        {"attacking uphill", "for the leader, for each level by which the defender stands higher"},
        {"attacking across water", "for the leader, over a river line or out of a river"},
        {"cavalry fighting in a wood", "for a cavalry leader, if it or the defender is in a wood"},
        {"attacking over a wall", "for the leader, over a wall"},
        {"being faced by other enemies", "for the leader, for each other enemy that engages it"},
        {"being outnumbered", "for the defender, for each attacker after the first"},
        {"being attacked from above", "for the defender, if the leader stands higher"},
        {"cavalry caught in a wood", "for a cavalry defender in a wood"},
    };
    if (modifier > sheet->setup->modifiers && modifier[-1].reason &&
        strcmp(modifier[-1].reason, modifier->reason) == 0)
        return;
    const char *wording = modifier->reason;
    for (int i = 0; i < COUNT_OF(wordings); i++)
        wording = strcmp(wordings[i][0], modifier->reason) == 0 ? wordings[i][1] : wording;
    sheet_say(sheet, PUBLISHED, "%s %s.", change_phrase(modifier, sheet->plain_fights).text, wording);
}

static void say_modifiers(const Sheet *sheet, bool shooting)
{
    const Setup *setup = sheet->setup;
    bool first = true, first_own = true;
    for (const Modifier *modifier = setup->modifiers; modifier < setup->modifiers + setup->modifier_count;
         modifier++) {
        if (modifier->shooting != shooting)
            continue;
        if (first)
            sheet_say(sheet, PUBLISHED, "These modifiers add up.");
        first = false;
        if (modifier->reason) {
            say_published_modifier(sheet, modifier);
            continue;
        }
        Text text = {0};
        frontier_write_modifier(setup, modifier, !shooting && sheet->plain_fights, &text);
        sheet_say(sheet, HOUSE, "%s%s", first_own ? "For the piece that throws: " : "", text_string(&text));
        text_free(&text);
        first_own = false;
    }
}

static void write_sight(const Sheet *sheet)
{
    Text hiding = {0};
    frontier_write_terrains(sheet->setup, (unsigned)sheet->setup->hiding, &hiding);
    sheet_section(sheet, "Field and sight");
    if (sheet->hexes)
        sheet_say(sheet, HEX_BOARD,
                  "A piece's field lies between the lines of hexes that run out through its left-front and "
                  "right-front neighbours, includes them, and ends at its range.");
    else
        sheet_say(
            sheet, PUBLISHED,
            "A piece's field opens forward between the two diagonals, includes them, and ends at its range.");
    sheet_say(sheet, house_if(sheet->setup->hiding != (WOOD | TOWN)),
              "Stretch a thread between the middles of two " CELL
              "s. The far one is hidden if the thread touches ground as high as the higher end and above the "
              "lower; or a piece, a wall or any %s on ground at least as high as the higher end. The walls "
              "of a piece's own " CELL " hide nothing from it.",
              text_string(&hiding));
    if (sheet->guns)
        sheet_say(sheet, house_if(sheet->setup->hiding != (WOOD | TOWN)),
                  "A gun's fire is indirect if it falls on a hidden " CELL " or in %s, and otherwise direct.",
                  text_string(&hiding));
    sheet_end(sheet);
    text_free(&hiding);
}

static void put_fall_table(const Sheet *sheet)
{
    const char *falls[DRIFTS] = {sheet->hexes ? "left-front" : "left", "over",
                                 sheet->hexes ? "right-front" : "right", "short", "on the target"};
    sheet_open_table(sheet, sheet->hexes ? HEX_BOARD : PUBLISHED);
    ROW("Die", "The shot falls");
    for (int drift = 0; drift < DRIFTS; drift++) {
        Phrase faces = frontier_faces_phrase(drift_faces((Drift)drift));
        ROW(faces.text, falls[drift]);
    }
    sheet_end(sheet);
}

static void put_effect_table(const Sheet *sheet)
{
    sheet_open_table(sheet, PUBLISHED);
    ROW("One hit on", "Direct", "Indirect");
    for (int command = 1; command >= 0; command--) {
        Troop victim = {.class = command ? COMMAND : INFANTRY};
        Phrase direct = frontier_faces_phrase(hitting_faces(&victim, true));
        Phrase indirect = frontier_faces_phrase(hitting_faces(&victim, false));
        ROW(command ? "command" : "anything else", direct.text, indirect.text);
    }
    sheet_end(sheet);
}

void sheet_fire(const Sheet *sheet)
{
    if (sheet->guns || sheet->shooters)
        write_sight(sheet);
    if (!sheet->guns)
        return;
    sheet_section(sheet, "The guns' fire");
    sheet_say(sheet, PUBLISHED,
              "Each gun that is not in contact may aim at any " CELL
              " in its field. Roll for where the shot falls, as the gunners see it. Outside the field it is "
              "wasted.");
    put_fall_table(sheet);
    sheet_say(sheet, PUBLISHED,
              "A miss falls one " CELL " off. If the shot falls on a piece, friend or foe, roll again. Hits "
              "take effect when both sides have fired.");
    put_effect_table(sheet);
    sheet_end(sheet);
}

static void write_shooting(const Sheet *sheet)
{
    sheet_section(sheet, "Shooting");
    say_of_troops(sheet, shoots_with);
    sheet_say(sheet, HOUSE,
              "Once in its side's movement, a piece that is not in contact may shoot at an enemy in its "
              "field that is not hidden. Walls along the target's own " CELL
              " do not hide it. The throw is settled at once, and the piece then neither moves nor attacks.");
    sheet_say_option(sheet, OPTION_SHOOTING);
    say_modifiers(sheet, true);
    sheet_end(sheet);
}

static void write_battle(const Sheet *sheet)
{
    sheet_section(sheet, "Battle");
    sheet_say_option(sheet, OPTION_BATTLES);
    sheet_say(sheet, PUBLISHED,
              "All that face one enemy attack it together, each once in a turn. Attacking over a river line "
              "is a choice. The one that the defender engages leads; if there is none, choose the leader%s. "
              "The others cannot be hurt.",
              option(sheet->setup, OPTION_TURNING) ? "" : ", and the defender turns to face it");
    if (sheet->plain_fights) {
        sheet_say(sheet, PUBLISHED,
                  "The leader and the defender each roll a die. One that shows its own piece's power or less "
                  "is a hit on the other. A power is never less than 1.");
    } else {
        sheet_say(sheet, HOUSE,
                  "The leader and the defender throw together. Settle the leader's throw, and then the "
                  "defender's, which counts even if the defender is gone.");
        say_of_troops(sheet, fights_with);
    }
    if (option(sheet->setup, OPTION_MODIFIERS))
        sheet_say_option(sheet, OPTION_MODIFIERS);
    say_modifiers(sheet, false);
    sheet_say(sheet, PUBLISHED,
              "If the defender's " CELL
              " is left empty, a leader that is infantry or cavalry may advance into it, keeping its "
              "facing%s. It does not fight again in that turn.",
              sheet->retreats || sheet->pins ? ", unless it has retreated or is pinned" : "");
    sheet_end(sheet);
}

static void put_result_table(const Sheet *sheet, const ResultTable *table)
{
    sheet_open_table(sheet, HOUSE);
    ROW(table->name, "Result");
    for (int low = table->first, high = low; high <= table->last; high++) {
        if (high < table->last && memcmp(&table->rows[high + 1], &table->rows[low], sizeof(Effect)) == 0)
            continue;
        Phrase scores = low == table->first && high == table->last ? phrase_of("any")
                        : low == table->first                      ? phrase_of("%d or less", high)
                        : high == table->last                      ? phrase_of("%d or more", low)
                        : low == high                              ? phrase_of("%d", low)
                                                                   : phrase_of("%d–%d", low, high);
        Phrase result = frontier_effect_phrase(table->rows[low], "no effect");
        ROW(scores.text, result.text);
        low = high + 1;
    }
    sheet_end(sheet);
}

static void write_dice(const Sheet *sheet)
{
    const Setup *setup = sheet->setup;
    sheet_section(sheet, "Reading the dice");
    if (sheet->tables[TABLE_POWER] && (!sheet->plain_fights || sheet->shooters))
        sheet_say(sheet, house_if(!sheet->plain_fights),
                  "On power, each die at or under the piece's power is a hit. A change to each die is made "
                  "to the power instead, which is never less than 1.");
    if (sheet->tables[TABLE_SCORE])
        sheet_say(sheet, HOUSE, "On score, each die with its changes is that many hits.");
    for (int table = FIRST_OWN_TABLE; table < setup->table_count; table++)
        if (sheet->tables[table])
            put_result_table(sheet, &setup->tables[table]);
    for (int i = 0; i < setup->modifier_count; i++)
        if (setup->modifiers[i].change == CHANGE_DOUBLINGS) {
            sheet_say(sheet, HOUSE, "Add up the hits, double or halve them, and then round up.");
            break;
        }
    say_of_troops(sheet, rolls_for_hits);
    if (sheet->hit_rolls)
        sheet_say(sheet, HOUSE,
                  "Those dice have no modifiers, and what they give takes the place of the hits.");
    sheet_end(sheet);
}

static void write_results(const Sheet *sheet)
{
    sheet_section(sheet, !sheet->pins ? "Retreats" : sheet->retreats ? "Retreats and pins" : "Pins");
    if (sheet->retreats) {
        sheet_say(
            sheet, HOUSE,
            "For each retreat, the owner steps the piece to an empty " CELL
            " that is further from the thrower and out of contact, keeping its facing. With no such " CELL
            ", or a move of 0, it loses 1 strength.");
        sheet_say_option(sheet, OPTION_RETREATS);
    }
    if (sheet->pins)
        sheet_say(sheet, HOUSE,
                  "A pinned piece cannot move, turn, leave, shoot, fire or attack, but defends and retreats. "
                  "Each further pin costs it 1 strength. It may rally in its side's movement, and does "
                  "nothing else in that turn.");
    sheet_end(sheet);
}

void sheet_combat(const Sheet *sheet)
{
    if (sheet->shooters)
        write_shooting(sheet);
    write_battle(sheet);
    if (!sheet->plain_fights || sheet->shooters || sheet->hit_rolls)
        write_dice(sheet);
    if (sheet->retreats || sheet->pins)
        write_results(sheet);
}
