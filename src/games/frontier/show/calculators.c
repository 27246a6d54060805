/* A battle, shooting and a gun's shot, for the calculator. Red attacks or fires. */
#include "games/frontier/show/calculators.h"

#include "games/frontier/notation/notation.h"
#include "games/frontier/show/phrases.h"

/* ---- What the rules in force offer ---- */

static const char *const troops[] = {"infantry",     "native-infantry", "cavalry",   "native-cavalry",
                                     "maxim",        "command",         "light-gun", "field-gun",
                                     "position-gun", "wagon",           NULL};
static const char *const no_or_yes[] = {"no", "yes", NULL};

static bool is_tested(const Setup *setup, Test test)
{
    for (const Modifier *modifier = setup->modifiers; modifier < setup->modifiers + setup->modifier_count;
         modifier++)
        for (int i = 0; modifier->line && i < modifier->condition_count; i++)
            if (modifier->conditions[i].test == test)
                return true;
    return false;
}

static bool offer_troops(const Setup *setup, Setting *setting, const char **choices)
{
    for (int i = 0; i < real_troops(setup); i++)
        choices[i] = frontier_built_in_troop(i) ? troops[i] : setup->troops[i].name;
    setting->choices = choices;
    return true;
}

static bool offer_shooters(const Setup *setup, Setting *setting, const char **choices)
{
    setting->choices = choices;
    for (int i = 0; i < real_troops(setup); i++)
        if (setup->troops[i].shoot.range)
            *choices++ = setup->troops[i].name;
    return true;
}

static bool offer_damage(const Setup *setup, Setting *setting)
{
    for (int i = 0; i < real_troops(setup); i++)
        setting->most = greater(setting->most, setup->troops[i].strength - 1);
    return setting->most > 0;
}

/* Adds the rule set's own ground to the setting's. */
static bool offer_ground(const Setup *setup, Setting *setting, const char **choices)
{
    int count = 0;
    for (; setting->choices[count]; count++)
        choices[count] = setting->choices[count];
    for (int terrain = FIRST_OWN_TERRAIN; terrain < setup->terrain_count; terrain++)
        choices[count++] = setup->terrain_names[terrain];
    setting->choices = choices;
    return true;
}

static bool has_pins(const Setup *setup)
{
    bool found = is_tested(setup, TEST_PINNED);
    for (int table = FIRST_OWN_TABLE; table < setup->table_count; table++)
        for (int score = 0; score <= HIGHEST_SCORE; score++)
            found |= setup->tables[table].rows[score].pins;
    return found;
}

/* ---- Writing a position ---- */

static const Troop *troop_chosen(const Reckoning *reckoning, int setting)
{
    const Setup *setup = setup_of(reckoning->rules);
    return &setup->troops[frontier_find_troop(setup, word_of(choice_of(reckoning, setting)))];
}

/* `first_own` is how many of the setting's choices are built in. */
static void write_ground(const Reckoning *reckoning, int setting, int first_own, const char *square,
                         Text *file)
{
    int value = reckoning->values[setting];
    if (value)
        text_printf(file, "%s%s %s\n", value >= first_own ? "terrain " : "", choice_of(reckoning, setting),
                    square);
}

static bool write_damage(const Troop *troop, int damage, const char *square, Text *file, Error *error)
{
    if (damage >= troop->strength)
        return refuse(error, "the strength of %s is %d, so it cannot have lost %d",
                      frontier_troop_phrase(troop).text, troop->strength, damage);
    if (damage)
        text_printf(file, "damage %s %d\n", square, damage);
    return true;
}

/* Ends the header, and comes to Red's movement whatever the rules say of initiative and activations. */
static void write_opening(const Setup *setup, Text *file, Text *actions)
{
    DicedNumber activations = setup->forces[RED].activations;
    text_add(file, option(setup, OPTION_INITIATIVE) ? "option initiative roll\n" : "");
    text_add(file, activations.dice ? "activations red 1\n" : "");
    text_add(actions, "roll 6 1\n");
}

/* ---- A battle ---- */

