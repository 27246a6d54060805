#include "games/frontier/show/phrases.h"

#include "games/frontier/notation/notation.h"

enum { LONGEST_NAME = 100 };

static Phrase shortened(const char *name)
{
    size_t length = text_fit(name, strlen(name), LONGEST_NAME);
    return phrase_of("%.*s%s", (int)length, name, name[length] ? "..." : "");
}

Phrase frontier_name_phrase(const char *name)
{
    Phrase phrase = shortened(name);
    for (char *hyphen = phrase.text; (hyphen = strchr(hyphen, '-'));)
        *hyphen = ' ';
    return phrase;
}

Phrase frontier_troop_phrase(const Troop *troop)
{
    Phrase name = frontier_name_phrase(strcmp(troop->name, "maxim") == 0 ? "Maxim" : troop->name);
    return troop->blind && strcmp(troop->name, "blind") != 0 ? phrase_of("blind (%s)", name.text) : name;
}

Phrase frontier_revealed_phrase(const Setup *setup, int troop)
{
    return troop == NO_TROOP ? phrase_of("nothing") : frontier_troop_phrase(&setup->troops[troop]);
}

Phrase frontier_unit_name(const Setup *setup, const Position *position, int id, int troop)
{
    const char *name = frontier_given_name(setup, position, id, troop);
    if (name)
        return shortened(name);
    Phrase phrase = frontier_troop_phrase(&setup->troops[troop]);
    if (phrase.text[0] >= 'a' && phrase.text[0] <= 'z')
        phrase.text[0] -= 'a' - 'A';
    return phrase;
}

Phrase frontier_side_phrase(const Setup *setup, int side)
{
    return shortened(setup->common.side_name[side]);
}

Phrase frontier_owned_phrase(const Setup *setup, int side, const char *what)
{
    Phrase owner = frontier_side_phrase(setup, side);
    const char *last_s = strrchr(owner.text, 's');
    return phrase_of("%s'%s %s", owner.text, last_s && !last_s[1] ? "" : "s", what);
}

Phrase frontier_piece_phrase(const Setup *setup, const Position *position, int id)
{
    const char *name = frontier_given_name(setup, position, id, position->pieces[id].troop);
    if (name)
        return shortened(name);
    return frontier_owned_phrase(setup, side_of(id),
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
