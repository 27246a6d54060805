/* The statements that make an objective larger, and say who holds it and what that earns. */
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"

const char *const frontier_holding_names[HOLDINGS] = {"alone", "most"};

static bool read_objective(Setup *setup, Words *words, Objective **objective, Error *error)
{
    Square square = NOWHERE;
    if (!frontier_read_square(setup, words, "the objective's square", &square, error))
        return false;
    int number = setup->ground[square].objective;
    if (!number || setup->objectives[number - 1].square != square) {
        error_set(error, "no 'objective' statement names %s: add a line such as 'objective %s 2'",
                  SQUARE(square), SQUARE(square));
        return false;
    }
    *objective = &setup->objectives[number - 1];
    return true;
}

static bool extend(Setup *setup, Objective *objective, Square square, Error *error)
{
    uint8_t number = setup->ground[objective->square].objective, other = setup->ground[square].objective;
    if (other && other != number)
        return refuse(error, "%s is part of the objective at %s, and a %s can be in only one", SQUARE(square),
                      SQUARE(setup->objectives[other - 1].square), setup->grid.cell);
    objective->large |= !other;
    setup->ground[square].objective = number;
    return true;
}

bool frontier_read_extent(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Objective *objective = NULL;
    if (!read_objective(setup, words, &objective, error))
        return false;
    do {
        Square a = NOWHERE, b = NOWHERE;
        if (!frontier_read_rectangle(setup, words, &a, &b, error))
            return false;
        for (int y = lesser(y_of(a), y_of(b)); y <= greater(y_of(a), y_of(b)); y++)
            for (int x = lesser(x_of(a), x_of(b)); x <= greater(x_of(a), x_of(b)); x++)
                if (!extend(setup, objective, square_at(x, y), error))
                    return false;
    } while (words_left(words));
    return true;
}

bool frontier_read_held(Scenario *scenario, Words *words, Error *error)
{
    Objective *objective = NULL;
    return read_objective((Setup *)scenario, words, &objective, error) &&
           read_choice(words, "who holds it", frontier_holding_names, HOLDINGS, &objective->holding, error);
}

bool frontier_read_earn(Scenario *scenario, Words *words, Error *error)
{
    Objective *objective = NULL;
    ((Setup *)scenario)->has_earnings = true;
    return read_objective((Setup *)scenario, words, &objective, error) &&
           read_number(words, "the points for each sequence", 1, MOST_BATTLE_POINTS, &objective->earns,
                       error);
}