enum {
    ATTACKER,
    ATTACKER_DAMAGE,
    ATTACKER_HEIGHT,
    ATTACKER_WOOD,
    ATTACKER_GROUND,
    ATTACKER_MOVED,
    ATTACKER_LED,
    SUPPORTERS,
    DEFENDER,
    DEFENDER_DAMAGE,
    DEFENDER_HEIGHT,
    DEFENDER_WOOD,
    DEFENDER_GROUND,
    DEFENDER_PINNED,
    DEFENDER_FLANKED,
    DEFENDER_LED,
    FLANKERS,
    RIVER_IN_WAY,
    WALL,
    BATTLE_SETTINGS
};

static const char *const grounds[] = {"open", "town", NULL};
static const char *const rivers[] = {"none", "between", "underfoot", NULL};
static const char *const walls[] = {"none", "cover", "rampart", NULL};

static const Setting battle_settings[BATTLE_SETTINGS + 1] = {
    [ATTACKER] = {"attacker", "The attacker", "Troop", troops, 0, 0},
    [ATTACKER_DAMAGE] = {"attacker-damage", "The attacker", "Strength already lost", NULL, 0, 0},
    [ATTACKER_HEIGHT] = {"attacker-height", "The attacker", "Hill level", NULL, 2, 0},
    [ATTACKER_WOOD] = {"attacker-wood", "The attacker", "In a wood", no_or_yes, 0, 0},
    [ATTACKER_GROUND] = {"attacker-ground", "The attacker", "Other ground", grounds, 0, 0},
    [ATTACKER_MOVED] = {"attacker-moved", "The attacker", "Has just moved", no_or_yes, 0, 0},
    [ATTACKER_LED] = {"attacker-led", "The attacker", "Beside its command", no_or_yes, 0, 0},
    [SUPPORTERS] = {"supporters", "The attacker", "Friends who also face the defender", NULL, 3, 0},
    [DEFENDER] = {"defender", "The defender", "Troop", troops, 0, 0},
    [DEFENDER_DAMAGE] = {"defender-damage", "The defender", "Strength already lost", NULL, 0, 0},
    [DEFENDER_HEIGHT] = {"defender-height", "The defender", "Hill level", NULL, 2, 0},
    [DEFENDER_WOOD] = {"defender-wood", "The defender", "In a wood", no_or_yes, 0, 0},
    [DEFENDER_GROUND] = {"defender-ground", "The defender", "Other ground", grounds, 0, 0},
    [DEFENDER_PINNED] = {"defender-pinned", "The defender", "Pinned", no_or_yes, 0, 0},
    [DEFENDER_FLANKED] = {"defender-flanked", "The defender", "Taken in flank or rear", no_or_yes, 0, 0},
    [DEFENDER_LED] = {"defender-led", "The defender", "Beside its command", no_or_yes, 0, 0},
    [FLANKERS] = {"flankers", "The defender", "Friends who also engage the attacker", NULL, 3, 0},
    [RIVER_IN_WAY] = {"river", "In the attacker's way", "River", rivers, 0, 0},
    [WALL] = {"wall", "In the attacker's way", "Wall", walls, 0, 0},
};

static bool offer_battle(const Scenario *rules, int index, Setting *setting, const char **choices)
{
    const Setup *setup = setup_of(rules);
    if (index == ATTACKER || index == DEFENDER)
        return offer_troops(setup, setting, choices);
    if (index == ATTACKER_DAMAGE || index == DEFENDER_DAMAGE)
        return offer_damage(setup, setting);
    if (index == ATTACKER_GROUND || index == DEFENDER_GROUND)
        return is_tested(setup, TEST_IN) && offer_ground(setup, setting, choices);
    if (index == ATTACKER_LED || index == DEFENDER_LED)
        return is_tested(setup, TEST_LED);
    if (index == ATTACKER_MOVED)
        return is_tested(setup, TEST_MOVED);
    if (index == DEFENDER_FLANKED)
        return is_tested(setup, TEST_FLANKED);
    return index != DEFENDER_PINNED || has_pins(setup);
}

/* Fills the three free squares round a fighter: its enemies first, then its command. */
static void write_neighbours(const char *const places[3], int enemies, bool led, int side, Text *file)
{
    for (int i = 0; i < enemies && i < 3; i++)
        text_printf(file, "piece %s infantry %s\n", side_word(enemy_of(side)), places[i]);
    if (led && enemies >= 0 && enemies < 3)
        text_printf(file, "piece %s command %.2s %s\n", side_word(side), places[enemies],
                    side == RED ? "south" : "north");
}

