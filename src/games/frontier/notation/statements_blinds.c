/* The statements about blinds: what each kind may be, and when it is spotted. */
#include "games/frontier/notation/house.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"

static const char example[] = "blind dust as cavalry 1-2 nothing 3-6 cavalry";

bool frontier_read_faces(Words *words, unsigned *faces, Error *error)
{
    Word word;
    int low = 0, high = 0;
    if (!read_word(words, "a die's scores, such as 1-3", &word, error))
        return false;
    Word first = word, last = word;
    frontier_split(word, '-', &first, &last);
    if (!word_number(first, &low) || !word_number(last, &high) || low < 1 || low > high || high > FACES)
        return refuse(error, "'%.*s' is not a die's scores: write a number from 1 to 6, or two as in 1-3",
                      WORD(word));
    *faces = faces_between(low, high);
    return true;
}

static bool read_real_troop(const Setup *setup, Words *words, int *troop, Error *error)
{
    return frontier_read_troop(setup, words, troop, error) &&
           (!setup->troops[*troop].blind ||
            refuse(error, "'%s' is a blind, and a real troop is needed here", setup->troops[*troop].name));
}

bool frontier_read_revealed(const Setup *setup, Words *words, int *troop, Error *error)
{
    *troop = NO_TROOP;
    return words_accept(words, "nothing") || read_real_troop(setup, words, troop, error);
}

static bool read_cards(const Setup *setup, Words *words, Blind *blind, Error *error)
{
    do {
        int troop = NO_TROOP;
        if (!frontier_read_revealed(setup, words, &troop, error))
            return false;
        if (blind->card_count == FACES)
            return refuse(error, "a blind may be among at most %d results, so that one die can choose",
                          FACES);
        blind->cards[blind->card_count++] = (uint8_t)troop;
    } while (words_left(words));
    return true;
}

static bool read_rows(const Setup *setup, Words *words, Blind *blind, Error *error)
{
    do {
        unsigned faces = 0;
        int troop = NO_TROOP;
        if (!frontier_read_faces(words, &faces, error) ||
            !frontier_read_revealed(setup, words, &troop, error))
            return false;
        if (first_of(faces) != blind->card_count + 1)
            return refuse(error, "the rows must run from 1 to 6 with no gap or overlap, as in '%s'", example);
        memset(blind->cards + blind->card_count, troop, (size_t)size_of(faces));
        blind->card_count += size_of(faces);
    } while (words_left(words));
    return blind->card_count == FACES ||
           refuse(error, "the rows must run from 1 to 6, and these stop at %d", blind->card_count);
}

static bool check_name(const Setup *setup, Word word, Error *error)
{
    int index = frontier_find_troop(setup, word);
    if (word_is(word, "any") || word_is(word, "nothing") || (index >= 0 && !setup->troops[index].blind))
        return refuse(error, "'%.*s' already stands for %s: give the blind another name", WORD(word),
                      index >= 0 ? "a troop" : "something else");
    if (index < 0 && setup->blind_count == MOST_BLINDS)
        return refuse(error, "a scenario may have at most %d kinds of blind", MOST_BLINDS);
    if (index < 0 && setup->troop_count == MOST_TROOPS)
        return refuse(error, "a scenario may have at most %d troop types, with its blinds", MOST_TROOPS);
    return true;
}

bool frontier_read_blind(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Word word;
    char name[NAME_SIZE];
    if (!read_word(words, "the blind's name", &word, error) || !check_name(setup, word, error))
        return false;
    if (!word_copy(word, name, sizeof name, true))
        return refuse(error, "a blind's name may be at most %d bytes long", NAME_SIZE - 1);
    /* It is entered even if the rest is wrong, so that its pieces are not refused too. */
    int index = frontier_find_troop(setup, word);
    if (index < 0) {
        index = setup->troop_count++;
        setup->troops[index] =
            (Troop){.name = scenario_keep(scenario, word_of(name)), .blind = (uint8_t)++setup->blind_count};
    }
    Blind *blind = &setup->blinds[setup->troops[index].blind - 1];
    *blind = (Blind){.nearness = 2, .sight = 6, .line = words->line};
    int model = 0;
    if (!frontier_read_keyword(words, "as", example, error) || !read_real_troop(setup, words, &model, error))
        return false;
    blind->model = model;
    blind->once = words_accept(words, "among");
    return (blind->once ? read_cards : read_rows)(setup, words, blind, error);
}

bool frontier_read_spot(Scenario *scenario, Words *words, Error *error)
{
    static const char form[] = "spot dust near 1 sight 4";
    Setup *setup = (Setup *)scenario;
    int troop = 0, nearness = 0, sight = 0;
    if (!frontier_read_troop(setup, words, &troop, error))
        return false;
    if (!setup->troops[troop].blind)
        return refuse(error, "'%s' is a troop, and only a blind is spotted", setup->troops[troop].name);
    if (!frontier_read_keyword(words, "near", form, error) ||
        !read_number(words, "how near an enemy must come", 1, LONGEST_RANGE, &nearness, error) ||
        !frontier_read_keyword(words, "sight", form, error) ||
        !read_number(words, "how far off it can be seen", 0, LONGEST_RANGE, &sight, error))
        return false;
    setup->blinds[setup->troops[troop].blind - 1].nearness = nearness;
    setup->blinds[setup->troops[troop].blind - 1].sight = sight;
    return true;
}

void frontier_check_blinds(const Setup *setup, Problems *problems)
{
    int counts[MOST_BLINDS + 1] = {0};
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++) {
            const Unit *unit = &setup->forces[side].units[slot];
            const Troop *troop = &setup->troops[unit->troop];
            if (!troop->blind)
                continue;
            const Blind *blind = blind_of(setup, troop);
            if (unit->pinned)
                problem(problems, unit->line, "the blind at %s cannot be pinned", SQUARE(unit->entries[0]));
            if (++counts[troop->blind] == blind->card_count + 1 && blind->once)
                problem(
                    problems, blind->line,
                    "there are more blinds of the kind '%s' than its %d result%s: add a 'nothing' for each "
                    "that is over",
                    troop->name, blind->card_count, plural(blind->card_count));
        }
}
