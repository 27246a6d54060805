/* The house rules' statements about troops, tables and sides. */
#include "games/frontier/notation/house.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"

/* ---- Tables ---- */

static int find_table(const Setup *setup, Word word)
{
    for (int table = 0; table < setup->table_count; table++)
        if (word_is(word, setup->tables[table].name))
            return table;
    return -1;
}

static bool read_scores(Words *words, int *low, int *high, Error *error)
{
    Word word;
    if (!read_word(words, "a row's scores, such as 1-4", &word, error))
        return false;
    Word first = word, last = word;
    frontier_split(word, '-', &first, &last);
    if (!word_number(first, low) || !word_number(last, high) || *low > HIGHEST_SCORE || *high > HIGHEST_SCORE)
        return refuse(error,
                      "'%.*s' is not a row's scores: write a number from 0 to %d, or two as in 1-4, and then "
                      "the result",
                      WORD(word), HIGHEST_SCORE);
    return *low <= *high ||
           refuse(error, "the scores %d-%d run backward: write %d-%d", *low, *high, *high, *low);
}

static bool read_effect(Words *words, Effect *effect, Error *error)
{
    static const char *const names[] = {"miss",  "hit",   "2hits", "3hits",   "4hits", "5hits",  "6hits",
                                        "7hits", "8hits", "9hits", "retreat", "pin",   "destroy"};
    int index = 0;
    if (!read_choice(words, "the row's result", names, COUNT_OF(names), &index, error))
        return false;
    *effect = (Effect){(uint8_t)(index <= 9 ? index : 0), index == 10, index == 11, index == 12};
    return true;
}

static bool read_rows(Words *words, ResultTable *table, Error *error)
{
    table->last = -1;
    do {
        int low = 0, high = 0;
        Effect effect;
        if (!read_scores(words, &low, &high, error) || !read_effect(words, &effect, error))
            return false;
        if (table->last < 0)
            table->first = low;
        else if (low != table->last + 1)
            return refuse(error,
                          "the rows must ascend and leave no gap: after %d the next begins at %d, not %d",
                          table->last, table->last + 1, low);
        for (int score = low; score <= high; score++)
            table->rows[score] = effect;
        table->last = high;
    } while (words_left(words));
    return true;
}

bool frontier_read_table(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Word word;
    char name[NAME_SIZE];
    if (!read_word(words, "the table's name", &word, error))
        return false;
    if (!word_copy(word, name, sizeof name, true))
        return refuse(error, "a table's name may be at most %d bytes long", NAME_SIZE - 1);
    int index = find_table(setup, word);
    if (index >= 0 && index < FIRST_OWN_TABLE)
        return refuse(error, "the table '%s' is built in: give yours another name", name);
    if (index < 0 && setup->table_count == COUNT_OF(setup->tables))
        return refuse(error, "a scenario may have at most %d tables", MOST_TABLES);
    /* It is entered even if a row is wrong, so that the rules that name it are not refused too. */
    ResultTable *table = &setup->tables[index < 0 ? setup->table_count++ : index];
    *table = (ResultTable){.name = scenario_keep(scenario, word_of(name)), .line = words->line};
    bool read = read_rows(words, table, error);
    table->last = greater(table->last, table->first);
    return read;
}

bool frontier_read_keyword(Words *words, const char *keyword, const char *example, Error *error)
{
    Word word = words_peek(words);
    if (words_accept(words, keyword))
        return true;
    if (!word.length)
        return refuse(error, "the line ends where '%s' should be, as in '%s'", keyword, example);
    return refuse(error, "'%.*s' stands where '%s' should be, as in '%s'", WORD(word), keyword, example);
}

static bool read_on_table(const Setup *setup, Words *words, const char *example, uint8_t *table, Error *error)
{
    Word word;
    if (!frontier_read_keyword(words, "on", example, error) ||
        !read_word(words, "a table's name", &word, error))
        return false;
    int index = find_table(setup, word);
    if (index >= 0) {
        *table = (uint8_t)index;
        return true;
    }
    Suggestion suggestion = {.word = word};
    for (int i = 0; i < setup->table_count; i++)
        suggestion_offer(&suggestion, setup->tables[i].name);
    error_set(error, "there is no table '%.*s'", WORD(word));
    if (!suggestion_append(&suggestion, error))
        error_append(error, "; add a line such as 'table %.*s 1-4 miss 5-6 hit'", WORD(word));
    return false;
}

/* ---- Troops ---- */

/* A rule for the troops that it names, which only needs filling in. */
static bool begin_rule(Setup *setup, Words *words, TroopRuleKind kind, TroopRule *rule, Error *error)
{
    *rule = (TroopRule){.kind = kind, .line = words->line};
    return frontier_read_who(setup, words, &rule->who, error);
}

static bool add_rule(Setup *setup, const TroopRule *rule, Error *error)
{
    if (setup->rule_count == MOST_TROOP_RULES)
        return refuse(error,
                      "a scenario may have at most %d strength, fight, shoot, hit and going statements",
                      MOST_TROOP_RULES);
    if (!setup->rules)
        setup->rules = scenario_allocate(&setup->common, MOST_TROOP_RULES * sizeof *rule);
    if (setup->rules)
        setup->rules[setup->rule_count++] = *rule;
    return true;
}

