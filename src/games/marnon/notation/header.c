/* Reads the statements of Marnon's header, and makes the checks that no one statement can. */
#include <ctype.h>
#include <string.h>

#include "core/incidents/finish.h"
#include "core/incidents/read.h"
#include "games/marnon/notation/divisions.h"
#include "games/marnon/notation/drawing.h"
#include "games/marnon/notation/ground.h"
#include "games/marnon/notation/house.h"
#include "games/marnon/notation/notation.h"
#include "games/marnon/rules/legal.h"

/* Statements are read in these passes. The drawing's come last, once the borders are known. */
enum { PASS_AREAS, PASS_AFTER_AREAS, PASS_AFTER_FORCES, PASS_DRAWING = PASSES - 1 };

const char *const marnon_land_words[LAND_KINDS] = {"open", "woods", "mountains", "town", "fortress"};

/* "Amnon Vale" for amnon-vale. An ID is plain ASCII in lower case. */
static const char *name_from_id(Scenario *scenario, const char *id)
{
    size_t length = strlen(id);
    char *name = scenario_allocate(scenario, length + 1);
    if (!name)
        return id;
    for (size_t i = 0; i < length; i++) {
        bool starts_word = i == 0 || id[i - 1] == '-';
        name[i] = id[i];
        if (id[i] == '-' && i + 1 < length)
            name[i] = ' ';
        else if (starts_word && id[i] >= 'a' && id[i] <= 'z')
            name[i] = (char)(id[i] - 'a' + 'A');
    }
    return name;
}

static bool read_area(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Word id;
    if (!read_word(words, "the area's ID", &id, error) || !marnon_check_id(id, "an area's ID", error))
        return false;
    int earlier = marnon_find_area(setup, id);
    if (earlier >= 0)
        return refuse(error, "there is already an area '%.*s', on line %d", WORD(id),
                      setup->areas[earlier].line);
    if (setup->area_count == MOST_AREAS)
        return refuse(error, "a map has at most %d areas", MOST_AREAS);
    char *kept = scenario_allocate(scenario, (size_t)id.length + 1);
    if (!kept)
        return refuse(error, NO_MEMORY);
    word_copy(id, kept, (size_t)id.length + 1, true);

    /* The area is kept even if the rest of the line is wrong, so that one slip makes one error. */
    Area *area = &setup->areas[setup->area_count++];
    *area = (Area){.id = kept, .hash = word_hash(id), .line = words->line, .holder = NOBODY, .side = NOBODY};
    area->name = name_from_id(scenario, kept);
    int land;
    if (!read_choice(words, "the terrain", marnon_land_words, LAND_KINDS, &land, error))
        return false;
    area->land = (uint8_t)land;
    area->points = area_is_town(area);
    int holder = NOBODY;
    if (words_left(words) && !read_side(words, &holder, error))
        return false;
    area->holder = (int8_t)holder;
    return true;
}

static bool add_border(Setup *setup, int a, int b, bool river, Error *error)
{
    Area *ends[2] = {&setup->areas[a], &setup->areas[b]};
    if (a == b)
        return refuse(error, "'%s' cannot border itself", ends[0]->id);
    const Border *known = area_border(ends[0], b);
    if (known && (known->river != NO_RIVER) != river)
        return refuse(error, "the border of '%s' and '%s' cannot be both a link and a river", ends[0]->id,
                      ends[1]->id);
    if (known)
        return true;
    for (int i = 0; i < 2; i++)
        if (ends[i]->border_count == MOST_BORDERS)
            return refuse(error,
                          "an area has at most %d neighbours, river borders included, and '%s' has them all",
                          MOST_BORDERS, ends[i]->id);
    if (river && setup->river_count == MOST_RIVERS)
        return refuse(error, "a map has at most %d river borders", MOST_RIVERS);
    uint8_t number = (uint8_t)(river ? setup->river_count++ : NO_RIVER);
    ends[0]->borders[ends[0]->border_count++] = (Border){(uint8_t)b, number};
    ends[1]->borders[ends[1]->border_count++] = (Border){(uint8_t)a, number};
    return true;
}

