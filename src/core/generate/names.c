/* The stems, endings and nations that names are drawn from. */
#include "core/generate/names.h"

#include <stdio.h>

static const char *const stems[] = {
    "Alder",   "Amber",  "Anvar",  "Arlen", "Asker",  "Avel",  "Balder", "Barra",  "Belan",  "Birk",
    "Bram",    "Bren",   "Calder", "Carra", "Cassel", "Colm",  "Corrin", "Crane",  "Dagen",  "Darro",
    "Delv",    "Dorn",   "Dray",   "Dun",   "Eben",   "Elder", "Elm",    "Ember",  "Erris",  "Esk",
    "Fallow",  "Farn",   "Fenn",   "Firle", "Gallen", "Garth", "Gild",   "Gorse",  "Hallam", "Harrow",
    "Hazel",   "Heron",  "Holm",   "Idris", "Ilder",  "Isen",  "Jarro",  "Jessen", "Karn",   "Kel",
    "Kestrel", "Korb",   "Lark",   "Lenn",  "Linden", "Lorr",  "Maddor", "Marl",   "Merrow", "Mirren",
    "Nader",   "Nettle", "Norr",   "Oller", "Orm",    "Osier", "Parr",   "Pell",   "Plover", "Quarrel",
    "Quill",   "Raven",  "Redd",   "Rook",  "Rowan",  "Sable", "Sedge",  "Senn",   "Sorrel", "Tamar",
    "Tarn",    "Teal",   "Thorn",  "Torv",  "Uller",  "Umber", "Varn",   "Vell",   "Verrin", "Wend",
    "Whin",    "Wren",   "Yarrow", "Yeld",  "Zarn",   "Zell",
};
_Static_assert(COUNT_OF(stems) == NAME_STEMS, "NAME_STEMS counts the stems");

enum { ENDINGS = 6 };

static const char *const endings[][ENDINGS] = {
    [LANDMARK_TOWN] = {"by", "ton", "stad", "burg", "wick", "mont"},
    [LANDMARK_PLAIN] = {" Vale", " Plain", " Heath", " Downs", " Moor", " Fields"},
    [LANDMARK_WOOD] = {" Wood", " Forest", " Wood", " Chase", " Pines", " Oaks"},
    [LANDMARK_HILL] = {" Ridge", " Hill", " Heights", " Ridge", " Down", " Edge"},
    [LANDMARK_MOUNTAINS] = {" Peaks", " Fells", " Crags", " Pass", " Range", " Tors"},
    [LANDMARK_RIVER] = {"", "", "", "", "", ""},
    [LANDMARK_LAKE] = {" Mere", " Water", " Pool", " Mere", " Water", " Lake"},
};

static const Nation known_nations[] = {
    {"Halden", "Halden Commonwealth", "General Averill"},
    {"Oshar", "Kingdom of Oshar", "Marshal Idrane"},
    {"Sarn", "Sarn Republic", "General Maret"},
    {"Corvane", "Duchy of Corvane", "General Brandt"},
    {"Teveri", "Teveri Confederacy", "Speaker Anwe"},
    {"Ekket", "Free State of Ekket", "Warden Sefa"},
    {"Lorvia", "Empire of Lorvia", "Prince Casimar"},
    {"Maravel", "Maravel League", "Captain-General Oru"},
    {"Istrane", "Crown of Istrane", "Marshal Devaux"},
    {"Kessary", "Kessary Union", "General Tolland"},
    {"Ombria", "Principality of Ombria", "Count Varesi"},
    {"Zandor", "Cantons of Zandor", "Colonel Reuth"},
};

void gazetteer_open(Gazetteer *gazetteer, Rng *rng)
{
    draw_order(rng, gazetteer->order, NAME_STEMS);
    gazetteer->used = 0;
}

PlaceName gazetteer_name(Gazetteer *gazetteer, Rng *rng, Landmark landmark)
{
    PlaceName name;
    const char *stem = stems[gazetteer->order[gazetteer->used++ % NAME_STEMS]];
    snprintf(name.text, sizeof name.text, "%s%s", stem, DRAW_FROM(rng, endings[landmark]));
    return name;
}

void draw_nations(Rng *rng, Nation nations[2])
{
    uint8_t order[COUNT_OF(known_nations)];
    draw_order(rng, order, COUNT_OF(order));
    nations[0] = known_nations[order[0]];
    nations[1] = known_nations[order[1]];
}
