/* The public header's new scenarios. */
#include "api/handles.h"
#include "core/generate/generator.h"
#include "games/games.h"

static void put_menu(Json *json, const char *key, const char *const *names, const char *const *meanings,
                     int count)
{
    put_array(json, key);
    for (int i = 0; i < count; i++) {
        put_object(json, NULL);
        put_string(json, "name", names[i]);
        put_string(json, "meaning", meanings[i]);
        put_close(json);
    }
    put_close(json);
}

char *sandtable_generators(sandtable_error *error)
{
    static const char *const grid_meanings[] = {"four facings, as in the published game", "six facings"};
    Text text = {0};
    Json json = {.out = &text};
    put_array(&json, NULL);
    for (const Game *const *game = all_games; *game; game++) {
        if (!(*game)->generator)
            continue;
        put_object(&json, NULL);
        put_string(&json, "game", (*game)->name);
        put_string(&json, "title", (*game)->title);
        put_menu(&json, "sizes", scale_names, (*game)->generator->scales, SCALES);
        put_menu(&json, "kinds", mission_names, (*game)->generator->missions, MISSIONS);
        put_menu(&json, "grids", grid_names, grid_meanings,
                 (*game)->generator->write_on_hexes ? COUNT_OF(grid_names) : 0);
        put_bool(&json, "surprises", generator_has_surprises(*game, NULL));
        put_close(&json);
    }
    put_close(&json);
    return api_result(&text, error);
}

static char *generate(const char *game, Recipe recipe, const char *size, const char *kind, const char *grid,
                      sandtable_error *error)
{
    Text text = {0};
    Error cause;

    const Game *found = generator_find(all_games, game, &cause);
    if (!found || !recipe_read(&recipe, size, kind, &cause) ||
        !generator_read_grid(found, grid, &recipe.hexes, &cause) ||
        (recipe.surprises && !generator_has_surprises(found, &cause)))
        return api_failure(&text, &cause, error);
    generate_scenario(found, recipe, &text);
    return api_result(&text, error);
}

char *sandtable_generate(const char *game, uint64_t seed, const char *size, const char *kind,
                         const char *grid, sandtable_error *error)
{
    return generate(game, (Recipe){.seed = seed}, size, kind, grid, error);
}

char *sandtable_generate_with_surprises(const char *game, uint64_t seed, const char *size, const char *kind,
                                        const char *grid, sandtable_error *error)
{
    return generate(game, (Recipe){.seed = seed, .surprises = true}, size, kind, grid, error);
}
