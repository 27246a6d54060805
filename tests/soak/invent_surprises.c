/* Frontier: blinds, columns and a large objective, for any battle. */
#include "games/frontier/rules/setup.h"
#include "soak/invent.h"

static const char *const troops[] = {"infantry", "cavalry", "maxim", "light-gun", "command", "wagon"};

static void add_square(Rng *rng, const BattleRoom *room, char before, Text *out)
{
    int x = between(rng, 0, room->width - 1);
    text_printf(out, "%c%c%d", before, 'a' + x, between(rng, 1, room->height));
}

static void add_rectangle(Rng *rng, const BattleRoom *room, Text *out)
{
    add_square(rng, room, ' ', out);
    add_square(rng, room, ':', out);
}

static void add_troop(Rng *rng, bool or_nothing, Text *out)
{
    bool nothing = or_nothing && one_in(rng, 3);
    text_printf(out, " %s", nothing ? "nothing" : troops[between(rng, 0, COUNT_OF(troops) - 1)]);
}

/* The next row of a die's table. Gives its last face. */
static int add_scores(Rng *rng, int first, Text *out)
{
    int last = between(rng, first, FACES);
    text_printf(out, " %d-%d", first, last);
    return last;
}

/* The kind `dust` has a table, and `ruins` has cards. Gives their number. */
static int invent_blinds(Rng *rng, Text *out)
{
    text_add(out, "blind dust as");
    add_troop(rng, false, out);
    for (int face = 0; face < FACES; add_troop(rng, true, out))
        face = add_scores(rng, face + 1, out);
    text_add(out, "\nblind ruins as");
    add_troop(rng, false, out);
    text_add(out, " among");
    int cards = between(rng, 1, FACES);
    for (int i = 0; i < cards; i++)
        add_troop(rng, true, out);
    text_printf(out, "\nspot %s near", one_in(rng, 2) ? "dust" : "ruins");
    add_number(rng, 1, 2, out);
    text_add(out, " sight");
    add_number(rng, 0, 4, out);
    return cards;
}

static void invent_column(Rng *rng, BattleRoom *room, int number, int *cards, Text *out)
{
    int side = between(rng, RED, BLUE);
    text_printf(out, "\ncolumn c%d %s", number, side_word(side));
    for (int left = between(rng, 0, 4); left > 0 && room->slots[side] > 0; left--, room->slots[side]--)
        if (one_in(rng, 2))
            add_troop(rng, false, out);
        else
            text_add(out, one_in(rng, 2) && (*cards)-- > 0 ? " ruins" : " dust");
    text_printf(out, "\ndue c%d %d on", number, between(rng, 1, 3));
    add_number(rng, 1, FACES, out);
    for (int face = 0; face < FACES; text_add(out, one_in(rng, 2) ? " n" : " s")) {
        text_printf(out, "\nenter c%d", number);
        face = add_scores(rng, face + 1, out);
        for (int left = between(rng, 1, 3); left > 0; left--)
            add_square(rng, room, ' ', out);
    }
    int waves = lesser(between(rng, 0, 4), room->slots[side]);
    room->slots[side] -= waves;
    if (waves)
        text_printf(out, "\nwaves c%d %d after %d", number, waves, between(rng, 0, 2));
    text_printf(out, "\nmember c%d", number);
    add_rectangle(rng, room, out);
    if (one_in(rng, 3))
        text_printf(out, "\nsurprise c%d", number);
}

void invent_surprises(Rng *rng, BattleRoom room, Text *out)
{
    int cards = invent_blinds(rng, out);
    for (int number = mostly(rng, 1, 4, MOST_COLUMNS); number > 0; number--)
        invent_column(rng, &room, number, &cards, out);
    if (!room.has_objectives) {
        text_printf(out, "\nobjective b2 2\nheld b2 %s\nextent b2", one_in(rng, 2) ? "alone" : "most");
        add_rectangle(rng, &room, out);
        text_printf(out, "\nearn b2 %d", mostly(rng, 1, 3, 99));
    }
    text_add_char(out, '\n');
}

void invent_surprise_directive(Rng *rng, BattleRoom room, Text *out)
{
    static const char *const openings[] = {"move", "reveal", "arrive red 1", "arrive blue 2"};
    int verb = between(rng, 0, COUNT_OF(openings) - 1);
    text_printf(out, "umpire %s", openings[verb]);
    if (verb < 2 || one_in(rng, 2))
        add_square(rng, &room, ' ', out);
    if (verb == 0)
        add_square(rng, &room, ' ', out);
    if (verb == 1)
        add_troop(rng, true, out);
}
