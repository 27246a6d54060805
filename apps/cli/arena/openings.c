/* Lists, generates and varies the openings. */
#include "cli/arena/openings.h"

#include <stdlib.h>
#include <string.h>

#include "core/ai/tactics.h"
#include "core/generate/generator.h"
#include "core/notation/rule_set.h"
#include "games/games.h"
#include "lab/matchup.h"
#include "play/shipped.h"

const Game *game_named(const Command *command, const char *name)
{
    Error error;
    const Game *game = generator_find(all_games, name, &error);
    if (!game)
        usage_error(command, "%s", error.message);
    return game;
}

bool grid_option(const Command *command, const Game *game, const char *grid)
{
    Error error;
    bool hexes = false;
    if (grid && !game)
        usage_error(command, "--grid is for generated battles, so it needs --game");
    if (game && !generator_read_grid(game, grid, &hexes, &error))
        usage_error(command, "%s", error.message);
    return hexes;
}

static void write_limit(const Openings *openings, Text *file)
{
    if (openings->limit)
        text_printf(file, "limit %d\n", openings->limit);
}

static bool add_session(Openings *openings, const Session *session, const char *name)
{
    if (stack_over(session_stack(session)) || (openings->limit && session_step_count(session))) {
        complain("%s: %s", name,
                 stack_over(session_stack(session)) ? "that game is over"
                                                    : "the limit of a game that has begun cannot be changed");
        return false;
    }
    Text file = {0};
    if (openings->limit)
        scenario_write(session_stack(session)->outer.scenario, &file);
    else
        session_write(session, &file);
    write_limit(openings, &file);
    if (openings->rules_name && !apply_rules(name, &file, openings->rules_name, &openings->rules)) {
        text_free(&file);
        return false;
    }
    Text *files =
        file.failed ? NULL : realloc(openings->files, (size_t)(openings->file_count + 1) * sizeof *files);
    if (!files) {
        text_free(&file);
        complain(NO_MEMORY);
        return false;
    }
    openings->files = files;
    files[openings->file_count++] = file;
    return true;
}

bool openings_add_file(Openings *openings, const char *path, const Game *game)
{
    Session *session = open_game(path);
    bool other = session && game && session_stack(session)->outer.scenario->game != game;
    if (other)
        complain("%s: that is not a game of %s", path, game->name);
    bool added = session && !other && add_session(openings, session, path);
    session_close(session);
    return added;
}

bool openings_add_game(Openings *openings, const Game *game)
{
    openings->generated = game;
    if (openings->varied && tactics_of(game).write_practice)
        return true;
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++) {
        Problems problems = {0};
        Session *session = session_open(shipped->text, strlen(shipped->text), &problems);
        if (!session)
            print_problems(shipped->name, &problems);
        bool ok = session && (session_stack(session)->outer.scenario->game != game ||
                              add_session(openings, session, shipped->name));
        session_close(session);
        if (!ok)
            return false;
    }
    return true;
}

void openings_free(Openings *openings)
{
    for (int i = 0; i < openings->file_count; i++)
        text_free(&openings->files[i]);
    free(openings->files);
    text_free(&openings->rules);
}

bool openings_is_generated(const Openings *openings, uint64_t number)
{
    return openings->generated && (number % 2 || !openings->file_count);
}

/* Leaves the file as it is if the changes would spoil it. */
static void add_variations(const Game *game, Rng rng, Text *file)
{
    const char *const *variations = tactics_of(game).variations;
    uint32_t count = 0;
    while (variations && variations[count])
        count++;
    Text more = {0};
    if (draw_chance(&rng, 15))
        text_printf(&more, "limit %d\n", draw_between(&rng, 4, 18));
    while (count && draw_chance(&rng, 25))
        text_printf(&more, "%s\n", variations[rng_below(&rng, count)]);
    Text changed = {0};
    Problems problems = {0};
    text_printf(&changed, "%s%s", text_string(file), text_string(&more));
    if (more.length)
        scenario_free(scenario_parse(text_string(&changed), all_games, &problems));
    if (!problems.count)
        text_add(file, text_string(&more));
    text_free(&changed);
    text_free(&more);
}

/* Frees the file if it fails. */
static bool put_in_rules(const Openings *openings, Text *file, Error *error)
{
    Text under = {0};
    Problems problems;
    Word rules = file_bytes(text_string(&openings->rules), openings->rules.length);
    bool done = rule_set_apply(word_of(text_string(file)), rules, all_games, &under, &problems);
    text_free(file);
    *file = under;
    if (!done)
        text_free(file);
    return done || refuse(error, "a scenario cannot take the rules: %s", problems.kept[0].message);
}

Session *openings_open(const Openings *openings, uint64_t number, Error *error)
{
    /* The listed scenarios are few and soon learned, so training leaves out every other turn of theirs. */
    if (openings->varied)
        number = number % 3 ? 2 * number + 1 : number / 3 * 2;
    Text made = {0};
    const Text *file = &made;
    if (openings_is_generated(openings, number) && openings->varied &&
        game_seed(~openings->seed, number) % 2 && tactics_of(openings->generated).write_practice) {
        tactics_of(openings->generated)
            .write_practice(openings->generated, &(Rng){game_seed(openings->seed, number)}, openings->hexes,
                            &made);
    } else if (openings_is_generated(openings, number)) {
        Recipe recipe = {game_seed(openings->seed, number), SEED_CHOOSES, SEED_CHOOSES,
                         .hexes = openings->hexes};
        generate_scenario(openings->generated, recipe, &made);
        if (openings->varied)
            add_variations(openings->generated, rng_stream(recipe.seed, 1), &made);
        write_limit(openings, &made);
        if (openings->rules_name && !put_in_rules(openings, &made, error))
            return NULL;
    } else {
        file = &openings->files[(openings->generated ? number / 2 : number) % (uint64_t)openings->file_count];
    }
    Problems problems = {0};
    Session *session = file->failed ? NULL : session_open(file->data, file->length, &problems);
    if (!session)
        error_set(error, "a scenario cannot be played: %s",
                  problems.count ? problems.kept[0].message : NO_MEMORY);
    text_free(&made);
    return session;
}