static bool write_battle(const Reckoning *reckoning, Text *file, Text *actions, Error *error)
{
    static const char *const round_attacker[] = {"a2 east", "c2 west", "b1 north"};
    static const char *const round_defender[] = {"a3 east", "c3 west", "b4 south"};
    static const char *const water[] = {"", "river-line a2/a3 b2/b3 c2/c3\n", "river a2:c2\n"};
    const int *values = reckoning->values;
    const char *start = values[ATTACKER_MOVED] ? "b1" : "b2";
    if (values[FLANKERS] + values[ATTACKER_LED] + values[ATTACKER_MOVED] > 3)
        return refuse(error, "there is no room for so many pieces round the attacker");
    if (values[SUPPORTERS] + values[DEFENDER_LED] > 3)
        return refuse(error, "there is no room for so many pieces round the defender");
    text_printf(file, "board 3 4\nhill %d a1:c2\nhill %d a3:c4\n", values[ATTACKER_HEIGHT],
                values[DEFENDER_HEIGHT]);
    text_printf(file, "piece red %s %s north\npiece blue %s b3 %s\n", choice_of(reckoning, ATTACKER), start,
                choice_of(reckoning, DEFENDER), values[DEFENDER_FLANKED] ? "north" : "south");
    write_neighbours(round_defender, values[SUPPORTERS], values[DEFENDER_LED], BLUE, file);
    write_neighbours(round_attacker, values[FLANKERS], values[ATTACKER_LED], RED, file);
    text_add(file, values[ATTACKER_WOOD] ? "wood b2\n" : "");
    text_add(file, values[DEFENDER_WOOD] ? "wood b3\n" : "");
    write_ground(reckoning, ATTACKER_GROUND, COUNT_OF(grounds) - 1, "b2", file);
    write_ground(reckoning, DEFENDER_GROUND, COUNT_OF(grounds) - 1, "b3", file);
    text_add(file, values[DEFENDER_PINNED] ? "pinned b3\n" : "");
    text_add(file, water[values[RIVER_IN_WAY]]);
    if (values[WALL])
        text_printf(file, "wall b2/b3\noption walls %s\n", walls[values[WALL]]);
    write_opening(setup_of(reckoning->rules), file, actions);
    /* Across a river line the defender engages nobody, so b2 may still lead. */
    text_printf(actions, "%send\nattack b2", values[ATTACKER_MOVED] ? "move b1 b2 north\n" : "");
    return write_damage(troop_chosen(reckoning, ATTACKER), values[ATTACKER_DAMAGE], start, file, error) &&
           write_damage(troop_chosen(reckoning, DEFENDER), values[DEFENDER_DAMAGE], "b3", file, error);
}

/* ---- Shooting, under house rules ---- */

enum {
    SHOOTER,
    SHOOTER_DAMAGE,
    SHOOTER_HEIGHT,
    SHOOTER_GROUND,
    SHOOTER_MOVED,
    SHOOTER_LED,
    RANGE,
    WALL_BETWEEN,
    MARK,
    MARK_DAMAGE,
    MARK_HEIGHT,
    MARK_GROUND,
    MARK_PINNED,
    MARK_FLANKED,
    MARK_LED,
    SHOOTING_SETTINGS
};

static const char *const covers[] = {"open", "wood", "town", NULL};

