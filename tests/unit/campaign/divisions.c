/* Divisions: which marches and which falls, their names in battles, and their histories. */
#include <string.h>

#include "games/frontier/rules/outcome.h"
#include "play/view.h"
#include "support/check.h"

#define MAP(game)                                                                                            \
    "sandtable 1\ngame " game "\narea home town red\narea camp open\narea mill town\narea rear open\n"       \
    "area city town blue\nlink camp home mill\nlink rear mill city\n"                                        \
    "place red home 1inf\nplace red camp I 5inf 1cav\nplace blue mill 3inf\nplace blue rear II 1inf\n"       \
    "name-division red camp inf Old Guard\nname-division red home cav Town Lancers\n"
#define START "play\nroll 6 1\nfirst\nroll 6\n"
#define ATTACK START "attack camp mill I 3inf\n"

static void assert_roll(const Session *session, const char *fragment)
{
    Text roll = {0};
    assert_true(view_journal(session, &roll, NULL));
    assert_contains(roll.data, fragment);
    text_free(&roll);
}

static void assert_answer(const Session *session, const char *question, const char *fragment)
{
    Text answer = {0};
    Json json = {.out = &answer};
    put_object(&json, NULL);
    assert_true(view_answer(session, question, &json, NULL));
    assert_contains(answer.data, fragment);
    text_free(&answer);
}

static void a_corps_keeps_its_senior_divisions_unless_others_are_picked(void **unused)
{
    (void)unused;
    Session *session = open_text(MAP("marnon") START);
    assert_answer(session, "divisions camp I 2inf 1cav", "[\"inf1\",\"inf2\",\"cav1\"]");
    assert_answer(session, "divisions camp 1inf", "[\"inf5\"]");
    play_lines(session, "pick red inf4\nmarch camp home I 2inf");
    assert_roll(session, "Old Guard, at Home\n  inf2   2nd Foot, at Camp\n  inf3   3rd Foot, at Camp\n"
                         "  inf4   4th Foot, at Home\n");
    /* Only the garrison is still fresh there. */
    play_lines(session, "march home camp 1inf");
    assert_roll(session, "6th Foot, at Camp");
    session_close(session);
}

static void the_dice_take_the_junior_and_a_town_is_an_honour(void **unused)
{
    (void)unused;
    Session *session = open_text(MAP("marnon") ATTACK "roll 6 6 6 1\nroll 4 4 1 2 3\nretreat rear\n");
    assert_roll(session, "Old Guard, at Mill\n           Turn 1: Took Mill. A battle honour.\n");
    assert_roll(session, "3rd Foot, lost at Mill\n           Turn 1: Took Mill. A battle honour.\n"
                         "           Turn 1: Destroyed at Mill.\n  inf4   4th Foot, at Camp\n  inf5");
    assert_roll(session, "2nd Foot, at Rear\n           Turn 1: Driven from Mill.\n");
    session_close(session);
}

static void new_divisions_take_the_spare_names_and_then_the_armys(void **unused)
{
    (void)unused;
    Session *session =
        open_text(MAP("marnon") "regiment blue cavalry Grey Horse\narrive 1 blue city 2cav\n" START
                                "end\nroll 1\nend\nroll 6 6\nraise home 1cav\nraise home 1cav\n"
                                "umpire remove camp 1inf\n");
    assert_roll(
        session,
        "cav2   Town Lancers, at Home\n           Turn 1: Joined the army at Home.\n  cav3   3rd Horse");
    assert_roll(
        session,
        "cav1   Grey Horse, at City\n           Turn 1: Joined the army at City.\n  cav2   2nd Horse");
    assert_roll(session, "5th Foot, lost at Camp\n           Turn 1: Struck off at Camp.\n");
    assert_answer(session, "scenario", "name-division red home inf 6th Foot\\n");
    session_close(session);
}

