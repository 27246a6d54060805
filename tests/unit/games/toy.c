/* A game that writes only what it must gets the rest: the session, the opponents, the lab and the review. */
#include <stdlib.h>

#include "games/games.h"
#include "lab/report/report.h"
#include "play/view.h"
#include "review/review.h"
#include "support/check.h"
#include "support/conformance.h"

/* The linker takes this list in place of the engine's own. */
extern const Game toy_game;
const Game *const all_games[] = {&toy_game, NULL};

#define HEADER                                                                                               \
    "sandtable 1\ngame toy\nlimit 6\n"                                                                       \
    "soldier red 2 2\nsoldier red 3 2\nsoldier red 4 2\nsoldier blue 2 3\nsoldier blue 3 4\nsoldier blue 4 " \
    "3\n"

static void it_conforms(void **unused)
{
    (void)unused;
    const char *headers[40] = {0};
    for (int i = 0; i < COUNT_OF(headers) - 1; i++)
        headers[i] = HEADER;
    assert_game_conforms(&toy_game, headers);
}

static void it_is_read_refused_shown_and_reviewed(void **unused)
{
    (void)unused;
    Session *session = open_text(HEADER "play\nMOVE c2,  c3 # the hill\n");
    assert_refused(session, "move a1 a5", "'move a1 a5' is not a legal action here");
    assert_refused(session, "pass twice", "is not a legal action here");
    play_lines(session, "strike c4 c3\nroll 4");
    Text text = {0};
    session_write(session, &text);
    view_draw(session, false, &text);
    assert_contains(text.data, "move c2 c3 # the hill\n");
    assert_contains(text.data, "In turn 2 of 6: Red 2, Blue 3\nRed to play.");

    Review *review = review_new(session, 2000);
    while (!review_work(review)) {
    }
    assert_true(!review->failed && review->dice < 0);
    review_free(review);
    text_free(&text);
    session_close(session);
}

static void the_lab_finds_that_the_marshal_beats_random_play(void **unused)
{
    (void)unused;
    enum { GAMES = 20 };
    Study *study =
        study_open(&(Plan){.file = HEADER, .agents = {"random", "marshal:nodes=300"}, .seed = 1}, NULL);
    assert_non_null(study);
    TrialPlayer *player = trial_player_open(study, NULL, NULL, NULL);
    Tally *tally = tally_new(study);
    for (int number = 1; number <= GAMES; number++)
        assert_true(trial_play(player, number, tally, NULL));
    Findings findings = {.study = study, .tally = tally};
    assert_in_range(counts_of(&findings, 0)->results[BLUE], GAMES * 3 / 4, GAMES);
    assert_true(counts_of(&findings, 0)->losses[RED].sum > 0);
    Text summary = {0};
    report_summary(&findings, &summary);
    assert_contains(summary.data, "Toy");
    text_free(&summary);
    free(tally);
    trial_player_close(player);
    study_close(study);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_conforms),
        cmocka_unit_test(it_is_read_refused_shown_and_reviewed),
        cmocka_unit_test(the_lab_finds_that_the_marshal_beats_random_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
