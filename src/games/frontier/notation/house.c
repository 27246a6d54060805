#include "games/frontier/notation/house.h"

#include "games/frontier/notation/notation.h"

const char *const frontier_test_names[TESTS] = {"is",        "in",         "pinned", "attacking",
                                                "moved",     "higher",     "led",    "flanked",
                                                "over-wall", "over-river", "beyond", "hidden"};
const char *const frontier_per_names[PER_FRIEND + 1] = {NULL, "level", "foe", "friend"};
const char *const frontier_look_names[LOOKS] = {"rough", "marsh", "ford", "scrub", "trench", "field", "ruin"};

Word frontier_nth_word(const char *statement, int n)
{
    Words words = {.at = statement};
    for (; n > 0 && words_left(&words); n--)
        words_take_as(&words, "");
    return words_peek(&words);
}

bool frontier_split(Word word, char mark, Word *before, Word *after)
{
    const char *at = memchr(word.text, mark, (size_t)word.length);
    if (!at)
        return false;
    *before = (Word){word.text, (int)(at - word.text)};
    *after = (Word){at + 1, word.length - before->length - 1};
    return true;
}

/* Takes the first of the names that `rest` joins. False after the last. */
static bool next_name(Word *rest, Word *name)
{
    if (!rest->text)
        return false;
    if (!frontier_split(*rest, '/', name, rest)) {
        *name = *rest;
        rest->text = NULL;
    }
    return true;
}

static bool add_to_who(const Setup *setup, Word name, Who *who, Error *error)
{
    int troop = frontier_find_troop(setup, name);
    if (troop >= 0) {
        who->troops[troop / 64] |= (uint64_t)1 << troop % 64;
        return true;
    }
    Suggestion suggestion = {.word = name};
    for (int class = 0; class <= CLASSES; class ++) {
        Phrase any = class < CLASSES ? phrase_of("any-%s", frontier_class_names[class]) : phrase_of("any");
        if (word_is(name, any.text)) {
            who->classes |= (uint8_t)(class < CLASSES ? 1U << class : ANY_CLASS);
            return true;
        }
        if (class < CLASSES && word_is(name, frontier_class_names[class]))
            return refuse(error, "'%.*s' is a class, and no troop type: write '%s'", WORD(name), any.text);
        suggestion_offer(&suggestion, any.text);
    }
    for (int i = 0; i < setup->troop_count; i++)
        suggestion_offer(&suggestion, setup->troops[i].name);
    error_set(error, "there is no troop type '%.*s'", WORD(name));
    if (!suggestion_append(&suggestion, error))
        error_append(error, "; name a type, or a class as in 'any-cavalry', or write 'any'");
    return false;
}

bool frontier_read_who(const Setup *setup, Words *words, Who *who, Error *error)
{
    Word rest, name;
    *who = (Who){0};
    if (!read_word(words, "the troops that it is about, such as infantry, any-cavalry or any", &rest, error))
        return false;
    if (frontier_find_troop(setup, rest) >= 0)
        return add_to_who(setup, rest, who, error);
    while (next_name(&rest, &name))
        if (!(name.length
                  ? add_to_who(setup, name, who, error)
                  : refuse(
                        error,
                        "a troop is missing beside a '/': join them with no spaces, as in infantry/cavalry")))
            return false;
    return true;
}

int frontier_find_terrain(const Setup *setup, Word word)
{
    return word_find(word, setup->terrain_names, setup->terrain_count);
}

static bool refuse_terrain(const Setup *setup, Word name, Error *error)
{
    if (!name.length)
        return refuse(error, "a terrain is missing beside a '/': join them with no spaces, as in wood/town");
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < setup->terrain_count; i++)
        suggestion_offer(&suggestion, setup->terrain_names[i]);
    error_set(error, "there is no terrain '%.*s'", WORD(name));
    if (!suggestion_append(&suggestion, error))
        error_append(error, "; write wood, town, river or hill, or add the line 'terrain %.*s'", WORD(name));
    return false;
}

bool frontier_read_terrains(const Setup *setup, Words *words, int *terrains, Error *error)
{
    Word rest, name;
    *terrains = 0;
    if (!read_word(words, "a terrain, such as wood or wood/town", &rest, error))
        return false;
    while (next_name(&rest, &name)) {
        int terrain = frontier_find_terrain(setup, name);
        if (terrain < 0)
            return refuse_terrain(setup, name, error);
        *terrains |= 1 << terrain;
    }
    return true;
}
