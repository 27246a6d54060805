#include "games/frontier/notation/notation.h"

const char *const frontier_verb_names[VERBS] = {"end",   "move",  "fire",  "attack", "advance",
                                                "hold",  "set",   "leave", "shoot",  "retreat",
                                                "stand", "rally", "reveal"};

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
    [SHOOT] = {"the square of the piece that shoots", "the square of its target", false, "shoot c2 c5"},
    [RETREAT] = {"the square of the piece that retreats", "the square to retreat to", false, "retreat c5 c6"},
    [STAND] = {"the square of the piece that stands", NULL, false, "stand c5"},
    [RALLY] = {"the square of the pinned piece", NULL, false, "rally c5"},
    [REVEAL] = {"the square of the blind", NULL, false, "reveal c5"},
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

Phrase frontier_in_grid_words(const Setup *setup, const char *text)
{
    Phrase phrase = {""};
    for (const char *found; (found = strstr(text, "square"));) {
        const char *end = found + strlen("square");
        phrase_add(&phrase, "%.*s%s", (int)(found - text), text,
                   *end == 's' ? setup->grid.name : setup->grid.cell);
        text = end + (*end == 's');
    }
    phrase_add(&phrase, "%s", text);
    return phrase;
}

bool frontier_word_square(const Setup *setup, Word word, Square *square, Error *error)
{
    int x = word.length >= 2 ? (word.text[0] | ('a' - 'A')) - 'a' : -1;
    int row = 0;
    if (x < 0 || x >= LONGEST_SIDE || !word_number((Word){word.text + 1, word.length - 1}, &row) ||
        (row > 0 && word.text[1] == '0'))
        return refuse(error, "'%.*s' is not a %s: write a letter and a number, such as b2", WORD(word),
                      setup->grid.cell);
    if (!on_board(setup, x, row - 1))
        return refuse(error, "%.*s is off the board, which runs from a1 to %s", WORD(word),
                      SQUARE(square_at(setup->width - 1, setup->height - 1)));
    *square = square_at(x, row - 1);
    return true;
}

static int word_facing(const Grid *grid, Word word)
{
    int facing = word_find(word, grid->facing_names, grid->facings);
    return facing >= 0 ? facing : word_find(word, grid->facing_letters, grid->facings);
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
    return read_word(words, words_left(words) ? what : ON_GRID(setup, what), &word, error) &&
           frontier_word_square(setup, word, square, error);
}

bool frontier_read_facing(const Setup *setup, Words *words, int *facing, Error *error)
{
    const Grid *grid = &setup->grid;
    Word word = words_peek(words);
    *facing = word_facing(grid, word);
    if (*facing >= 0) {
        words_take_as(words, grid->facing_names[*facing]);
        return true;
    }
    if (word_facing(&frontier_squares, word) < 0 && word_facing(&frontier_hexes, word) < 0)
        return read_choice(words, "a facing", grid->facing_names, grid->facings, facing, error);
    error_set(error, "'%.*s' is not a facing on %s: write", WORD(word), grid->name);
    for (int i = 0; i < grid->facings; i++)
        error_append(error, "%s %s",
                     i == 0                  ? ""
                     : i + 1 < grid->facings ? ","
                                             : " or",
                     grid->facing_names[i]);
    return false;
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
    const Setup *setup = setup_in(scenario, state);
    int verb = END;
    int facing = 0;
    Square from = NOWHERE;
    Square to = NOWHERE;
    if (!read_choice(words, "an action", frontier_verb_names, VERBS, &verb, error))
        return false;
    if ((forms[verb].from && !frontier_read_square(setup, words, forms[verb].from, &from, error)) ||
        (forms[verb].to && !frontier_read_square(setup, words, forms[verb].to, &to, error)) ||
        (forms[verb].facing && !frontier_read_facing(setup, words, &facing, error))) {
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

void frontier_write_action(const Setup *setup, Action action, Text *out)
{
    Decision decision = decision_of(action);
    text_add(out, frontier_verb_names[decision.verb]);
    if (forms[decision.verb].from)
        add_word(out, SQUARE(decision.from));
    if (forms[decision.verb].to)
        add_word(out, SQUARE(decision.to));
    if (forms[decision.verb].facing)
        add_word(out, facing_name(setup, decision.facing));
}

void frontier_format(const Scenario *scenario, const State *state, Action action, Text *out)
{
    (void)state;
    frontier_write_action(setup_in(scenario, state), action, out);
}
