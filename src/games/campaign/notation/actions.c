/* Reads and writes `fight`, `dice` and `survivors`. */
#include "games/campaign/notation/notation.h"

bool refuse_while_on_offer(const Scenario *scenario, const State *state, Error *error)
{
    return refuse(error,
                  "the attack on %s must be settled first: 'fight' it out, throw the 'dice', or give the "
                  "'survivors' from a real table",
                  area_name(setup_of(scenario), position_of(state)->combat.to));
}

bool campaign_parse(const Scenario *scenario, const State *state, Words *words, Action *action, Error *error)
{
    if (words_accept(words, "fight"))
        *action = DO_FIGHT;
    else if (words_accept(words, "dice"))
        *action = DO_DICE;
    else if (battle_on_offer(state))
        return refuse_while_on_offer(scenario, state, error);
    else
        return marnon_parse(scenario, state, words, action, error);
    return true;
}

void campaign_format(const Scenario *scenario, const State *state, Action action, Text *out)
{
    if (is_answer(action))
        text_add(out, action == DO_FIGHT ? "fight" : "dice");
    else
        marnon_format(scenario, state, action, out);
}

/* ---- A result from a real table: `survivors red FORCE blue FORCE held SIDE [routed]` ---- */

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
        WrittenForce written;
        read_word(words, "", &word, NULL);
        if (!word_copy(word, count, sizeof count, true) || *count < '0' || *count > '9')
            return refuse(error,
                          "'%.*s' is no count of troops, such as 2inf; leaders share their force's fate",
                          WORD(word));
        if (!marnon_read_written_force(&(Words){.at = count}, NULL, &written, error) ||
            !marnon_check_room(*troops, written.troops, error))
            return false;
        *troops += written.troops;
    }
    return true;
}

static bool read_survivors(const Setup *setup, const MapAttack *attack, Words *words, bool *given,
                           BattleResult *result, Error *error)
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
    result->losses[part] = went_in - left;
    return true;
}

bool campaign_read_result(const Setup *setup, const MapAttack *attack, Words *words, BattleResult *result,
                          Error *error)
{
    bool given[2] = {false, false};
    int holder = RED;
    for (int i = 0; i < 2; i++)
        if (!read_survivors(setup, attack, words, given, result, error))
            return false;
    if (!words_accept(words, "held"))
        return refuse(error, "the survivors must be followed by who held the field, as in 'held red'");
    if (!read_side(words, &holder, error))
        return false;
    result->holder = holder == attack->side ? ATTACKERS : DEFENDERS;
    result->routed = words_accept(words, "routed");
    if (result->routed && result->holder == ATTACKERS)
        return refuse(error, "'routed' is for beaten attackers: defenders who lose the field always retreat");

    const Troops *losses = result->losses;
    bool nobody_left = losses[ATTACKERS] == attack->force[ATTACKERS].troops &&
                       losses[DEFENDERS] == attack->force[DEFENDERS].troops;
    if (losses[result->holder] == attack->force[result->holder].troops &&
        !(nobody_left && result->holder == DEFENDERS))
        return refuse(error, "%s cannot have held the field with no troops left", army_name(setup, holder));
    return read_end(words, error);
}
