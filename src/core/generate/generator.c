/* Chooses what a recipe leaves open, and frames the scenario that a game generates. */
#include "core/generate/generator.h"

#include <inttypes.h>

const char *const scale_names[SCALES] = {"small", "medium", "large"};
const char *const mission_names[MISSIONS] = {"meeting", "assault", "crossing", "raid"};
const char *const grid_names[2] = {"squares", "hexes"};

const Game *generator_find(const Game *const *games, const char *name, Error *error)
{
    Suggestion suggestion = {.word = word_of(name)};
    for (; *games; games++) {
        if (!(*games)->generator)
            continue;
        if (word_is(suggestion.word, (*games)->name))
            return *games;
        suggestion_offer(&suggestion, (*games)->name);
    }
    error_set(error, "'%.*s' is not a game that can be generated", WORD(suggestion.word));
    suggestion_append(&suggestion, error);
    return NULL;
}

static bool read_wish(const char *text, const char *what, const char *const *names, int count, int *wish,
                      Error *error)
{
    Words words = {.at = text};
    *wish = SEED_CHOOSES;
    return !text || (read_choice(&words, what, names, count, wish, error) && read_end(&words, error));
}

bool recipe_read(Recipe *recipe, const char *size, const char *kind, Error *error)
{
    return read_wish(size, "a size", scale_names, SCALES, &recipe->scale, error) &&
           read_wish(kind, "a kind of mission", mission_names, MISSIONS, &recipe->mission, error);
}

bool generator_read_grid(const Game *game, const char *grid, bool *hexes, Error *error)
{
    int wish = 0;
    if (!read_wish(grid, "a grid", grid_names, COUNT_OF(grid_names), &wish, error))
        return false;
    if (grid && !game->generator->write_on_hexes)
        return refuse(error, "a game of %s is not played on a grid", game->name);
    *hexes = wish > 0;
    return true;
}

bool generator_has_surprises(const Game *game, Error *error)
{
    return game->generator->write_with_surprises || refuse(error, "surprises are made up only for battles");
}

void generate_scenario(const Game *game, Recipe recipe, Text *out)
{
    /* Small and medium fit an evening, so the seed chooses them more often. */
    static const Scale usual[] = {SCALE_SMALL, SCALE_SMALL, SCALE_MEDIUM, SCALE_MEDIUM, SCALE_LARGE};
    Rng choices = rng_stream(recipe.seed, 0);
    Scale scale = DRAW_FROM(&choices, usual);
    Mission mission = (Mission)rng_below(&choices, MISSIONS);
    if (recipe.scale != SEED_CHOOSES)
        scale = (Scale)recipe.scale;
    if (recipe.mission != SEED_CHOOSES)
        mission = (Mission)recipe.mission;

    Rng rng = rng_stream(recipe.seed, 1 + (uint64_t)scale * MISSIONS + mission);
    text_printf(out, "sandtable 1\ngame %s\n", game->name);
    if (recipe.surprises)
        game->generator->write_with_surprises(&rng, scale, mission, recipe.hexes, out);
    else
        (recipe.hexes ? game->generator->write_on_hexes : game->generator->write)(&rng, scale, mission, out);
    text_add(out, "\ncredit Made up by Sandtable. Its places and peoples are invented.\n");
    text_printf(out, "# To make it again: sandtable generate %s --seed %" PRIu64 " --size %s --kind %s%s%s\n",
                game->name, recipe.seed, scale_names[scale], mission_names[mission],
                recipe.hexes ? " --grid hexes" : "", recipe.surprises ? " --surprises" : "");
}

void draw_order(Rng *rng, uint8_t *order, int count)
{
    for (int i = 0; i < count; i++) {
        int other = draw_between(rng, 0, i);
        order[i] = (uint8_t)i;
        order[i] = order[other];
        order[other] = (uint8_t)i;
    }
}
