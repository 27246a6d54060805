/* The rules that join the map to the field. */
#include <string.h>

#include "games/campaign/rules/offer.h"
#include "games/frontier/rules/outcome.h"
#include "play/view.h"
#include "support/check.h"

#define MAP(land)                                                                                            \
    "sandtable 1\ngame campaign\narea home town red\narea camp open\narea east open\narea field " land       \
    "\narea rear open\narea city town blue\nlink camp home field\nlink east home field\nlink rear field "    \
    "city\n"                                                                                                 \
    "at camp 200 300\nat east 300 200\nat field 200 200\nplace red camp I 3inf 1cav 1art 1eng\n"             \
    "place red east Napier 3inf\nplace blue field II 2inf 1art\n"
#define START "play\nroll 6 1\nfirst\nroll 3\n"
#define ATTACK START "attack camp field I 3inf 1cav 1art\n"

enum { CAMP = 1, FIELD = 3, REAR = 4 };

static const Position *position_in(const Session *session)
{
    return position_of(session_stack(session)->outer.state);
}

static void assert_header(const char *file, const char *fragment, bool present)
{
    Session *session = open_text(file);
    play_lines(session, "fight");
    Text header = {0};
    scenario_write(top_frame(session)->scenario, &header);
    if (present)
        assert_contains(header.data, fragment);
    else
        assert_null(strstr(header.data, fragment));
    text_free(&header);
    session_close(session);
}

static int actor_after(const char *file)
{
    Session *session = open_text(file);
    int actor = top_frame(session)->state->actor;
    session_close(session);
    return actor;
}

static void the_options_say_which_attacks_and_who_chooses(void **unused)
{
    (void)unused;
    assert_int_equal(actor_after(MAP("open") ATTACK), RED);
    assert_int_equal(actor_after(MAP("open") ATTACK "dice\n"), DICE);
    assert_int_equal(actor_after(MAP("open") START "attack camp field I 2inf\n"), DICE);
    assert_int_equal(actor_after(MAP("open") "option battle-size 2\n" START "attack camp field I 2inf\n"),
                     RED);
    assert_int_equal(actor_after(MAP("open") "option battle-size 4\n" ATTACK), DICE);
    assert_int_equal(actor_after(MAP("open") "option battle-size never\n" ATTACK), DICE);
    assert_int_equal(actor_after(MAP("open") "option chooser defender\n" ATTACK), BLUE);
    assert_int_equal(actor_after(MAP("open") "option chooser either\n" ATTACK "dice\n"), BLUE);
    assert_int_equal(actor_after(MAP("open") "option chooser either\n" ATTACK "dice\ndice\n"), DICE);
}

static void the_choice_comes_only_when_it_is_on_offer(void **unused)
{
    (void)unused;
    Session *session = open_text(MAP("open") START);
    assert_refused(session, "fight", "at least 3 troop figures");
    assert_refused(session, "survivors red 1inf blue none held red", "no battle is on offer");
    play_lines(session, "attack camp field I 3inf 1cav 1art");
    assert_refused(session, "end", "must be settled first");
    assert_refused(session, "roll 1 1", "no dice are awaited");
    session_close(session);
}

static void the_field_comes_from_the_map(void **unused)
{
    (void)unused;
    assert_header(MAP("open") ATTACK, "piece red command f1 north\nname f1 Red's I Corps Staff", true);
    assert_header(MAP("open") START "attack east field Napier 3inf\n",
                  "piece red command k6 west\nname k6 Red's General Napier", true);
    assert_header(MAP("open") ATTACK, "2/3rd Foot", true);
    assert_header(MAP("open") ATTACK, "wall", false);
    assert_header(MAP("open") ATTACK, "river-line", false);
    assert_header(MAP("open") "bridged camp field\n" ATTACK, "river-line a3/a4", true);
    assert_header(MAP("mountains") ATTACK, "hill 2", true);
    assert_header(MAP("town") ATTACK, "option walls cover", true);
    assert_header(MAP("fortress") ATTACK, "option walls rampart", true);
    assert_header(MAP("fortress") START "attack camp field I 3inf 1eng\n", "option walls cover", true);
}

static void write_ground(const char *file, Text *out)
{
    Session *session = open_text(file);
    const Scenario *battle = top_frame(session)->scenario;
    static const char *const ground[] = {"board", "hill", "wood", "town", "road", "wall", "blocked"};
    for (int i = 0; i < battle->statement_count; i++)
        if (word_find(words_peek(&(Words){.at = battle->statements[i].text}), ground, COUNT_OF(ground)) >= 0)
            text_add(out, battle->statements[i].text);
    session_close(session);
}

static void an_area_always_has_the_same_ground(void **unused)
{
    (void)unused;
    Text first = {0}, second = {0};
    write_ground(MAP("woods") ATTACK "fight\n", &first);
    write_ground(MAP("woods") START "attack east field Napier 3inf\nfight\n", &second);
    assert_contains(first.data, "wood ");
    assert_string_equal(first.data, second.data);
    text_free(&first);
    text_free(&second);
}

/* Nothing like today's lay-out: red's three trays stand over blue's two, and two losses break either side. */
#define OLD_BATTLE                                                                                           \
    "fight\nbattle sandtable 1\nbattle game frontier\nbattle board 3 2\nbattle limit 1\nbattle ties blue\n"  \
    "battle piece red infantry a1 north\nbattle piece red infantry b1 north\nbattle break red 1\n"           \
    "battle piece red cavalry c1 east\nbattle piece blue infantry a2 south\n"                                \
    "battle piece blue infantry b2 south\nbattle play\n"

