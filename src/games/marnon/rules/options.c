/* A header's defaults and options, and the checks that no one statement can make. */
#include "games/marnon/ai/survey.h"
#include "games/marnon/rules/turn.h"

enum { OPTION_MOUNTAINS, OPTION_ROUT, OPTION_ENGINEERS, OPTION_TRAPPED, OPTION_SAVINGS, OPTION_WORKS };

const OptionRule marnon_options[] = {
    [OPTION_MOUNTAINS] =
        {"mountains",
         "Mountains bar a second step (slow), do not (plain), or bar it and make any step from "
         "or to them cost two activations (toll).",
         {"slow", "plain", "toll"}},
    [OPTION_ROUT] =
        {"rout",
         "Three sixes rout a whole force (yes), or each double 6 only makes one figure retreat (no).",
         {"yes", "no"}},
    [OPTION_ENGINEERS] =
        {"engineers",
         "No double destroys an engineer (safe), or a double 4 or 5 does once no infantry is "
         "left (foot).",
         {"safe", "foot"}},
    [OPTION_TRAPPED] = {"trapped",
                        "A routed force with no refuge is lost whole (surrender), or stays and gives up one "
                        "figure (stand).",
                        {"surrender", "stand"}},
    [OPTION_SAVINGS] = {"savings",
                        "Unspent funds are kept (yes), or lost when raising ends (no).",
                        {"yes", "no"}},
    [OPTION_WORKS] = {"works",
                      "The stages of works that make a town a fortress.",
                      {"3", "1", "2", "4", "5", "6", "7", "8", "9"}},
    {0},
};

static Word chosen(const Scenario *scenario, int option)
{
    return word_of(marnon_options[option].values[scenario->option[option]]);
}

static HouseRules house_rules(const Scenario *scenario)
{
    HouseRules rules = {
        .mountains_bar_second_step = !word_is(chosen(scenario, OPTION_MOUNTAINS), "plain"),
        .mountain_toll = word_is(chosen(scenario, OPTION_MOUNTAINS), "toll"),
        .routs = word_is(chosen(scenario, OPTION_ROUT), "yes"),
        .engineers_are_foot = word_is(chosen(scenario, OPTION_ENGINEERS), "foot"),
        .trapped_stand = word_is(chosen(scenario, OPTION_TRAPPED), "stand"),
        .savings = word_is(chosen(scenario, OPTION_SAVINGS), "yes"),
    };
    word_number(chosen(scenario, OPTION_WORKS), &rules.works);
    return rules;
}

void marnon_prepare(Scenario *scenario)
{
    Setup *setup = (Setup *)scenario;
    for (int side = RED; side <= BLUE; side++)
        setup->armies[side] = (Army){.pool = TROOPS(15, 6, 5, 5), .income = 2, .capital = NO_AREA};
}

static void check_towns(const Setup *setup, int side, Problems *problems)
{
    const Army *army = &setup->armies[side];
    int held = 0;
    for (int i = 0; i < setup->town_count; i++)
        held += setup->areas[setup->towns[i]].holder == side;
    if (held == 0)
        problem(problems, setup->scenario.game_line,
                "each side starts with a town, and %s has none: add one, "
                "as in 'area ID town %s'",
                side_word(side), side_word(side));
    if (army->capital == NO_AREA)
        return;
    const Area *capital = &setup->areas[army->capital];
    if (!area_is_town(capital))
        problem(problems, army->capital_line, "a capital is a town or a fortress, and '%s' is %s",
                capital->id, marnon_land_words[capital->land]);
    else if (capital->holder != side)
        problem(problems, army->capital_line,
                "a side holds its capital at the start, and %s does not hold '%s'", side_word(side),
                capital->id);
}

void marnon_finish(Scenario *scenario, Problems *problems)
{
    Setup *setup = (Setup *)scenario;
    setup->rules = house_rules(scenario);
    setup->most_borders = 1;
    for (int i = 0; i < setup->area_count; i++) {
        if (area_is_town(&setup->areas[i]))
            setup->towns[setup->town_count++] = (uint8_t)i;
        if (setup->areas[i].border_count > setup->most_borders)
            setup->most_borders = setup->areas[i].border_count;
    }
    scenario->state_size = sizeof(Position);
    scenario->most_actions = marnon_most_actions(setup);
    atlas_finish(scenario);

    if (setup->area_count < 2) {
        problem(problems, scenario->game_line,
                "a map has from 2 to %d areas, and this has %d: add some, as in "
                "'area ID town red'",
                MOST_AREAS, setup->area_count);
        return;
    }
    check_towns(setup, RED, problems);
    check_towns(setup, BLUE, problems);
    if (problems->count == 0)
        setup->survey = marnon_survey(setup);
}

int marnon_find_area(const Setup *setup, Word id)
{
    uint32_t hash = word_hash(id);
    for (int i = 0; i < setup->area_count; i++)
        if (setup->areas[i].hash == hash && word_is(id, setup->areas[i].id))
            return i;
    return -1;
}

bool marnon_read_area(const Setup *setup, Words *words, int *area, Error *error)
{
    Word id;
    if (!read_word(words, "an area", &id, error))
        return false;
    *area = marnon_find_area(setup, id);
    if (*area >= 0)
        return true;
    error_set(error, "there is no area '%.*s'", WORD(id));
    Suggestion suggestion = {.word = id};
    for (int i = 0; i < setup->area_count; i++)
        suggestion_offer(&suggestion, setup->areas[i].id);
    suggestion_append(&suggestion, error);
    return false;
}