static bool read_borders(Setup *setup, Words *words, bool river, Error *error)
{
    int from;
    if (!marnon_read_area(setup, words, &from, error))
        return false;
    if (!words_left(words))
        return refuse(error, "name at least one area that borders '%s'", setup->areas[from].id);
    while (words_left(words)) {
        int to;
        if (!marnon_read_area(setup, words, &to, error) || !add_border(setup, from, to, river, error))
            return false;
    }
    return true;
}

static bool read_link(Scenario *scenario, Words *words, Error *error)
{
    return read_borders((Setup *)scenario, words, false, error);
}

static bool read_river(Scenario *scenario, Words *words, Error *error)
{
    return read_borders((Setup *)scenario, words, true, error);
}

static void mark_by_sea(Area *area, int to)
{
    area->by_sea |= (uint16_t)(1U << (area_border(area, to) - area->borders));
}

/* Read after the links and the rivers, so that any clash with one is found here. */
static bool read_crossing(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int a = 0, b = 0, limit = 0;
    if (!marnon_read_area(setup, words, &a, error) || !marnon_read_area(setup, words, &b, error) ||
        !read_number(words, "the troops that may cross in a turn", 1, MOST_OF_A_KIND, &limit, error))
        return false;
    int crossing = crossing_between(setup, a, b);
    if (crossing < 0) {
        if (area_border(&setup->areas[a], b))
            return refuse(error, "'%s' and '%s' border each other by land, so no sea crossing joins them",
                          setup->areas[a].id, setup->areas[b].id);
        if (setup->crossing_count == MOST_CROSSINGS)
            return refuse(error, "a map has at most %d sea crossings", MOST_CROSSINGS);
        if (!add_border(setup, a, b, false, error))
            return false;
        mark_by_sea(&setup->areas[a], b);
        mark_by_sea(&setup->areas[b], a);
        crossing = setup->crossing_count++;
    }
    setup->crossings[crossing] = (Crossing){{(uint8_t)a, (uint8_t)b}, (uint8_t)limit};
    return true;
}

static bool enlist_leaders(Setup *setup, int side, const WrittenForce *written, Force *force, Error *error)
{
    Army *army = &setup->armies[side];
    for (int i = 0; i < written->leader_count; i++)
        if (marnon_find_leader(army, written->leaders[i]) >= 0)
            return refuse(error, "%s already has a leader named '%.*s'", side_word(side),
                          WORD(written->leaders[i]));
    if (army->leader_count + written->leader_count > MOST_LEADERS)
        return refuse(error, "a side has at most %d leaders", MOST_LEADERS);
    for (int i = 0; i < written->leader_count; i++) {
        force->leaders |= 1U << army->leader_count;
        int leader = army->leader_count++;
        army->leaders[leader] = army->leader_names[leader] =
            scenario_keep(&setup->scenario, written->leaders[i]);
    }
    return true;
}

/* The kind of troops that a name such as `cav`, `Guns` or `inf3` suggests, or -1. */
static int kind_suggested(Word name)
{
    static const char *const names[TROOP_KINDS][5] = {
        {"inf", "infantry", "foot", "infantryman", "infantrymen"},
        {"cav", "cavalry", "horse", "horses", "horsemen"},
        {"art", "artillery", "gun", "guns", "cannon"},
        {"eng", "engineer", "engineers", "sapper", "sappers"},
    };
    while (name.length && strchr("0123456789-x", name.text[name.length - 1]))
        name.length--;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        if (word_find(name, names[kind], COUNT_OF(names[kind])) >= 0)
            return kind;
    return -1;
}

static void warn_of_troop_names(const WrittenForce *written, int line, Problems *problems)
{
    for (int i = 0; i < written->leader_count; i++) {
        int kind = kind_suggested(written->leaders[i]);
        if (kind >= 0)
            warning(problems, line,
                    "'%.*s' was read as a leader's name; troops are written with a count, as in '1%s'",
                    WORD(written->leaders[i]), marnon_kind_words[kind]);
    }
}

