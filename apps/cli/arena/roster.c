#include "cli/arena/roster.h"

#include <stdlib.h>
#include <string.h>

#include "core/generator.h"
#include "core/tactics.h"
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

static void write_limit(const Roster *roster, Text *file)
{
    if (roster->limit)
        text_printf(file, "limit %d\n", roster->limit);
}

static bool add_session(Roster *roster, const Session *session, const char *name)
{
    if (stack_over(session_stack(session)) || (roster->limit && session_step_count(session))) {
        complain("%s: %s", name,
                 stack_over(session_stack(session)) ? "that game is over"
                                                    : "the limit of a game that has begun cannot be changed");
        return false;
    }
    Text file = {0};
    if (roster->limit)
        scenario_write(session_stack(session)->outer.scenario, &file);
    else
        session_write(session, &file);
    write_limit(roster, &file);
    Text *files =
        file.failed ? NULL : realloc(roster->files, (size_t)(roster->file_count + 1) * sizeof *files);
    if (!files) {
        text_free(&file);
        complain(NO_MEMORY);
        return false;
    }
    roster->files = files;
    files[roster->file_count++] = file;
    return true;
}

bool roster_add_file(Roster *roster, const char *path)
{
    Session *session = open_game(path);
    bool added = session && add_session(roster, session, path);
    session_close(session);
    return added;
}

bool roster_add_game(Roster *roster, const Game *game)
{
    roster->generated = game;
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++) {
        Problems problems = {0};
        Session *session = session_open(shipped->text, strlen(shipped->text), &problems);
        if (!session)
            print_problems(shipped->name, &problems);
        bool sound = session && (session_stack(session)->outer.scenario->game != game ||
                                 add_session(roster, session, shipped->name));
        session_close(session);
        if (!sound)
            return false;
    }
    return true;
}

void roster_free(Roster *roster)
{
    for (int i = 0; i < roster->file_count; i++)
        text_free(&roster->files[i]);
    free(roster->files);
}

bool roster_is_generated(const Roster *roster, uint64_t number)
{
    return roster->generated && (number % 2 || !roster->file_count);
}

/* Leaves the file as it is if the changes would spoil it. */
static void add_oddities(const Game *game, Rng rng, Text *file)
{
    const char *const *oddities = tactics_of(game).oddities;
    uint32_t count = 0;
    while (oddities && oddities[count])
        count++;
    Text odd = {0};
    if (draw_chance(&rng, 15))
        text_printf(&odd, "limit %d\n", draw_between(&rng, 4, 18));
    while (count && draw_chance(&rng, 25))
        text_printf(&odd, "%s\n", oddities[rng_below(&rng, count)]);
    Text changed = {0};
    Problems problems = {0};
    text_printf(&changed, "%s%s", text_string(file), text_string(&odd));
    if (odd.length)
        scenario_free(scenario_parse(text_string(&changed), all_games, &problems));
    if (!problems.count)
        text_add(file, text_string(&odd));
    text_free(&changed);
    text_free(&odd);
}

Session *roster_open(const Roster *roster, uint64_t number, Error *error)
{
    Text made = {0};
    const Text *file = &made;
    if (roster_is_generated(roster, number)) {
        Recipe recipe = {game_seed(roster->seed, number), SEED_CHOOSES, SEED_CHOOSES};
        generate_scenario(roster->generated, recipe, &made);
        if (roster->odd)
            add_oddities(roster->generated, rng_stream(recipe.seed, 1), &made);
        write_limit(roster, &made);
    } else {
        file = &roster->files[(roster->generated ? number / 2 : number) % (uint64_t)roster->file_count];
    }
    Problems problems = {0};
    Session *session = file->failed ? NULL : session_open(file->data, file->length, &problems);
    if (!session)
        error_set(error, "a scenario cannot be played: %s",
                  problems.count ? problems.kept[0].message : NO_MEMORY);
    text_free(&made);
    return session;
}
