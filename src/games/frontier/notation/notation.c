#include "games/frontier/notation/notation.h"

const char *const frontier_facing_names[FACINGS] = {"north", "east", "south", "west"};
const char *const frontier_verb_names[VERBS] = {"end",     "move", "fire", "attack",
                                                "advance", "hold", "set",  "leave"};

/* What follows each verb. */
static const struct {
    const char *from, *to;
    bool facing;
    const char *example;
} forms[VERBS] = {
    [MOVE] = {"the square of the piece to move", "the square to move to", true, "move c2 c4 north"},
    [FIRE] = {"the gun's square", "the square to aim at", false, "fire c2 c7"},
    [ATTACK] = {"the square of the leading attacker", NULL, false, "attack c4"},
    [SET] = {"the square of the piece to set", "the square to set it in", true, "set c2 d1 north"},
    [LEAVE] = {"the square of the piece that leaves", NULL, false, "leave c8"},
};

SquareName frontier_square_name(Square square)
{
    SquareName name = {{(char)('a' + x_of(square))}};
    int row = y_of(square) + 1;
    if (row >= 10)
        name.text[1] = (char)('0' + row / 10);
    name.text[row >= 10 ? 2 : 1] = (char)('0' + row % 10);
    return name;
}

bool frontier_word_square(const Setup *setup, Word word, Square *square, Error *error)
{
    int x = word.length >= 2 ? (word.text[0] | ('a' - 'A')) - 'a' : -1;
    int row = 0;
    if (x < 0 || x >= LONGEST_SIDE || !word_number((Word){word.text + 1, word.length - 1}, &row) ||
        (row > 0 && word.text[1] == '0'))
        return refuse(error, "'%.*s' is not a square: write a letter and a number, such as b2", WORD(word));
    if (!on_board(setup, x, row - 1))
        return refuse(error, "%.*s is off the board, which runs from a1 to %s", WORD(word),
                      SQUARE(square_at(setup->width - 1, setup->height - 1)));
    *square = square_at(x, row - 1);
    return true;
}

int frontier_word_facing(Word word)
{
    static const char *const letters[FACINGS] = {"n", "e", "s", "w"};
    int facing = word_find(word, frontier_facing_names, FACINGS);
    return facing >= 0 ? facing : word_find(word, letters, FACINGS);
}

int frontier_find_troop(const Setup *setup, Word word)
{
    for (int troop = 0; troop < setup->troop_count; troop++)
        if (word_is(word, setup->troops[troop].name))
            return troop;
    return -1;
}

bool frontier_read_square(const Setup *setup, Words *words, const char *what, Square *square, Error *error)
{
    Word word;
    return read_word(words, what, &word, error) && frontier_word_square(setup, word, square, error);
}

bool frontier_read_facing(Words *words, int *facing, Error *error)
{
    *facing = frontier_word_facing(words_peek(words));
    if (*facing < 0)
        return read_choice(words, "a facing", frontier_facing_names, FACINGS, facing, error);
    words_take_as(words, frontier_facing_names[*facing]);
    return true;
}

bool frontier_read_troop(const Setup *setup, Words *words, int *troop, Error *error)
{
    Word word;
    if (!read_word(words, "a troop type", &word, error))
        return false;
    *troop = frontier_find_troop(setup, word);
    if (*troop >= 0)
        return true;
    Suggestion suggestion = {.word = word};
    for (int i = 0; i < setup->troop_count; i++)
        suggestion_offer(&suggestion, setup->troops[i].name);
    error_set(error, "there is no troop type '%.*s'", WORD(word));
    if (suggestion_append(&suggestion, error))
        return false;
    for (int i = 0; i < setup->troop_count; i++)
        error_append(error, "%s%s", i ? ", " : "; the types are ", setup->troops[i].name);
    return false;
}

bool frontier_parse(const Scenario *scenario, const State *state, Words *words, Action *action, Error *error)
{
    (void)state;
    const Setup *setup = setup_of(scenario);
    int verb = END;
    int facing = 0;
    Square from = NOWHERE;
    Square to = NOWHERE;
    if (!read_choice(words, "an action", frontier_verb_names, VERBS, &verb, error))
        return false;
    if ((forms[verb].from && !frontier_read_square(setup, words, forms[verb].from, &from, error)) ||
        (forms[verb].to && !frontier_read_square(setup, words, forms[verb].to, &to, error)) ||
        (forms[verb].facing && !frontier_read_facing(words, &facing, error))) {
        error_append(error, "; the form is as in '%s'", forms[verb].example);
        return false;
    }
    *action = action_of((Verb)verb, from, to, facing);
    return true;
}

static void add_word(Text *out, const char *word)
{
    text_add_char(out, ' ');
    text_add(out, word);
}

void frontier_write_action(Action action, Text *out)
{
    Decision decision = decision_of(action);
    text_add(out, frontier_verb_names[decision.verb]);
    if (forms[decision.verb].from)
        add_word(out, SQUARE(decision.from));
    if (forms[decision.verb].to)
        add_word(out, SQUARE(decision.to));
    if (forms[decision.verb].facing)
        add_word(out, frontier_facing_names[decision.facing]);
}

void frontier_format(const Scenario *scenario, const State *state, Action action, Text *out)
{
    (void)scenario;
    (void)state;
    frontier_write_action(action, out);
}