static bool read_place(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int side;
    int index;
    WrittenForce written;
    if (!read_side(words, &side, error) || !marnon_read_area(setup, words, &index, error) ||
        !marnon_read_written_force(words, NULL, &written, error))
        return false;
    Area *area = &setup->areas[index];
    Army *army = &setup->armies[side];
    if (!written.troops && !written.leader_count)
        return refuse(error, "name at least one figure to place");
    if (area->side == enemy_of(side))
        return refuse(error, "%s has figures in '%s' already, and two sides' figures never share an area",
                      side_word(area->side), area->id);
    if (!marnon_check_room(army->placed, written.troops, error) ||
        !enlist_leaders(setup, side, &written, &area->force, error))
        return false;
    warn_of_troop_names(&written, words->line, scenario->problems);
    army->placed += written.troops;
    area->force.troops += written.troops;
    area->side = area->holder = (int8_t)side;
    return true;
}

static bool read_leader_name(Scenario *scenario, Words *words, Error *error)
{
    enum { LONGEST_NAME = 40 };
    int side;
    Word id;
    Word text;
    if (!read_side(words, &side, error) || !read_name(words, "the leader's ID", &id, error) ||
        !read_text(words, "the leader's name", &text, error))
        return false;
    Army *army = &((Setup *)scenario)->armies[side];
    int leader = marnon_find_leader(army, id);
    if (leader < 0)
        return refuse(error, "%s has no leader '%.*s' in any 'place'", side_word(side), WORD(id));
    const char *name = scenario_keep(scenario, text);
    if (text_width(name) > LONGEST_NAME)
        return refuse(error, "a leader's name can have at most %d letters", LONGEST_NAME);
    army->leader_names[leader] = name;
    army->name_lines[leader] = words->line;
    return true;
}

static bool read_pool(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int only = NOBODY;
    Word first = words_peek(words);
    if (first.length && !isdigit((unsigned char)first.text[0]) && !read_side(words, &only, error))
        return false;
    Troops pool = 0;
    if (!marnon_read_troops(words, "a pool", &pool, error))
        return false;
    for (int side = RED; side <= BLUE; side++)
        if (only != enemy_of(side))
            setup->armies[side].pool = pool;
    return true;
}

static bool read_funds(Scenario *scenario, Words *words, Error *error)
{
    int side;
    return read_side(words, &side, error) &&
           read_number(words, "the funds", 0, MOST_FUNDS, &((Setup *)scenario)->armies[side].funds, error);
}

static bool read_income(Scenario *scenario, Words *words, Error *error)
{
    int side;
    return read_side(words, &side, error) &&
           read_number(words, "the number of dice for funds", 0, MOST_INCOME,
                       &((Setup *)scenario)->armies[side].income, error);
}

static bool read_objective(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int area;
    int points;
    if (!marnon_read_area(setup, words, &area, error) ||
        !read_number(words, "the objective's points", 0, MOST_POINTS, &points, error))
        return false;
    setup->areas[area].points = (uint8_t)points;
    return true;
}

/* marnon_finish_header judges it, since a later statement may replace it or change who holds the town. */
static bool read_capital(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int side;
    int area;
    if (!read_side(words, &side, error) || !marnon_read_area(setup, words, &area, error))
        return false;
    setup->armies[side].capital = area;
    setup->armies[side].capital_line = words->line;
    return true;
}

