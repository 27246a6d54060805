/* Reads the statements about the armies' looks, which every game has. */
#include <stdlib.h>
#include <string.h>

#include "core/army/army.h"
#include "core/army/commentary.h"

enum { LONGEST_TROOP_NAME = 47, LONGEST_REGIMENT_NAME = 40, LAST_PASS = PASSES - 1 };

static const char *const patterns[] = {"plain",   "upright",  "level",    "halves", "cross",
                                       "saltire", "diagonal", "quarters", "border", "wedge"};
static const char *const charges[] = {"star",   "sun",    "crescent", "crown", "tower",
                                      "anchor", "swords", "tree",     "eagle", "disc"};
static const char *const figures[] = {"foot",      "spearman", "hoplite",   "archer",    "pikeman",
                                      "musketeer", "fusilier", "grenadier", "volunteer", "rifleman",
                                      "engineer",  "horse",    "lancer",    "knight",    "cuirassier",
                                      "camel",     "elephant", "leader",    "flag",      "catapult",
                                      "gun",       "maxim",    "wagon",     "lorry",     "tank"};
/* The first five are also known by a war's words for them. */
static const char *const kinds[] = {"infantry", "cavalry", "artillery", "engineers",
                                    "command",  "maxim",   "train"};
static const char *const war_kinds[] = {"inf", "cav", "art", "eng", "leader"};

static const struct {
    const char *name;
    Colour colour;
} paints[] = {{"scarlet", 0xb52a20}, {"crimson", 0x7d1730}, {"orange", 0xdd7a22}, {"gold", 0xe6b635},
              {"buff", 0xe3cf9c},    {"khaki", 0x9c8a55},   {"brown", 0x5f3f24},  {"olive", 0x565c2a},
              {"green", 0x1f5c38},   {"teal", 0x17666b},    {"sky", 0x9cc7e8},    {"navy", 0x1c3569},
              {"purple", 0x582c78},  {"grey", 0x8b9096},    {"black", 0x211f1e},  {"white", 0xf8f5ec},
              {"red", 0xb52a20},     {"blue", 0x2453a6},    {"yellow", 0xf2d53c}};

static bool read_colour(Words *words, Colour *colour, Error *error)
{
    enum { DIGITS = 6 };
    Word word = words_peek(words);
    Suggestion suggestion = {.word = word};
    if (!word.length && *word.text == '#')
        return refuse(error, "a colour is missing: write its digits without the #, which begins a comment");
    if (!read_word(words, "a colour", &word, error))
        return false;
    for (int i = 0; i < COUNT_OF(paints); i++) {
        *colour = paints[i].colour;
        if (word_is(word, paints[i].name))
            return true;
        suggestion_offer(&suggestion, paints[i].name);
    }
    if (word.length == DIGITS && strspn(word.text, "0123456789abcdefABCDEF") == DIGITS) {
        *colour = (Colour)strtoul(word.text, NULL, 16);
        return true;
    }
    error_set(error, "a colour is a name such as green, or six digits such as 1f5c38, not '%.*s'",
              WORD(word));
    suggestion_append(&suggestion, error);
    return false;
}

/* `choices` is BOTH_SIDES for a statement about one side, or LIVERIES if it may be about both. */
static bool read_livery(Scenario *scenario, Words *words, int choices, Livery **livery, Error *error)
{
    const char *const names[LIVERIES] = {side_word(RED), side_word(BLUE), "both"};
    int side = RED;
    if (scenario->game != &army_file && !read_choice(words, "the side", names, choices, &side, error))
        return false;
    if (!scenario->liveries)
        scenario->liveries = scenario_allocate(scenario, LIVERIES * sizeof(Livery));
    if (!scenario->liveries)
        return refuse(error, NO_MEMORY);
    *livery = &scenario->liveries[side];
    return true;
}

static bool read_colours(Scenario *scenario, Words *words, Error *error)
{
    Livery *livery = NULL;
    Colour colours[2] = {0};
    int count = 0;
    if (!read_livery(scenario, words, BOTH_SIDES, &livery, error))
        return false;
    for (; count == 0 || (count < COUNT_OF(colours) && words_left(words)); count++)
        if (!read_colour(words, &colours[count], error))
            return false;
    memcpy(livery->colours, colours, sizeof colours);
    livery->colour_count = count;
    return true;
}

static bool read_made_flag(Words *words, Flag *flag, Error *error)
{
    int index = 0;
    if (!read_choice(words, "the flag's pattern", patterns, COUNT_OF(patterns), &index, error))
        return false;
    flag->pattern = patterns[index];
    for (int least = index == 0 ? 1 : 2;
         flag->colour_count < least || (words_left(words) && !word_is(words_peek(words), "with"));) {
        if (flag->colour_count == MOST_FLAG_COLOURS)
            return refuse(error, "a flag has at most %d colours; a charge follows 'with'", MOST_FLAG_COLOURS);
        if (!read_colour(words, &flag->colours[flag->colour_count++], error))
            return false;
    }
    if (!words_accept(words, "with"))
        return true;
    if (!read_choice(words, "the flag's charge", charges, COUNT_OF(charges), &index, error))
        return false;
    flag->charge = charges[index];
    return read_colour(words, &flag->charge_colour, error);
}