static void a_new_name_can_be_undone_and_looked_back_on(void **unused)
{
    (void)unused;
    Session *session = open_text(MAP("marnon") START "rename red inf2 The Diehards\n");
    assert_refused(session, "rename red inf9 Ghosts", "Red has no division 'inf9' on the map");
    assert_refused(session, "rename red inf2 12345678901234567890123456789012345678901",
                   "at most 40 letters");
    assert_refused(session, "pick blue cav1", "Blue has no division 'cav1'");
    /* Past a snapshot. */
    for (int i = 0; i < 300; i++)
        play_lines(session, "note red Waiting");
    play_lines(session, "rename red inf2 The Die-Easies");
    assert_true(session_seek(session, 3));
    assert_roll(session, "inf2   2nd Foot");
    assert_true(session_seek(session, session_step_count(session)));
    assert_roll(session, "inf2   The Die-Easies");
    assert_true(session_undo(session, RED, NULL));
    assert_roll(session, "inf2   The Diehards");
    session_close(session);
    assert_file_refused(MAP("marnon") "name-division red camp leader Nobody\n", 16, "the kind of division");
}

static const char *tray_name(const Session *session, int side, int number)
{
    return frontier_tray(top_frame(session)->scenario, NULL, side, number).name;
}

static void a_battle_has_the_names_and_loses_the_division_whose_trays_fell(void **unused)
{
    (void)unused;
    Session *session = open_text(MAP("campaign") ATTACK "fight\n");
    assert_string_equal(tray_name(session, RED, 2), "2/Old Guard");
    assert_string_equal(tray_name(session, BLUE, 0), "Blue's 1/2nd Foot");
    session_close(session);
    /* By the dice it would be the 3rd that fell. */
    session = open_text(MAP(
        "campaign") "place blue mill 3art\n" ATTACK
                    "fight\nbattle sandtable 1\nbattle game frontier\nbattle break red 1\n"
                    "battle piece red infantry a1 north\nbattle piece red infantry b1 north\n"
                    "battle piece red infantry c1 north\nbattle piece blue infantry a9 south\nbattle play\n"
                    "umpire remove a1\numpire remove b1\nroll 6 1\nend\nretreat home\n");
    assert_roll(session, "Old Guard, lost at Mill\n"
                         "           Turn 1: Repulsed at Mill in battle, with 2 trays out of action.\n");
    assert_roll(session, "3rd Foot, at Home");
    session_close(session);
}

static void a_battle_saved_with_bare_numbers_gets_the_names(void **unused)
{
    (void)unused;
    Session *session =
        open_text(MAP("campaign") ATTACK
                  "fight\nbattle sandtable 1\nbattle game frontier\n"
                  "battle piece red infantry a1 north\nbattle name a1 Red's 1/1st Foot\n"
                  "battle piece red infantry b1 north\nbattle name b1 My own choice\n"
                  "battle piece blue infantry a9 south\nbattle name a9 Blue's 1/1st Foot\nbattle play\n");
    assert_string_equal(tray_name(session, RED, 0), "1/Old Guard");
    assert_string_equal(tray_name(session, RED, 1), "My own choice");
    assert_string_equal(tray_name(session, BLUE, 0), "Blue's 1/2nd Foot");
    session_close(session);
}

static void a_real_table_loses_the_divisions_that_are_picked(void **unused)
{
    (void)unused;
    Session *session = open_text(MAP("campaign") ATTACK);
    assert_answer(session, "battle", "1/Old Guard");
    assert_answer(session, "reckon blue red 2 red 4 red 5",
                  "\"worstHit\":{\"red\":[\"inf2\",\"inf1\"],\"blue\":[]}");
    assert_answer(session, "reckon blue resolve 1 3 red 2", "\"broken\":{\"red\":true,\"blue\":false}");
    assert_answer(session, "reckon blue resolve 2 1 red 2 blue 1",
                  "\"broken\":{\"red\":false,\"blue\":true}");
    play_lines(session, "pick red inf2 inf1\nsurvivors red 2inf blue 3inf held blue");
    assert_roll(session, "Old Guard, at Camp");
    assert_roll(session, "2nd Foot, lost at Mill\n           Turn 1: Repulsed at Mill on a real table.\n");
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corps_keeps_its_senior_divisions_unless_others_are_picked),
        cmocka_unit_test(the_dice_take_the_junior_and_a_town_is_an_honour),
        cmocka_unit_test(new_divisions_take_the_spare_names_and_then_the_armys),
        cmocka_unit_test(a_new_name_can_be_undone_and_looked_back_on),
        cmocka_unit_test(a_battle_has_the_names_and_loses_the_division_whose_trays_fell),
        cmocka_unit_test(a_battle_saved_with_bare_numbers_gets_the_names),
        cmocka_unit_test(a_real_table_loses_the_divisions_that_are_picked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