bool frontier_read_strength(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    TroopRule rule;
    return begin_rule(setup, words, RULE_STRENGTH, &rule, error) &&
           read_number(words, "the strength", 1, MOST_STRENGTH, &rule.value, error) &&
           add_rule(setup, &rule, error);
}

static bool read_weapon(const Setup *setup, Words *words, const char *example, Weapon *weapon, Error *error)
{
    int dice = DICE_BY_STRENGTH;
    if (!frontier_read_keyword(words, "dice", example, error))
        return false;
    if (!words_accept(words, "strength") &&
        !read_number(words, "the number of dice", 0, MOST_THROWN, &dice, error)) {
        error_append(error, "; or write 'dice strength'");
        return false;
    }
    weapon->dice = (uint8_t)dice;
    return read_on_table(setup, words, example, &weapon->table, error);
}

bool frontier_read_fight(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    TroopRule rule;
    return begin_rule(setup, words, RULE_FIGHT, &rule, error) &&
           read_weapon(setup, words, "fight any dice 2 on power", &rule.weapon, error) &&
           add_rule(setup, &rule, error);
}

bool frontier_read_shoot(Scenario *scenario, Words *words, Error *error)
{
    static const char example[] = "shoot infantry range 3 dice 1 on power";
    Setup *setup = (Setup *)scenario;
    TroopRule rule;
    int range = 0;
    if (!begin_rule(setup, words, RULE_SHOOT, &rule, error) ||
        !frontier_read_keyword(words, "range", example, error) ||
        !read_number(words, "the range", 1, LONGEST_RANGE, &range, error) ||
        !read_weapon(setup, words, example, &rule.weapon, error))
        return false;
    rule.weapon.range = (uint8_t)range;
    rule.weapon.indirect = words_accept(words, "indirect");
    return add_rule(setup, &rule, error);
}

bool frontier_read_hit(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    TroopRule rule;
    if (!begin_rule(setup, words, RULE_HIT, &rule, error) ||
        !read_on_table(setup, words, "hit any on nerve", &rule.weapon.table, error))
        return false;
    if (rule.weapon.table < FIRST_OWN_TABLE)
        return refuse(error,
                      "a hit is rolled for on a table of your own, and '%s' is built in; add one such as "
                      "'table nerve 1-3 hit 4-6 retreat'",
                      setup->tables[rule.weapon.table].name);
    return add_rule(setup, &rule, error);
}

bool frontier_read_going(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    TroopRule rule;
    if (!begin_rule(setup, words, RULE_GOING, &rule, error) ||
        !frontier_read_terrains(setup, words, &rule.terrains, error))
        return false;
    rule.value = words_accept(words, "stop")    ? GOING_STOP
                 : words_accept(words, "never") ? GOING_NEVER
                                                : GOING_USUAL;
    if (rule.value == GOING_USUAL && !read_number(words, "the cost", 1, 9, &rule.value, error)) {
        error_append(error, "; or write 'stop' or 'never'");
        return false;
    }
    return add_rule(setup, &rule, error);
}

/* ---- Sides ---- */

static bool read_sides(Words *words, int *first, int *last, Error *error)
{
    static const char *const names[] = {"red", "blue", "any"};
    if (!read_choice(words, "the side", names, COUNT_OF(names), first, error))
        return false;
    *last = lesser(*first, BLUE);
    *first = *first > BLUE ? RED : *first;
    return true;
}

bool frontier_read_activations(Scenario *scenario, Words *words, Error *error)
{
    int side = RED, last = RED;
    DicedNumber count;
    if (!read_sides(words, &side, &last, error) ||
        !read_diced_number(words, "the number of activations", &count, error))
        return false;
    for (; side <= last; side++)
        ((Setup *)scenario)->forces[side].activations = count;
    return true;
}

bool frontier_read_exhaust(Scenario *scenario, Words *words, Error *error)
{
    int side = RED, last = RED, share = 0;
    Word word, number, rest;
    if (!read_sides(words, &side, &last, error) ||
        !read_word(words, "a share of the side's strength, such as 33%", &word, error))
        return false;
    if (!frontier_split(word, '%', &number, &rest) || rest.length || !word_number(number, &share) ||
        share < 1 || share > 100)
        return refuse(error,
                      "a side is exhausted at a share from 1%% to 100%%, written as in 33%%, not '%.*s'",
                      WORD(word));
    for (; side <= last; side++)
        ((Setup *)scenario)->forces[side].exhausted_at = share;
    return true;
}

bool frontier_read_casualties(Scenario *scenario, Words *words, Error *error)
{
    enum { MOST = 99999 };
    int side = RED, lost = 0, gone = 0;
    if (!read_side(words, &side, error) ||
        !read_number(words, "the strength that was lost", 0, MOST, &lost, error) ||
        !frontier_read_keyword(words, "of", "casualties red 4 of 6", error) ||
        !read_number(words, "the strength of the pieces that are gone", lost, MOST, &gone, error))
        return false;
    ((Setup *)scenario)->forces[side].casualties = lost;
    ((Setup *)scenario)->forces[side].strength_gone = gone;
    return true;
}
