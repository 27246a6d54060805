#include "games/marnon/notation/house.h"

#include "games/marnon/notation/notation.h"

const char *const marnon_double_words[DOUBLE_RESULTS] = {"inf", "cav", "art", "eng", "retreat", "nothing"};

static bool read_small(Words *words, const char *what, int least, int most, uint8_t *value, Error *error)
{
    int number = 0;
    if (!read_number(words, what, least, most, &number, error))
        return false;
    *value = (uint8_t)number;
    return true;
}

static bool read_label(Words *words, const char *label, Error *error)
{
    return words_accept(words, label) ||
           refuse(error, "'%s' must come next, as in 'figure inf cost 1 attack 1 defence 1'", label);
}

bool marnon_read_figure(Scenario *scenario, Words *words, Error *error)
{
    HouseRules *rules = &((Setup *)scenario)->rules;
    int kind = 0;
    return read_choice(words, "the kind of figure", marnon_kind_words, TROOP_KINDS, &kind, error) &&
           read_label(words, "cost", error) &&
           read_small(words, "the figure's cost", 1, MOST_FIGURE_COST, &rules->cost[kind], error) &&
           read_label(words, "attack", error) &&
           read_small(words, "the figure's dice in attack", 0, MOST_FIGURE_DICE, &rules->attack[kind],
                      error) &&
           read_label(words, "defence", error) &&
           read_small(words, "the figure's dice in defence", 0, MOST_FIGURE_DICE, &rules->defence[kind],
                      error);
}

bool marnon_read_defence(Scenario *scenario, Words *words, Error *error)
{
    int land = 0;
    return read_choice(words, "the terrain", marnon_land_words, LAND_KINDS, &land, error) &&
           read_small(words, "the defenders' extra dice", 0, MOST_LAND_DICE,
                      &((Setup *)scenario)->rules.land_dice[land], error);
}

bool marnon_read_double(Scenario *scenario, Words *words, Error *error)
{
    int face = 0, result = 0;
    if (!read_number(words, "the double's face", 1, 6, &face, error) ||
        !read_choice(words, "what the double costs", marnon_double_words, DOUBLE_RESULTS, &result, error))
        return false;
    ((Setup *)scenario)->rules.doubles[face] = (uint8_t)result;
    return true;
}

bool marnon_read_activations(Scenario *scenario, Words *words, Error *error)
{
    static const char *const sides[] = {"red", "blue", "any"};
    int named = RED;
    DicedNumber count;
    if (!read_choice(words, "the side", sides, COUNT_OF(sides), &named, error) ||
        !read_diced_number(words, "the number of activations", &count, error))
        return false;
    for (int side = RED; side <= BLUE; side++)
        if (named != enemy_of(side))
            ((Setup *)scenario)->armies[side].activations = count;
    return true;
}

bool marnon_read_revenue(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int area = 0;
    return marnon_read_area(setup, words, &area, error) &&
           read_small(words, "the area's revenue", 0, MOST_REVENUE, &setup->areas[area].revenue, error);
}

bool marnon_read_troops(Words *words, const char *what, Troops *troops, Error *error)
{
    WrittenForce written;
    if (!marnon_read_written_force(words, NULL, &written, error))
        return false;
    if (written.leader_count)
        return refuse(error, "%s holds only counts of troops, such as 15inf, and '%.*s' is not one", what,
                      WORD(written.leaders[0]));
    *troops = written.troops;
    return true;
}

bool marnon_read_arrive(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Reinforcement due = {0};
    if (!read_number(words, "the turn of arrival", 1, MOST_ROUNDS, &due.turn, error) ||
        !read_side(words, &due.side, error) || !marnon_read_area(setup, words, &due.area, error) ||
        !marnon_read_troops(words, "an arrival", &due.troops, error))
        return false;
    if (!due.troops)
        return refuse(error, "name at least one figure to arrive");
    if (setup->reinforcement_count == MOST_REINFORCEMENTS)
        return refuse(error, "a war has at most %d arrivals", MOST_REINFORCEMENTS);
    if (due.turn > scenario->limit)
        warning(scenario->problems, words->line,
                "these troops are due in turn %d, but the war ends with turn %d", due.turn, scenario->limit);
    setup->reinforcements[setup->reinforcement_count++] = due;
    return true;
}

bool marnon_check_garrison(Troops present, Troops added, Error *error)
{
    return troops_include(MOST_TROOPS - present, added) ||
           refuse(error, "a neutral garrison has at most %d figures of a kind", MOST_OF_A_KIND);
}

bool marnon_read_neutral(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int index = 0;
    Troops troops = 0;
    if (!marnon_read_area(setup, words, &index, error) ||
        !marnon_read_troops(words, "a neutral garrison", &troops, error))
        return false;
    Area *area = &setup->areas[index];
    if (!troops)
        return refuse(error, "name at least one figure for the garrison");
    if (area->holder != NOBODY)
        return refuse(error, "neutrals stand only where nobody holds the area, and %s holds '%s'",
                      side_word(area->holder), area->id);
    if (!marnon_check_garrison(area->force.troops, troops, error))
        return false;
    area->force.troops += troops;
    return true;
}

bool marnon_read_country(Scenario *scenario, Words *words, Error *error)
{
    enum { LONGEST_NAME = 40 };
    Setup *setup = (Setup *)scenario;
    int area = 0;
    Word text;
    if (!marnon_read_area(setup, words, &area, error) ||
        !read_text(words, "the neutral country's name", &text, error))
        return false;
    const char *name = scenario_keep(scenario, text);
    if (text_width(name) > LONGEST_NAME)
        return refuse(error, "a neutral country's name can have at most %d letters", LONGEST_NAME);
    setup->areas[area].country = name;
    return true;
}
