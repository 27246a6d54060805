#include "cli/play/seating.h"

static const char *read_one_of(Words *words, const char *const *names, int count)
{
    int index = 0;
    return read_choice(words, "", names, count, &index, NULL) ? names[index] : NULL;
}

static bool read_seating(Words *words, Seating *seating)
{
    static const char *const players[] = {"away",    "human",          "recruit",        "veteran",
                                          "marshal", "marshal:time=1", "marshal:time=3", "marshal:time=10"};
    static const char *const dice[] = {"none", "red", "blue", "both"};
    *seating = (Seating){0};
    if (!words_accept(words, "players:"))
        return false;
    for (int side = RED; side <= BLUE; side++) {
        const char *player =
            words_accept(words, side_word(side)) ? read_one_of(words, players, COUNT_OF(players)) : NULL;
        if (!player)
            return false;
        seating->players[side] = player == players[0] ? "human" : player;
    }
    if (words_accept(words, "real") && words_accept(words, "dice"))
        seating->real_dice = read_one_of(words, dice, COUNT_OF(dice));
    return !words_left(words);
}

bool seating_of(const Scenario *scenario, Seating *seating)
{
    for (int i = 0; i < scenario->statement_count; i++) {
        const char *text = scenario->statements[i].text;
        if (*text == '#' && read_seating(&(Words){.at = text + 1}, seating))
            return true;
    }
    return false;
}
