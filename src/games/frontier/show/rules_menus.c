/* The words that house rules are written in, each with its meaning, for an editor's menus. */
#include "games/frontier/notation/house.h"
#include "games/frontier/notation/tasks.h"
#include "games/frontier/show/rules.h"

const char *const frontier_per_phrases[PER_FRIEND + 1] = {
    "once", "for each level by which the enemy stands higher", "for each other enemy in the fight",
    "for each friend in the attack"};

Phrase frontier_class_word(int class)
{
    return class == CLASSES ? phrase_of("any") : phrase_of("any-%s", frontier_class_names[class]);
}

Phrase frontier_result_word(Effect effect)
{
    if (effect.hits > 1)
        return phrase_of("%dhits", effect.hits);
    if (effect.destroys)
        return phrase_of("destroy");
    return phrase_of("%s", effect.hits ? "hit" : effect.retreats ? "retreat" : effect.pins ? "pin" : "miss");
}

Phrase frontier_change_word(const Modifier *modifier)
{
    if (modifier->change == CHANGE_NO_DICE)
        return phrase_of("dice none");
    if (modifier->change == CHANGE_DOUBLINGS)
        return phrase_of("hits %s", modifier->amount > 0 ? "double" : "half");
    return phrase_of("%s %+d", modifier->change == CHANGE_DIE ? "die" : "dice", modifier->amount);
}

Phrase frontier_test_word(const Condition *condition)
{
    return phrase_of("%s%s%s", condition->of_enemy ? "enemy " : "", condition->negated ? "not " : "",
                     frontier_test_names[condition->test]);
}

Phrase frontier_going_word(int going)
{
    if (going == GOING_USUAL || going >= GOING_STOP)
        return phrase_of("%s", going == GOING_STOP ? "stop" : going == GOING_NEVER ? "never" : "");
    return phrase_of("%d", going);
}

Phrase frontier_going_phrase(int going)
{
    if (going == GOING_USUAL || going >= GOING_STOP)
        return phrase_of("%s", going == GOING_STOP    ? "ends the move"
                               : going == GOING_NEVER ? "cannot be entered"
                                                      : "as usual");
    return phrase_of("costs %d to enter", going);
}

/* Leaves the item open, for more keys. */
static void open_item(Json *json, const char *word, const char *label)
{
    put_object(json, NULL);
    put_string(json, "value", word);
    put_string(json, "label", label);
}

static void put_item(Json *json, const char *word, const char *label)
{
    open_item(json, word, label);
    put_close(json);
}

static void put_group(Json *json, const Setup *setup, int class)
{
    static const char *const labels[CLASSES + 1] = {"All infantry",  "All cavalry", "All Maxims",
                                                    "All artillery", "All command", "All wagons",
                                                    "All troops"};
    open_item(json, frontier_class_word(class).text, labels[class]);
    put_array(json, "troops");
    for (const Troop *troop = setup->troops; troop < setup->troops + real_troops(setup); troop++)
        if (class == CLASSES || troop->class == class)
            put_string(json, NULL, troop->name);
    put_close(json);
    put_close(json);
}

static void put_results(Json *json)
{
    static const Effect effects[] = {{0},         {.hits = 1}, {.retreats = 1}, {.pins = 1}, {.destroys = 1},
                                     {.hits = 2}, {.hits = 3}, {.hits = 4},     {.hits = 5}, {.hits = 6},
                                     {.hits = 7}, {.hits = 8}, {.hits = 9}};
    put_array(json, "results");
    for (int i = 0; i < COUNT_OF(effects); i++) {
        Phrase word = frontier_result_word(effects[i]);
        put_item(json, word.text,
                 effects[i].hits > 1 ? frontier_effect_phrase(effects[i], "").text : word.text);
    }
    put_close(json);
}

static void put_change(Json *json, ModifierKind change, int amount)
{
    Modifier modifier = {.change = change, .amount = amount};
    open_item(json, frontier_change_word(&modifier).text, frontier_change_phrase(&modifier, 1).text);
    put_bool(json, "counted", change == CHANGE_DIE || change == CHANGE_DICE);
    put_close(json);
}

/* The small changes, which are the usual ones, come first. */
static void put_changes(Json *json)
{
    put_array(json, "changes");
    for (int amount = 1; amount <= 9; amount++) {
        for (int i = 0; i < 4; i++)
            put_change(json, i < 2 ? CHANGE_DIE : CHANGE_DICE, i % 2 ? -amount : amount);
        if (amount != 2)
            continue;
        put_change(json, CHANGE_DOUBLINGS, -1);
        put_change(json, CHANGE_DOUBLINGS, 1);
        put_change(json, CHANGE_NO_DICE, 1);
    }
    put_close(json);
}