static void a_saved_battle_is_fought_on_its_own_ground(void **unused)
{
    (void)unused;
    const char *file = MAP("open") ATTACK OLD_BATTLE "roll 6 1\nend\nattack a1\nroll 1 6\nhold\n";
    Session *session = open_text(file);
    Text saved = {0};
    session_write(session, &saved);
    assert_string_equal(saved.data, file);
    assert_int_equal(session_action_count(session), 10);
    text_free(&saved);

    /* Blue is broken, and loses its stake of two figures. The rest retreat, and red enters. */
    play_lines(session, "attack b1\nroll 1 6\nhold\nretreat rear");
    assert_int_equal(position_in(session)->troops[FIELD], TROOPS(3, 1, 1, 0));
    assert_int_equal(position_in(session)->troops[REAR], TROOPS(0, 0, 1, 0));

    /* Undo goes back into the battle. */
    assert_true(session_undo(session, NOBODY, NULL) && session_undo(session, NOBODY, NULL));
    assert_ptr_equal(top_frame(session)->scenario->game, &frontier_game);
    session_close(session);
}

static void attackers_who_break_for_nothing_are_routed(void **unused)
{
    (void)unused;
    Session *session =
        open_text(MAP("open") ATTACK OLD_BATTLE "roll 6 1\nend\nattack a1\nroll 6 1\nattack b1\nroll 6 1\n");
    assert_int_equal(position_in(session)->troops[FIELD], TROOPS(2, 0, 1, 0));
    play_lines(session, "retreat home");
    assert_int_equal(position_in(session)->troops[0], TROOPS(2, 1, 1, 0));
    session_close(session);
}

static void a_wrong_header_is_refused_on_its_line(void **unused)
{
    (void)unused;
#define BEGUN                                                                                                \
    MAP("open")                                                                                              \
    ATTACK "fight\nbattle sandtable 1\nbattle game frontier\nbattle piece blue infantry a9 south\n"
    assert_file_refused(BEGUN "\nbattle piece red infantry a99 north\nbattle play\n", 28, "a99");
    assert_file_refused(BEGUN "battle piece red maxim a1 north\nbattle play\n", 24,
                        "more maxim than the force");
    assert_file_refused(BEGUN "roll 1 2\n", 27, "'battle play'");
    assert_file_refused(MAP("open") START "battle sandtable 1\n", 22, "just after the decision");
}

static void the_choice_to_fight_can_be_undone(void **unused)
{
    (void)unused;
    Session *session = open_text(MAP("open") ATTACK);
    play_lines(session, "fight");
    assert_true(session_undo(session, RED, NULL));
    Text saved = {0};
    session_write(session, &saved);
    assert_string_equal(saved.data, MAP("open") ATTACK);
    text_free(&saved);
    play_lines(session, "fight\nresign red");
    assert_int_equal(top_frame(session)->state->result, BLUE);
    session_close(session);
}

static void a_real_table_gives_its_survivors(void **unused)
{
    (void)unused;
    Session *session = open_text(MAP("open") ATTACK);
    assert_refused(session, "survivors red 4inf blue none held red",
                   "cannot have 4 Infantry Divisions left: 3 went in");
    assert_refused(session, "survivors red 1eng blue none held red", "0 went in");
    assert_refused(session, "survivors red none blue 1inf held red", "no troops left");
    assert_refused(session, "survivors red 1inf red 1inf held red", "given twice");
    assert_refused(session, "survivors red I 1inf blue 1inf held red", "leaders share");
    assert_refused(session, "survivors red 1inf blue 1inf", "who held the field");
    assert_refused(session, "survivors red 1inf blue 1inf held red routed", "beaten attackers");
    play_lines(session, "Survivors Blue 1INF, red 2inf 1art held red\nretreat rear");
    assert_string_equal(session_step(session, 4).line, "survivors blue 1inf red 2inf 1art held red");
    assert_int_equal(position_in(session)->troops[FIELD], TROOPS(2, 0, 1, 0));
    assert_int_equal(position_in(session)->troops[REAR], TROOPS(1, 0, 0, 0));
    assert_int_equal(position_in(session)->troops[CAMP], TROOPS(0, 0, 0, 1));
    session_close(session);
}

static void the_sheet_gives_ground_forces_and_a_result_that_is_accepted(void **unused)
{
    (void)unused;
    Session *session = open_text(MAP("town") ATTACK);
    Text sheet = {0};
    assert_true(view_sheet(session, &sheet, NULL));
    assert_contains(sheet.data, "The Battle of Field");
    assert_contains(sheet.data, "[ ] Blue's 1st Artillery");
    assert_contains(sheet.data, "survivors red 3inf 1cav 1art blue 2inf 1art held blue\n");
    play_lines(session, "survivors red 3inf 1cav 1art blue 2inf 1art held blue");
    assert_int_equal(position_in(session)->phase, PHASE_ACTIVATIONS);
    assert_false(view_sheet(session, &sheet, NULL));
    text_free(&sheet);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_options_say_which_attacks_and_who_chooses),
        cmocka_unit_test(the_choice_comes_only_when_it_is_on_offer),
        cmocka_unit_test(the_field_comes_from_the_map),
        cmocka_unit_test(an_area_always_has_the_same_ground),
        cmocka_unit_test(a_saved_battle_is_fought_on_its_own_ground),
        cmocka_unit_test(attackers_who_break_for_nothing_are_routed),
        cmocka_unit_test(a_wrong_header_is_refused_on_its_line),
        cmocka_unit_test(the_choice_to_fight_can_be_undone),
        cmocka_unit_test(a_real_table_gives_its_survivors),
        cmocka_unit_test(the_sheet_gives_ground_forces_and_a_result_that_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
