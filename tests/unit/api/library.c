/* The public header, also when memory runs out. The linker sends every allocation through this file. */
#include <stdlib.h>
#include <string.h>

#include "play/shipped.h"
#include "sandtable.h"
#include "support/check.h"

/* The allocation that is to fail, counted down; none while it is negative. */
static long allocations_left = -1;
static bool one_failed;

static bool this_one_fails(void)
{
    bool fails = allocations_left >= 0 && allocations_left-- == 0;
    one_failed |= fails;
    return fails;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap gives these their names. */
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size),
    *__real_realloc(void *old, size_t size);
void *__wrap_malloc(size_t size), *__wrap_calloc(size_t count, size_t size),
    *__wrap_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
    return this_one_fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return this_one_fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    return this_one_fails() ? NULL : __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static const char campaign[] =
    "sandtable 1\ngame campaign\ntitle The Mill\nbriefing Take it.\narea camp town red\n"
    "area mill town blue\nlink camp mill\nat camp 1 1\nat mill 99 1\n"
    "place red camp I 2inf 1art\nplace blue mill 3inf\n"
    "play\nroll 6 1\nfirst\nroll 2 # a comment\nattack camp mill I 2inf 1art\n";

static sandtable_game *open_game(const char *file)
{
    sandtable_error error;
    sandtable_game *game = sandtable_open(file, strlen(file), &error);
    if (!game)
        fail_msg("line %d: %s", error.line, error.message);
    return game;
}

static void assert_gives(char *result, const char *fragment)
{
    assert_non_null(result);
    assert_contains(result, fragment);
    sandtable_free(result);
}

static void a_game_is_played_through_the_header(void **unused)
{
    (void)unused;
    sandtable_error error;
    sandtable_game *game = open_game(campaign);
    assert_gives(sandtable_check(game, "FIGHT", NULL), "\"action\":\"fight\"");
    assert_gives(sandtable_odds(game, "dice", NULL), "\"attackerDice\":6");
    assert_null(sandtable_play(game, "end", &error));
    assert_contains(error.message, "must be settled first");
    assert_gives(sandtable_play(game, "dice", NULL), "\"kind\":\"decision\",\"side\":\"red\"");
    assert_false(sandtable_undo(game, "blue", &error));
    assert_false(sandtable_undo(game, "green", &error));
    assert_gives(sandtable_roll(game, 1, NULL), "\"kind\":\"roll\"");
    assert_gives(sandtable_log(game, 1, 2, NULL), "\"line\":\"first\"");
    assert_gives(sandtable_view(game, NULL), "\"step\":6");
    assert_false(sandtable_seek(game, 7, &error));
    assert_true(sandtable_seek(game, 4, NULL));
    sandtable_rewind(game);
    char *saved = sandtable_save(game, NULL);
    assert_string_equal(saved, campaign);
    sandtable_free(saved);
    sandtable_close(game);

    assert_null(sandtable_open("sandtable 1\ngame chess\n", 23, &error));
    assert_int_equal(error.line, 2);
    assert_int_equal(error.code, SANDTABLE_REFUSED);
    assert_gives(sandtable_inspect(campaign, 60, NULL), "\"problems\":[{\"line\":");
}

/* ---- Running out of memory ---- */

typedef char *Call(sandtable_game *game, sandtable_error *error);

static char *reopen(sandtable_game *game, sandtable_error *error)
{
    char *file = sandtable_save(game, error);
    sandtable_game *again = file ? sandtable_open(file, strlen(file), error) : NULL;
    char *saved = again ? sandtable_save(again, error) : NULL;
    sandtable_close(again);
    sandtable_free(file);
    return saved;
}

static char *view(sandtable_game *game, sandtable_error *error)
{
    return sandtable_view(game, error);
}

static char *describe(sandtable_game *game, sandtable_error *error)
{
    return sandtable_describe(game, error);
}

static char *whole_log(sandtable_game *game, sandtable_error *error)
{
    return sandtable_log(game, 0, SIZE_MAX, error);
}

static char *fight(sandtable_game *game, sandtable_error *error)
{
    return sandtable_play(game, "fight", error);
}

static char *think(sandtable_game *game, sandtable_error *error)
{
    sandtable_agent *agent = sandtable_agent_open("marshal:nodes=50", 1, error);
    bool begun = agent && sandtable_agent_begin(agent, game, error);
    while (begun && !sandtable_agent_think(agent, 0))
        continue;
    char *choice = begun ? sandtable_agent_choice(agent, error) : NULL;
    sandtable_agent_close(agent);
    return choice;
}

/* Fails each allocation of the call in turn. It must give its usual result, or an error and no change. */
static void starve(const char *file, Call *call)
{
    sandtable_game *game = open_game(file);
    char *before = sandtable_view(game, NULL), *usual = call(game, NULL);
    assert_non_null(usual);
    sandtable_close(game);
    int refusals = 0;
    one_failed = true;
    for (long failing = 0; one_failed; failing += 1 + failing / 16) {
        sandtable_error error = {0};
        game = open_game(file);
        one_failed = false;
        allocations_left = failing;
        char *result = call(game, &error);
        allocations_left = -1;
        if (result) {
            assert_string_equal(result, usual);
        } else {
            assert_contains(error.message, "memory");
            assert_int_equal(error.code, SANDTABLE_NO_MEMORY);
            result = sandtable_view(game, NULL);
            assert_string_equal(result, before);
            refusals++;
        }
        sandtable_free(result);
        sandtable_close(game);
    }
    assert_true(refusals > 0);
    sandtable_free(before);
    sandtable_free(usual);
}

static void a_failed_allocation_is_an_error_that_changes_nothing(void **unused)
{
    (void)unused;
    Text in_battle = {0};
    text_printf(&in_battle, "%sfight\nend\nroll 6 1\n", campaign);
    const char *const files[] = {campaign, in_battle.data, shipped_find("first-contact")->text};
    Call *const calls[] = {reopen, view, describe, whole_log, think};
    for (int file = 0; file < COUNT_OF(files); file++)
        for (int call = 0; call < COUNT_OF(calls); call++)
            starve(files[file], calls[call]);
    starve(campaign, fight);
    text_free(&in_battle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_played_through_the_header),
        cmocka_unit_test(a_failed_allocation_is_an_error_that_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
