/* A battle fought with real figures: the sheet to set it up from, and the line that reports its result,
   `survivors red FORCE blue FORCE held SIDE [routed]`. */
#include "core/stack.h"
#include "games/campaign/rules/offer.h"
#include "games/frontier/rules/outcome.h"
#include "games/marnon/notation/notation.h"
#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

/* ---- The result ---- */

static bool ends_force(Word word)
{
    return !word.length || word_is(word, "red") || word_is(word, "blue") || word_is(word, "held");
}

/* Marnon's reader takes a whole line, so each word of the force is given to it as one. */
static bool read_troops(Words *words, Troops *troops, Error *error)
{
    *troops = 0;
    if (words_accept(words, "none"))
        return true;
    if (ends_force(words_peek(words)))
        return refuse(error, "each side's survivors are missing: write them as '2inf 1cav', or 'none'");
    while (!ends_force(words_peek(words))) {
        Word word;
        char count[16];
        WrittenForce muster;
        read_word(words, "", &word, NULL);
        if (!word_copy(word, count, sizeof count, true) || *count < '0' || *count > '9')
            return refuse(error,
                          "'%.*s' is no count of troops, such as 2inf; leaders share their force's fate",
                          WORD(word));
        if (!marnon_read_written_force(&(Words){.at = count}, NULL, &muster, error) ||
            !marnon_check_room(*troops, muster.troops, error))
            return false;
        *troops += muster.troops;
    }
    return true;
}

static bool read_survivors(const Setup *setup, const MapAttack *attack, Words *words, bool *given,
                           BattleResult *verdict, Error *error)
{
    int side = RED;
    Troops left = 0;
    if (!read_side(words, &side, error) || !read_troops(words, &left, error))
        return false;
    if (given[side])
        return refuse(error, "%s's survivors are given twice, and the other side's not at all",
                      side_word(side));
    given[side] = true;
    int part = side == attack->side ? ATTACKERS : DEFENDERS;
    Troops went_in = attack->force[part].troops;
    for (int kind = INF; kind < TROOP_KINDS; kind++)
        if (troops_count(left, kind) > troops_count(went_in, kind))
            return refuse(error, "%s cannot have %s left: %d went in", army_name(setup, side),
                          marnon_figures_phrase(kind, troops_count(left, kind)).text,
                          troops_count(went_in, kind));
    verdict->losses[part] = went_in - left;
    return true;
}

static bool read_result(const Setup *setup, const MapAttack *attack, Words *words, BattleResult *verdict,
                        Error *error)
{
    bool given[2] = {false, false};
    int holder = RED;
    for (int i = 0; i < 2; i++)
        if (!read_survivors(setup, attack, words, given, verdict, error))
            return false;
    if (!words_accept(words, "held"))
        return refuse(error, "the survivors must be followed by who held the field, as in 'held red'");
    if (!read_side(words, &holder, error))
        return false;
    verdict->holder = holder == attack->side ? ATTACKERS : DEFENDERS;
    verdict->routed = words_accept(words, "routed");
    if (verdict->routed && verdict->holder == ATTACKERS)
        return refuse(error, "'routed' is for beaten attackers: defenders who lose the field always retreat");

    const Troops *losses = verdict->losses;
    bool nobody_left = losses[ATTACKERS] == attack->force[ATTACKERS].troops &&
                       losses[DEFENDERS] == attack->force[DEFENDERS].troops;
    if (losses[verdict->holder] == attack->force[verdict->holder].troops &&
        !(nobody_left && verdict->holder == DEFENDERS))
        return refuse(error, "%s cannot have held the field with no troops left", army_name(setup, holder));
    return read_end(words, error);
}

bool campaign_direct(const Scenario *scenario, State *state, Words *words, Events *events, Error *error)
{
    if (!words_accept(words, "survivors"))
        return marnon_game.direct(scenario, state, words, events, error);
    if (!campaign_check_offer(scenario, state, error))
        return false;
    MapAttack attack = campaign_attack(scenario, state);
    BattleResult verdict = {0};
    if (!read_result(setup_of(scenario), &attack, words, &verdict, error))
        return false;
    field_settle(setup_of(scenario), (Position *)state, &verdict, "table", events);
    return true;
}

/* ---- From trays to figures ---- */

static bool read_casualties(const MapAttack *attack, const Scenario *battle, Words *words, Casualties lost[2],
                            Error *error)
{
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        lost[part] = field_no_casualties(battle, side_of_part(attack, part));
    while (words_left(words)) {
        int side = RED, number = 0;
        if (!read_side(words, &side, error) ||
            !read_number(words, "a tray's number", 1, frontier_tray_count(battle, NULL, side), &number,
                         error))
            return false;
        field_count_loss(&lost[side == attack->side ? ATTACKERS : DEFENDERS],
                         frontier_tray(battle, NULL, side, number - 1).troop);
    }
    return true;
}

bool campaign_reckon(const Scenario *scenario, const State *state, Words *words, Json *json, Error *error)
{
    Position position = *position_of(state);
    Stack stack = {.outer = {scenario, &position.state}};
    int holder = RED;
    if (!campaign_check_offer(scenario, state, error) || !read_side(words, &holder, error) ||
        !stack_open_battle(&stack, NULL, NULL, error))
        return false;
    MapAttack attack = campaign_attack(scenario, state);
    Casualties lost[2];
    bool read = read_casualties(&attack, stack.battle.scenario, words, lost, error);
    stack_drop_battle(&stack);
    if (!read)
        return false;
    BattleResult verdict = field_reckon(setup_of(scenario), &attack, lost, holder);
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        marnon_put_troops(json, side_word(side_of_part(&attack, part)),
                          attack.force[part].troops - verdict.losses[part]);
    put_bool(json, "routed", verdict.routed);
    return true;
}

/* ---- The sheet ---- */

static void write_force(const Setup *setup, const MapAttack *attack, int part, const Scenario *battle,
                        Text *out)
{
    int side = side_of_part(attack, part);
    text_printf(out, "\n%s (%s) %s with %s.\n%s", army_name(setup, side), side_word(side),
                part == ATTACKERS ? "attacks" : "defends",
                marnon_force_phrase(setup, side, attack->force[part]).text,
                text_string(&battle->orders[side]));
    for (int number = 0; number < frontier_tray_count(battle, NULL, side); number++) {
        Tray tray = frontier_tray(battle, NULL, side, number);
        text_printf(out, "  [ ] %-32s %s\n", tray.name, tray.troop);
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
    text_printf(out, " held %s\nAdd 'routed' if the attackers were driven off in disorder.\n",
                side_word(enemy_of(attack->side)));
}

bool campaign_sheet(const Scenario *scenario, const State *state, Text *out, Error *error)
{
    if (!campaign_check_offer(scenario, state, error))
        return false;
    Position position = *position_of(state);
    Stack stack = {.outer = {scenario, &position.state}};
    if (!stack_open_battle(&stack, NULL, NULL, error))
        return false;
    const Scenario *battle = stack.battle.scenario;
    MapAttack attack = campaign_attack(scenario, state);
    text_printf(out, "%s\n%sNight falls after %d sequences.\n\n", battle->title,
                text_string(&battle->briefing), battle->limit);
    frontier_game.draw(battle, stack.battle.state, false, out);
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        write_force(setup_of(scenario), &attack, part, battle, out);
    write_example(setup_of(scenario), &attack, out);
    stack_drop_battle(&stack);
    return true;
}
