/* A battle fought with real figures: the sheet to set it up from, and what its lost trays come to. */
#include "core/stack.h"
#include "games/campaign/notation/names.h"
#include "games/campaign/show/show.h"
#include "games/frontier/rules/outcome.h"

/* ---- From trays to figures ---- */

/* How many of each division's trays were lost, by its index among the journal's. */
typedef uint8_t TrayLosses[MOST_DIVISIONS];

static bool read_casualties(const MapAttack *attack, const Stack *stack, Words *words, Casualties lost[2],
                            TrayLosses by_division, Error *error)
{
    const Scenario *battle = stack->battle.scenario;
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        lost[part] = field_no_casualties(battle, side_of_part(attack, part));
    while (words_left(words)) {
        int side = RED, number = 0;
        if (!read_side(words, &side, error) ||
            !read_number(words, "a tray's number", 1, frontier_tray_count(battle, NULL, side), &number,
                         error))
            return false;
        int part = side == attack->side ? ATTACKERS : DEFENDERS;
        field_count_loss(&lost[part], frontier_tray(battle, NULL, side, number - 1).troop);
        const Division *division =
            tray_division(attack, stack->journal, tray_place(attack, battle, part, number - 1));
        if (division)
            by_division[division - divisions_of(stack->journal)->all]++;
    }
    return true;
}

/* The IDs of each side's divisions that lost a tray, in the order in which they would fall. */
static void put_worst_hit(const Journal *journal, const TrayLosses by_division, Json *json)
{
    put_object(json, "worstHit");
    for (int side = RED; side <= BLUE; side++) {
        put_array(json, side_word(side));
        for (int trays = 2; journal && trays > 0; trays--)
            for (int i = divisions_of(journal)->count; i-- > 0;)
                if (divisions_of(journal)->all[i].side == side && by_division[i] == trays)
                    put_string(json, NULL, division_id(&divisions_of(journal)->all[i]).text);
        put_close(json);
    }
    put_close(json);
}

/* After `resolve RED BLUE` the terms need not be found again, which may be slow. */
static bool open_battle(const MapAttack *attack, Words *words, Stack *stack, Error *error)
{
    if (!words_accept(words, "resolve"))
        return stack_open_battle(stack, NULL, NULL, error);
    Terms terms = {.limit = LONGEST_DAY};
    for (int side = RED; side <= BLUE; side++) {
        int part = side == attack->side ? ATTACKERS : DEFENDERS;
        if (!read_number(words, "a side's resolve", 1, trays_of(attack->force[part]).total,
                         &terms.resolve[part], error))
            return false;
    }
    Text header = {0};
    field_lay_out_on(setup_of(stack->outer.scenario), attack, terms, stack->journal, &header);
    bool opened = header.failed ? refuse(error, NO_MEMORY)
                                : stack_open_battle(stack, text_string(&header), NULL, error);
    text_free(&header);
    return opened;
}

bool campaign_reckon(const Scenario *scenario, const State *state, const Journal *journal, Words *words,
                     Json *json, Error *error)
{
    Position position = *position_of(state);
    Stack stack = {.outer = {scenario, &position.state}, .journal = (Journal *)journal};
    int holder = RED;
    if (!campaign_check_offer(scenario, state, error) || !read_side(words, &holder, error))
        return false;
    MapAttack attack = campaign_attack(scenario, state);
    if (!open_battle(&attack, words, &stack, error))
        return false;
    Casualties lost[2];
    TrayLosses by_division = {0};
    bool read = read_casualties(&attack, &stack, words, lost, by_division, error);
    stack_drop_battle(&stack);
    if (!read)
        return false;
    put_worst_hit(journal, by_division, json);
    BattleResult result = field_reckon(setup_of(scenario), &attack, lost, holder);
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        marnon_put_troops(json, side_word(side_of_part(&attack, part)),
                          attack.force[part].troops - result.losses[part]);
    put_bool(json, "routed", result.routed);
    put_object(json, "broken");
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        put_bool(json, side_word(side_of_part(&attack, part)), lost[part].total >= lost[part].resolve);
    put_close(json);
    return true;
}

/* ---- The sheet ---- */

static void write_force(const Setup *setup, const MapAttack *attack, int part, const Stack *stack, Text *out)
{
    const Scenario *battle = stack->battle.scenario;
    int side = side_of_part(attack, part);
    text_printf(out, "\n%s (%s), %s with %s.\n%s", army_name(setup, side), side_word(side),
                part == ATTACKERS ? "attacking" : "defending",
                marnon_force_phrase(setup, side, attack->force[part]).text,
                text_string(&battle->orders[side]));
    for (int number = 0; number < frontier_tray_count(battle, NULL, side); number++) {
        Tray tray = frontier_tray(battle, NULL, side, number);
        const Division *division =
            tray_division(attack, stack->journal, tray_place(attack, battle, part, number));
        text_printf(out, "  [ ] %-32s %s", tray.name, tray.troop);
        text_printf(out, division ? ", of %s\n" : "\n%s", division ? division_id(division).text : "");
    }
}

static void write_example(const Setup *setup, const MapAttack *attack, Text *out)
{
    text_add(
        out,
        "\nAfterwards, count each side's map figures and give the result. If all came through:\n  survivors");
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        text_printf(out, " %s ", side_word(side_of_part(attack, part)));
        marnon_write_force(setup, RED, (Force){attack->force[part].troops, 0}, out);
    }
    text_printf(
        out,
        " held %s\nAdd 'routed' if the attackers were driven off in disorder. To say which divisions fell,\n"
        "first name those that were worst hit, as in 'pick red inf2 cav1'.\n",
        side_word(enemy_of(attack->side)));
}

bool campaign_sheet(const Scenario *scenario, const State *state, const Journal *journal, Text *out,
                    Error *error)
{
    if (!campaign_check_offer(scenario, state, error))
        return false;
    Position position = *position_of(state);
    Stack stack = {.outer = {scenario, &position.state}, .journal = (Journal *)journal};
    if (!stack_open_battle(&stack, NULL, NULL, error))
        return false;
    const Scenario *battle = stack.battle.scenario;
    MapAttack attack = campaign_attack(scenario, state);
    text_printf(out, "%s\n%sNight falls after %d sequences.\n\n", battle->title,
                text_string(&battle->briefing), battle->limit);
    if (battle->rules.title)
        text_printf(out, "It is fought under %s.\n\n", battle->rules.title);
    frontier_game.draw(battle, stack.battle.state, false, out);
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        write_force(setup_of(scenario), &attack, part, &stack, out);
    write_example(setup_of(scenario), &attack, out);
    stack_drop_battle(&stack);
    return true;
}