static const Setting shooting_settings[SHOOTING_SETTINGS + 1] = {
    [SHOOTER] = {"shooter", "The shooter", "Troop", troops, 0, 0},
    [SHOOTER_DAMAGE] = {"shooter-damage", "The shooter", "Strength already lost", NULL, 0, 0},
    [SHOOTER_HEIGHT] = {"shooter-height", "The shooter", "Hill level", NULL, 2, 0},
    [SHOOTER_GROUND] = {"shooter-ground", "The shooter", "Its ground", covers, 0, 0},
    [SHOOTER_MOVED] = {"shooter-moved", "The shooter", "Has just moved", no_or_yes, 0, 0},
    [SHOOTER_LED] = {"shooter-led", "The shooter", "Beside its command", no_or_yes, 0, 0},
    [RANGE] = {"range", "The target", "Range", NULL, 0, 0},
    [WALL_BETWEEN] = {"wall", "The target", "Behind a wall", no_or_yes, 0, 0},
    [MARK] = {"target", "The target", "Troop", troops, 0, 0},
    [MARK_DAMAGE] = {"target-damage", "The target", "Strength already lost", NULL, 0, 0},
    [MARK_HEIGHT] = {"target-height", "The target", "Hill level", NULL, 2, 0},
    [MARK_GROUND] = {"ground", "The target", "Its ground", covers, 0, 0},
    [MARK_PINNED] = {"target-pinned", "The target", "Pinned", no_or_yes, 0, 0},
    [MARK_FLANKED] = {"target-flanked", "The target", "Taken in flank or rear", no_or_yes, 0, 0},
    [MARK_LED] = {"target-led", "The target", "Beside its command", no_or_yes, 0, 0},
};

static bool shooting_applies(const Scenario *rules)
{
    return setup_of(rules)->has_shooting;
}

/* As far as any troop shoots, and a board is long. */
static bool offer_range(const Setup *setup, Setting *setting, const char **choices)
{
    static const char *const ranges[LONGEST_SIDE - 2] = {"1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",
                                                         "9",  "10", "11", "12", "13", "14", "15", "16",
                                                         "17", "18", "19", "20", "21", "22", "23", "24"};
    for (int i = 0; i < real_troops(setup); i++)
        for (int range = 0; range < lesser(setup->troops[i].shoot.range, COUNT_OF(ranges)); range++)
            choices[range] = ranges[range];
    setting->choices = choices;
    setting->usual = choices[1] != NULL;
    return true;
}

static bool offer_shooting(const Scenario *rules, int index, Setting *setting, const char **choices)
{
    const Setup *setup = setup_of(rules);
    if (index == SHOOTER || index == MARK)
        return (index == MARK ? offer_troops : offer_shooters)(setup, setting, choices);
    if (index == SHOOTER_DAMAGE || index == MARK_DAMAGE)
        return offer_damage(setup, setting);
    if (index == SHOOTER_GROUND || index == MARK_GROUND)
        return is_tested(setup, TEST_IN) && offer_ground(setup, setting, choices);
    if (index == SHOOTER_HEIGHT || index == MARK_HEIGHT)
        return true;
    if (index == RANGE)
        return offer_range(setup, setting, choices);
    if (index == MARK_PINNED)
        return has_pins(setup);
    return is_tested(setup, index == SHOOTER_MOVED  ? TEST_MOVED
                            : index == WALL_BETWEEN ? TEST_OVER_WALL
                            : index == MARK_FLANKED ? TEST_FLANKED
                                                    : TEST_LED);
}

static bool write_shooting(const Reckoning *reckoning, Text *file, Text *actions, Error *error)
{
    const int *values = reckoning->values;
    int range = 1 + values[RANGE], row = 2 + range;
    Phrase target = phrase_of("b%d", row);
    text_printf(file, "board 3 %d\nhill %d a1:c2\nhill %d a%d:c%d\n", row, values[SHOOTER_HEIGHT],
                values[MARK_HEIGHT], row, row);
    /* To turn is to move, and needs no square to come from. */
    text_printf(file, "piece red %s b2 %s\npiece blue %s %s %s\n", choice_of(reckoning, SHOOTER),
                values[SHOOTER_MOVED] ? "west" : "north", choice_of(reckoning, MARK), target.text,
                values[MARK_FLANKED] ? "east" : "south");
    text_add(file, values[SHOOTER_LED] ? "piece red command b1 north\n" : "");
    if (values[MARK_LED])
        text_printf(file, "piece blue command a%d south\n", row);
    /* Only across a river are neighbours that face each other not in contact. */
    text_add(file, range == 1 ? "river-line a2/a3 b2/b3 c2/c3\n" : "");
    if (values[WALL_BETWEEN])
        text_printf(file, "wall b%d/%s\n", row - 1, target.text);
    if (values[MARK_PINNED])
        text_printf(file, "pinned %s\n", target.text);
    write_ground(reckoning, SHOOTER_GROUND, COUNT_OF(covers) - 1, "b2", file);
    write_ground(reckoning, MARK_GROUND, COUNT_OF(covers) - 1, target.text, file);
    write_opening(setup_of(reckoning->rules), file, actions);
    text_printf(actions, "%sshoot b2 %s", values[SHOOTER_MOVED] ? "move b2 b2 north\n" : "", target.text);
    return write_damage(troop_chosen(reckoning, SHOOTER), values[SHOOTER_DAMAGE], "b2", file, error) &&
           write_damage(troop_chosen(reckoning, MARK), values[MARK_DAMAGE], target.text, file, error);
}

