/* Changes to a scenario: those that a user writes, sweeps, and those that the games propose. */
#include <string.h>

#include "lab/variants/changes.h"
#include "lab/variants/proposals.h"
#include "lab/variants/sweep.h"
#include "support/check.h"

static const char BATTLE_FILE[] =
    "sandtable 1\ngame frontier\nboard 6 6\nlimit 8 # an evening\nwood a1\nwood b1 c1\n"
    "objective d3 2 red\npiece red infantry c2 north\nname c2 The Buffs\n"
    "piece red cavalry d2 north\npiece blue infantry c5 south\n"
    "arrive 2 blue cavalry a6 south\nname-arrival blue 1 First\n"
    "arrive 3 blue maxim b6 south\nname-arrival blue 2 Second\n";
static const char WAR_FILE[] =
    "sandtable 1\ngame marnon\narea east town red\narea west town blue\nlink east west\n"
    "place red east I 2inf\nplace red east 1cav\nplace blue west 1inf\nfunds red 3\n";

static void assert_difference(const char *file, const char *changes, const char *expected)
{
    Text difference = {0};
    Error error;
    Session *session = changes_apply(file, changes, &difference, &error);
    if (!session)
        fail_msg("%s", error.message);
    assert_string_equal(text_string(&difference), expected);
    session_close(session);
    text_free(&difference);
}

static void assert_change_refused(const char *file, const char *changes, const char *fragment)
{
    Error error;
    assert_null(changes_apply(file, changes, NULL, &error));
    assert_contains(error.message, fragment);
}

static void statements_are_taken_out_in_any_spelling(void **state)
{
    (void)state;
    assert_difference(BATTLE_FILE, "-LIMIT  8", "- limit 8 # an evening\n");
    assert_difference(BATTLE_FILE, "-piece red cavalry D2 n", "- piece red cavalry d2 north\n");
    assert_difference(BATTLE_FILE, "-wood a1", "- wood a1\n");
    assert_difference(BATTLE_FILE, "-wood", "- wood a1\n- wood b1 c1\n");
    assert_difference(BATTLE_FILE, "+wood d1\n-wood d1\n+limit 3", "+ limit 3\n");
    assert_difference(BATTLE_FILE, "-wood a1\n>wood a2\n-wood a2\n>wood a3", "- wood a1\n+ wood a3\n");
}

static void a_bad_change_is_named(void **state)
{
    (void)state;
    assert_change_refused(BATTLE_FILE, "-wood a2",
                          "no statement 'wood a2' to take out; did you mean 'wood a1'?");
    assert_change_refused(BATTLE_FILE, "-piece red cavalry d2 s", "no statement");
    assert_change_refused(BATTLE_FILE, "+option wals cover", "'option wals cover': ");
    assert_change_refused(BATTLE_FILE, "+play", "cannot change 'play'");
    assert_change_refused(BATTLE_FILE, "-game", "cannot change 'game'");
    assert_change_refused(BATTLE_FILE, "-", "needs a statement");
    assert_change_refused(BATTLE_FILE, "+limit 3\rplay", "on one line");
    assert_change_refused(BATTLE_FILE, "limit 3", "begins with");
}

static void a_record_goes_with_its_header(void **state)
{
    (void)state;
    Text file = {0};
    text_printf(&file, "%splay\nroll 6 1\nmove d2 d4 north\n", BATTLE_FILE);
    Session *session = changes_apply(text_string(&file), "+limit 3", NULL, NULL);
    assert_int_equal(session_action_count(session), 2);
    assert_int_equal(top_frame(session)->scenario->limit, 3);
    session_close(session);
    assert_change_refused(text_string(&file), "-piece red cavalry", "'move d2 d4 north': ");
    text_free(&file);
}

static void assert_sweep(const char *pattern, bool accepted, const char *expected)
{
    Session *session = open_text(BATTLE_FILE);
    Text variants = {0};
    Error error;
    assert_int_equal(sweep_expand(pattern, top_frame(session)->scenario->game, "-wood\n", &variants, &error),
                     accepted);
    if (accepted)
        assert_string_equal(text_string(&variants), expected);
    else
        assert_contains(error.message, expected);
    text_free(&variants);
    session_close(session);
}