const StatementRule marnon_statements[] = {
    {"area", PASS_AREAS, read_area},
    {"link", PASS_AFTER_AREAS, read_link},
    {"river", PASS_AFTER_AREAS, read_river},
    {"place", PASS_AFTER_AREAS, read_place},
    {"pool", PASS_AFTER_AREAS, read_pool},
    {"funds", PASS_AFTER_AREAS, read_funds},
    {"income", PASS_AFTER_AREAS, read_income},
    {"objective", PASS_AFTER_AREAS, read_objective},
    {"capital", PASS_AFTER_AREAS, read_capital},
    {"figure", PASS_AFTER_AREAS, marnon_read_figure},
    {"defence", PASS_AFTER_AREAS, marnon_read_defence},
    {"double", PASS_AFTER_AREAS, marnon_read_double},
    {"activations", PASS_AFTER_AREAS, marnon_read_activations},
    {"revenue", PASS_AFTER_AREAS, marnon_read_revenue},
    {"arrive", PASS_AFTER_AREAS, marnon_read_arrive},
    {"crossing", PASS_AFTER_FORCES, read_crossing},
    {"neutral", PASS_AFTER_FORCES, marnon_read_neutral},
    {"name-neutral", PASS_AFTER_FORCES, marnon_read_country},
    {"name-leader", PASS_AFTER_FORCES, read_leader_name},
    {"name-division", PASS_AFTER_AREAS, marnon_read_division_name},
    {"name", PASS_DRAWING, drawing_read_name},
    {"at", PASS_DRAWING, drawing_read_at},
    {"sea", PASS_DRAWING, drawing_read_sea},
    {"stream", PASS_DRAWING, drawing_read_stream},
    {"bridged", PASS_DRAWING, drawing_read_bridged},
    {"label", PASS_DRAWING, drawing_read_label},
    {"sheet", PASS_DRAWING, drawing_read_sheet},
    {"surround", PASS_DRAWING, drawing_read_surround},
    {"compass", PASS_DRAWING, drawing_read_compass},
    {"cartouche", PASS_DRAWING, drawing_read_cartouche},
    {"picture", PASS_DRAWING, drawing_read_picture},
    {"picture-data", PASS_DRAWING, drawing_read_picture_data},
    {"land", PASS_DRAWING, marnon_read_land},
    {"cut", PASS_DRAWING, marnon_read_cut},
    {"join", PASS_DRAWING, marnon_read_join},
    INCIDENT_STATEMENTS,
    {0},
};

void marnon_prepare(Scenario *scenario)
{
    Setup *setup = (Setup *)scenario;
    setup->rules = marnon_published_rules;
    setup->drawing = scenario_allocate(scenario, sizeof *setup->drawing);
    for (int side = RED; side <= BLUE; side++)
        setup->armies[side] = (Army){.pool = TROOPS(15, 6, 5, 5),
                                     .income = 2,
                                     .activations = PUBLISHED_ACTIVATIONS,
                                     .capital = NO_AREA};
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

/* Judged at the end, since two leaders may exchange names. */
static void check_leader_names(const Army *army, int side, Problems *problems)
{
    for (int named = 0; named < army->leader_count; named++)
        for (int other = 0; other < army->leader_count; other++)
            if (army->name_lines[named] > army->name_lines[other] &&
                word_is(word_of(army->leader_names[named]), army->leader_names[other]))
                problem(problems, army->name_lines[named], "%s already has a leader called %s",
                        side_word(side), army->leader_names[other]);
}

void marnon_finish_header(Scenario *scenario, Problems *problems)
{
    Setup *setup = (Setup *)scenario;
    marnon_take_options(scenario, &setup->rules);
    setup->most_borders = 1;
    for (int i = 0; i < setup->area_count; i++) {
        if (area_is_town(&setup->areas[i]))
            setup->towns[setup->town_count++] = (uint8_t)i;
        setup->has_revenue |= setup->areas[i].revenue > 0;
        if (setup->areas[i].border_count > setup->most_borders)
            setup->most_borders = setup->areas[i].border_count;
    }
    scenario->state_size = sizeof(Position);
    incidents_finish(scenario, offsetof(Position, incidents), problems);
    scenario->most_actions = marnon_most_actions(setup);

    if (setup->area_count < 2) {
        problem(problems, scenario->game_line,
                "a map has from 2 to %d areas, and this has %d: add some, as in "
                "'area ID town red'",
                MOST_AREAS, setup->area_count);
        return;
    }
    for (int side = RED; side <= BLUE; side++) {
        check_towns(setup, side, problems);
        check_leader_names(&setup->armies[side], side, problems);
    }
    marnon_warn(setup, problems);
}