/* ---- A gun's shot ---- */

enum { GUN_HEIGHT, SCREEN, TARGET, COVER, LEFT, BEYOND, RIGHT, SHORT, SHOT_SETTINGS };
enum { EMPTY, AN_ENEMY, A_FRIEND };

static const char *const screens[] = {"nothing", "wall", "wood", "ridge", NULL};
static const char *const neighbours[] = {"empty", "enemy", "friend", NULL};

static const Setting shot_settings[SHOT_SETTINGS + 1] = {
    [GUN_HEIGHT] = {"gun-height", "The gun", "Levels above the target", NULL, 2, 0},
    [SCREEN] = {"between", "The gun", "Between it and the target", screens, 0, 0},
    [TARGET] = {"target", "The target", "Troop", troops, 0, 0},
    [COVER] = {"ground", "The target", "Its ground", covers, 0, 0},
    [LEFT] = {"left", "Next to the target", "Left", neighbours, 0, 0},
    [BEYOND] = {"beyond", "Next to the target", "Beyond", neighbours, 0, 0},
    [RIGHT] = {"right", "Next to the target", "Right", neighbours, 0, 0},
    [SHORT] = {"short", "Next to the target", "Short", neighbours, 0, 0},
};

/* The field gun if it takes part in the guns' fire, or else any troop that does; or NULL. */
static const Troop *some_gun(const Setup *setup)
{
    const Troop *gun = &setup->troops[frontier_find_troop(setup, word_of("field-gun"))];
    for (int i = 0; !is_gun(gun) && i < real_troops(setup); i++)
        gun = &setup->troops[i];
    return is_gun(gun) ? gun : NULL;
}

static bool shot_applies(const Scenario *rules)
{
    return some_gun(setup_of(rules));
}

static bool offer_shot(const Scenario *rules, int index, Setting *setting, const char **choices)
{
    if (index == TARGET)
        return offer_troops(setup_of(rules), setting, choices);
    return index != COVER || offer_ground(setup_of(rules), setting, choices);
}

static bool write_shot(const Reckoning *reckoning, Text *file, Text *actions, Error *error)
{
    static const char *const screening[] = {"", "wall a2/a3 b2/b3 c2/c3\n", "wood a2:c2\n", "hill 1 a2:c2\n"};
    static const char *const squares[] = {"a4", "b5", "c4", "b3"};
    const int *values = reckoning->values;
    const Troop *gun = some_gun(setup_of(reckoning->rules));
    if (!gun)
        return refuse(error, "under these rules no troop takes part in the guns' fire");
    text_printf(file, "board 3 5\nhill %d a1:c1\n%s", values[GUN_HEIGHT], screening[values[SCREEN]]);
    text_printf(file, "piece red %s b1 north\npiece blue %s b4 south\n", gun->name,
                choice_of(reckoning, TARGET));
    write_ground(reckoning, COVER, COUNT_OF(covers) - 1, "b4", file);
    for (int i = 0; i < COUNT_OF(squares); i++)
        if (values[LEFT + i] != EMPTY)
            text_printf(file, "piece %s infantry %s %s\n", values[LEFT + i] == A_FRIEND ? "red" : "blue",
                        squares[i], values[LEFT + i] == A_FRIEND ? "north" : "south");
    text_add(actions, "fire b1 b4");
    return true;
}

const Calculator frontier_calculators[] = {
    {"battle", "A battle", battle_settings, write_battle, NULL, offer_battle, "end"},
    {"shooting", "Shooting", shooting_settings, write_shooting, shooting_applies, offer_shooting, "end"},
    {"shot", "A shot", shot_settings, write_shot, shot_applies, offer_shot, NULL},
    {0},
};