static void a_sweep_gives_a_variant_for_each_value(void **state)
{
    (void)state;
    assert_sweep("limit 4..9/5", true, "=limit 4\n-wood\n+limit 4\n=limit 9\n-wood\n+limit 9\n");
    assert_sweep("x 1..2inf y", true, "=x 1inf y\n-wood\n+x 1inf y\n=x 2inf y\n-wood\n+x 2inf y\n");
    assert_sweep("x a|b y", true, "=x a y\n-wood\n+x a y\n=x b y\n-wood\n+x b y\n");
    assert_sweep("Option SIDESTEP", true,
                 "=option sidestep no\n-wood\n+option sidestep no\n=option sidestep yes\n-wood\n+option "
                 "sidestep yes\n");
    assert_sweep("limit 9..4", false, "upwards");
    assert_sweep("limit 4..9/0", false, "upwards");
    assert_sweep("limit 4..", false, "upwards");
    assert_sweep("limit 1..99999999999", false, "");
    assert_sweep("limit 1..65", false, "at most 64");
    assert_sweep("limit 4", false, "nothing in it varies");
    assert_sweep("option wals", false, "did you mean 'walls'?");
}

typedef struct Search {
    const char *label;
    Text changes;
    int favours;
} Search;

static void note_if_wanted(void *context, const Lever *lever, const char *changes)
{
    Search *search = context;
    if (strcmp(lever->label, search->label) == 0) {
        text_add(&search->changes, changes);
        search->favours = lever->favours;
    }
}

/* A NULL difference means that it must not be proposed. */
static void assert_proposal(const char *file, const char *label, int favours, const char *difference)
{
    Search search = {.label = label, .favours = NOBODY};
    assert_true(proposals_visit(file, "", note_if_wanted, &search, NULL));
    assert_int_equal(search.favours, favours);
    assert_difference(file, text_string(&search.changes), difference ? difference : "");
    text_free(&search.changes);
}

static void a_battle_proposes_changes(void **state)
{
    (void)state;
    assert_proposal(BATTLE_FILE, "Red: one more infantry, at b2", RED, "+ piece red infantry b2 north\n");
    assert_proposal(BATTLE_FILE, "Red: one infantry fewer, at c2", BLUE,
                    "- piece red infantry c2 north\n- name c2 The Buffs\n");
    assert_proposal(BATTLE_FILE, "Blue: one cavalry fewer, of sequence 2's arrivals", RED,
                    "- arrive 2 blue cavalry a6 south\n- name-arrival blue 1 First\n"
                    "- name-arrival blue 2 Second\n+ name-arrival blue 1 Second\n");
    assert_proposal(BATTLE_FILE, "Blue: one maxim arrives in sequence 2, not 3", BLUE,
                    "- arrive 3 blue maxim b6 south\n+ arrive 2 blue maxim b6 south\n");
    assert_proposal(BATTLE_FILE, "The objective at d3 is worth 4, not 2", NOBODY,
                    "- objective d3 2 red\n+ objective d3 4 red\n");
    assert_proposal(BATTLE_FILE, "A limit of 7 sequences, not 8", NOBODY,
                    "- limit 8 # an evening\n+ limit 7\n");
}

static void a_war_proposes_changes(void **state)
{
    (void)state;
    assert_proposal(WAR_FILE, "Red: one more artillery, at East", RED,
                    "- place red east I 2inf\n- place red east 1cav\n+ place red east I 2inf 1cav 1art\n");
    assert_proposal(WAR_FILE, "Blue: one infantry fewer, at West", RED, "- place blue west 1inf\n");
    assert_proposal(WAR_FILE, "Red: 1 CU at the start, not 3", BLUE, "- funds red 3\n+ funds red 1\n");
    assert_proposal(WAR_FILE, "Holding West is worth 2, not 1", BLUE, "+ objective west 2\n");
    assert_proposal(WAR_FILE, "Blue: one cavalry fewer, at West", NOBODY, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statements_are_taken_out_in_any_spelling),
        cmocka_unit_test(a_bad_change_is_named),
        cmocka_unit_test(a_record_goes_with_its_header),
        cmocka_unit_test(a_sweep_gives_a_variant_for_each_value),
        cmocka_unit_test(a_battle_proposes_changes),
        cmocka_unit_test(a_war_proposes_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