static bool read_flag(Scenario *scenario, Words *words, Error *error)
{
    Livery *livery = NULL;
    Flag flag = {0};
    if (!read_livery(scenario, words, BOTH_SIDES, &livery, error))
        return false;
    if (words_accept(words, "image") ? !image_read_use(scenario, words, IMAGE_EMBLEM, &flag.image, error)
                                     : !read_made_flag(words, &flag, error))
        return false;
    livery->flag = flag;
    return true;
}

static bool is_troop_of(const Scenario *scenario, Word word)
{
    Text name = {0};
    bool found = false;
    for (int kind = 0; !found && scenario->game->kind_name(scenario, kind, &name); kind++) {
        found = word_is(word, text_string(&name));
        text_cut(&name, 0);
    }
    text_free(&name);
    return found;
}

/* An army is made for any scenario, so a troop that this one lacks is only doubted. */
static bool read_troop(Scenario *scenario, Words *words, const char **troop, Error *error)
{
    char name[LONGEST_TROOP_NAME + 1];
    Word word = words_peek(words);
    int kind = word_find(word, kinds, COUNT_OF(kinds));
    kind = kind < 0 ? word_find(word, war_kinds, COUNT_OF(war_kinds)) : kind;
    if (kind >= 0) {
        *troop = kinds[kind];
        words_take_as(words, *troop);
        return true;
    }
    if (!read_word(words, "the troop", &word, error))
        return false;
    if (!word_copy(word, name, sizeof name, true))
        return refuse(error, "a troop's name may be at most %d bytes long", LONGEST_TROOP_NAME);
    if (scenario->game != &army_file && !scenario->game->battle_game && !is_troop_of(scenario, word))
        warning(scenario->problems, words->line,
                "this scenario has no troop '%s', so the line does nothing; the kinds are infantry, cavalry, "
                "artillery, engineers, command, maxim and train",
                name);
    *troop = scenario_keep(scenario, word_of(name));
    return true;
}

static bool read_look(Scenario *scenario, Words *words, Error *error)
{
    Livery *livery = NULL;
    TroopLook look = {0};
    int figure = -1, place = 0;
    if (!read_livery(scenario, words, LIVERIES, &livery, error) ||
        !read_troop(scenario, words, &look.troop, error))
        return false;
    if (words_accept(words, "image")
            ? !image_read_use(scenario, words, IMAGE_EMBLEM, &look.image, error)
            : !read_choice(words, "the figure", figures, COUNT_OF(figures), &figure, error))
        return false;
    look.figure = figure < 0 ? NULL : figures[figure];
    while (place < livery->look_count && strcmp(livery->looks[place].troop, look.troop) != 0)
        place++;
    if (place == MOST_LOOKS)
        return refuse(error, "a side may have at most %d looks", MOST_LOOKS);
    livery->looks[place] = look;
    livery->look_count += place == livery->look_count;
    return true;
}

static bool read_regiment(Scenario *scenario, Words *words, Error *error)
{
    Livery *livery = NULL;
    Regiment regiment = {0};
    Word text;
    if (!read_livery(scenario, words, BOTH_SIDES, &livery, error) ||
        !read_troop(scenario, words, &regiment.troop, error) ||
        !read_text(words, "the regiment's name", &text, error))
        return false;
    if (text_width(text.text) > LONGEST_REGIMENT_NAME)
        return refuse(error, "a regiment's name can have at most %d letters", LONGEST_REGIMENT_NAME);
    if (livery->regiment_count == MOST_REGIMENTS)
        return refuse(error, "a side may have at most %d regiments' names", MOST_REGIMENTS);
    regiment.name = scenario_keep(scenario, text);
    livery->regiments[livery->regiment_count++] = regiment;
    return true;
}

static bool read_tray_names(Scenario *scenario, Words *words, Error *error)
{
    Livery *livery = NULL;
    if (!read_livery(scenario, words, LIVERIES, &livery, error))
        return false;
    livery->tray_names = true;
    return true;
}

const StatementRule army_statements[] = {
    {"colours", 0, read_colours},
    {"tray-names", 0, read_tray_names},
    {"image", 0, image_read_data},
    {"flag", LAST_PASS, read_flag},
    {"look", LAST_PASS, read_look},
    {"regiment", LAST_PASS, read_regiment},
    {"report-text", LAST_PASS, commentary_read_text},
    {"report-photo", LAST_PASS, commentary_read_photo},
    {0},
};
