#include "games/frontier/show/phrases.h"

enum { LONGEST_NAME = 100 };

static Phrase shortened(const char *name)
{
    size_t length = text_fit(name, strlen(name), LONGEST_NAME);
    return phrase_of("%.*s%s", (int)length, name, name[length] ? "..." : "");
}

Phrase frontier_troop_phrase(const Troop *troop)
{
    Phrase phrase = shortened(strcmp(troop->name, "maxim") == 0 ? "Maxim" : troop->name);
    for (char *hyphen = phrase.text; (hyphen = strchr(hyphen, '-'));)
        *hyphen = ' ';
    return phrase;
}

static const char *given_name(const Setup *setup, int id)
{
    return setup->forces[side_of(id)].units[slot_of(id)].name;
}

Phrase frontier_unit_name(const Setup *setup, int id, int troop)
{
    if (given_name(setup, id))
        return shortened(given_name(setup, id));
    Phrase phrase = frontier_troop_phrase(&setup->troops[troop]);
    if (phrase.text[0] >= 'a' && phrase.text[0] <= 'z')
        phrase.text[0] -= 'a' - 'A';
    return phrase;
}

Phrase frontier_side_phrase(const Setup *setup, int side)
{
    return shortened(setup->common.side_name[side]);
}

Phrase frontier_piece_phrase(const Setup *setup, const Position *position, int id)
{
    if (given_name(setup, id))
        return shortened(given_name(setup, id));
    Phrase side = frontier_side_phrase(setup, side_of(id));
    const char *last_s = strrchr(side.text, 's');
    return phrase_of("%s'%s %s", side.text, last_s && !last_s[1] ? "" : "s",
                     frontier_troop_phrase(troop_of(setup, position, id)).text);
}

Phrase frontier_place_phrase(const Setup *setup, Square square)
{
    if (!setup->labels[square])
        return phrase_of("%s", SQUARE(square));
    return phrase_of("%s (%s)", SQUARE(square), shortened(setup->labels[square]).text);
}

Phrase frontier_faces_phrase(unsigned faces)
{
    Phrase phrase = {""};
    for (uint64_t set = faces; set; set = rest_of(set)) {
        const char *joint = rest_of(set) ? ", " : " or ";
        phrase = phrase_of("%s%s%d", phrase.text, set == faces ? "" : joint, first_of(set));
    }
    return phrase;
}

const char *frontier_penalty_phrase(Penalty penalty)
{
    static const char *const phrases[PENALTIES] = {
        [UPHILL] = "attacking uphill",
        [ACROSS_WATER] = "attacking across water",
        [CHARGING_IN_WOOD] = "cavalry fighting in a wood",
        [OVER_WALL] = "attacking over a wall",
        [FLANKED] = "being faced by other enemies",
        [OUTNUMBERED] = "being outnumbered",
        [ATTACKED_FROM_ABOVE] = "being attacked from above",
        [MOUNTED_IN_WOOD] = "cavalry caught in a wood",
    };
    return phrases[penalty];
}

void frontier_write_power(const Troop *troop, const Powers *powers, bool defending, Text *out)
{
    int power = defending ? powers->defender : powers->attacker;
    int taken = 0;
    text_printf(out, "%d", troop->power);
    for (int i = 0; i < PENALTIES; i++) {
        if (!powers->penalty[i] || (i >= FIRST_OF_DEFENDER) != defending)
            continue;
        text_printf(out, "%s %d for %s", taken ? " and" : ", less", powers->penalty[i],
                    frontier_penalty_phrase((Penalty)i));
        taken += powers->penalty[i];
    }
    if (taken)
        text_printf(out, troop->power - taken == power ? ", makes %d" : ", but never less than %d", power);
}