static void put_test(Json *json, const Setup *setup, Condition condition)
{
    Text label = {0};
    Test test = condition.test;
    if (test == TEST_BEYOND)
        text_printf(&label, "the distance is %s than", condition.negated ? "no more" : "more");
    else
        frontier_write_conditions(setup, &(Modifier){.conditions = &condition, .condition_count = 1}, &label);
    /* These two end where their names would begin. */
    if (label.length && (test == TEST_IS || test == TEST_IN))
        text_cut(&label, label.length - 1);
    put_object(json, NULL);
    put_string(json, "value", frontier_test_word(&condition).text);
    put_text(json, "label", &label);
    put_string(json, "takes",
               test == TEST_IS       ? "troops"
               : test == TEST_IN     ? "terrains"
               : test == TEST_BEYOND ? "distance"
                                     : NULL);
    put_close(json);
}

static void put_tests(Json *json, const Setup *setup)
{
    put_array(json, "tests");
    for (int enemy = 0; enemy < 2; enemy++)
        for (int n = 0; n < 2 * (enemy ? TESTS : FIRST_RELATION); n++)
            put_test(json, setup,
                     (Condition){.test = (Test)(n / 2),
                                 .negated = n % 2,
                                 .of_enemy = enemy && n / 2 < FIRST_RELATION});
    put_close(json);
}

static void put_limits(Json *json)
{
    put_object(json, "most");
    put_int(json, "strength", MOST_STRENGTH);
    put_int(json, "dice", MOST_THROWN);
    put_int(json, "range", LONGEST_RANGE);
    put_int(json, "score", HIGHEST_SCORE);
    put_int(json, "activations", MOST_COUNT);
    put_int(json, "activationDice", MOST_COUNT_DICE);
    put_int(json, "waves", MOST_PIECES - 1);
    put_int(json, "wait", LONGEST_WAIT);
    put_int(json, "points", MOST_BATTLE_POINTS);
    put_int(json, "level", HIGHEST_HILL);
    put_int(json, "side", LONGEST_SIDE);
    put_int(json, "sequence", MOST_ROUNDS);
    put_close(json);
}

/* `nowhere` is what holds if the order names no place, and is null if it can name none. */
static void put_orders(Json *json)
{
    static const char *const phrases[TASK_KINDS][2] = {
        [TASK_FREE] = {"does as it likes"},
        [TASK_HOLD] = {"holds", "where it stands"},
        [TASK_ATTACK] = {"attacks", "the nearest enemy"},
        [TASK_DELAY] = {"delays the enemy", "anywhere"},
        [TASK_ESCORT] = {"escorts"},
        [TASK_KEEP_BACK] = {"keeps back"},
    };
    put_array(json, "orders");
    for (int kind = 0; kind < TASK_KINDS; kind++) {
        put_object(json, NULL);
        put_string(json, "value", frontier_task_names[kind]);
        put_string(json, "label", phrases[kind][0]);
        put_string(json, "nowhere", phrases[kind][1]);
        put_bool(json, "takesWard", kind == TASK_ESCORT);
        put_close(json);
    }
    put_close(json);
    put_array(json, "commanders");
    for (int commander = 0; commander < COMMANDERS; commander++)
        put_string(json, NULL, frontier_commander_names[commander]);
    put_close(json);
}

void frontier_put_menus(Json *json, const Setup *setup)
{
    put_object(json, "menus");
    put_array(json, "groups");
    for (int i = 0; i <= CLASSES; i++)
        put_group(json, setup, i ? i - 1 : CLASSES);
    put_close(json);
    put_array(json, "terrains");
    for (int terrain = 0; terrain < setup->terrain_count; terrain++)
        put_string(json, NULL, setup->terrain_names[terrain]);
    put_close(json);
    put_array(json, "looks");
    for (int look = 0; look < LOOKS; look++)
        put_string(json, NULL, frontier_look_names[look]);
    put_close(json);
    put_array(json, "goings");
    for (int going = GOING_USUAL; going <= GOING_NEVER; going++)
        put_item(json, frontier_going_word(going).text, frontier_going_phrase(going).text);
    put_close(json);
    put_array(json, "counts");
    for (int per = ONCE; per <= PER_FRIEND; per++)
        put_item(json, per ? frontier_per_names[per] : "", frontier_per_phrases[per]);
    put_close(json);
    put_results(json);
    put_changes(json);
    put_tests(json, setup);
    put_orders(json);
    put_limits(json);
    put_close(json);
}
