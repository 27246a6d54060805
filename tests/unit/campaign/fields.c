/* A campaign's own battlefields, its battles' rule set, and the attacks that the map's additions allow. */
#include <string.h>

#include "core/notation/rule_set.h"
#include "games/games.h"
#include "play/shipped.h"
#include "support/check.h"

#define AREAS                                                                                                \
    "sandtable 1\ngame campaign\noption battle-size 2\narea camp town red\narea ford open\n"                 \
    "area city town blue\nlink ford city\nat camp 100 200\nat ford 200 200\nplace red camp I 2inf\n"
#define MAP AREAS "link camp ford\nplace blue ford 2inf\n"
#define ATTACK "play\nroll 6 1\nfirst\nroll 3\nattack camp ford I 2inf\n"

enum { NEXT_LINE = 13 };

static Text battle_of(const char *file)
{
    Session *session = open_text(file);
    play_lines(session, "fight");
    Text header = {0};
    scenario_write(top_frame(session)->scenario, &header);
    session_close(session);
    return header;
}

static void the_forces_form_up_on_the_players_hexes(void **unused)
{
    (void)unused;
    Text header = battle_of(MAP "field ford grid hexes\nfield ford board 9 9\nfield ford river a4:a5\n"
                                "field ford objective f5 3\nfield ford label f5 Hangman's Oak\n" ATTACK);
    assert_contains(header.data, "Take Hangman's Oak");
    assert_contains(header.data, "objective f5 25 blue\n");
    /* From the west, and not in the river. */
    assert_contains(header.data, "piece red command a6 southeast\n");
    assert_contains(header.data, "piece blue infantry f5 southwest\n");
    text_free(&header);
}

static void an_edge_with_no_room_gives_way_to_the_next(void **unused)
{
    (void)unused;
    Text header = battle_of(MAP "field ford board 10 10\nfield ford blocked a1:a10\n" ATTACK);
    assert_contains(header.data, "from Camp, to the north.");
    assert_contains(header.data, "label f6 The Key Point\n");
    text_free(&header);
}

static void a_field_that_will_not_do_is_refused(void **unused)
{
    (void)unused;
    assert_file_refused(MAP "field ford board 7 12\n", NEXT_LINE,
                        "from 8 to 20 squares each way, and this is 7 by 12");
    assert_file_refused(MAP "field ford board 8 8\nfield ford wood z9\n", NEXT_LINE + 1,
                        "on the battlefield of Ford");
    assert_file_refused(MAP "field ford piece red infantry a1 north\n", NEXT_LINE, "holds only ground");
    assert_file_refused(MAP "field ford objective c3 1\nfield ford objective d4 1\n", NEXT_LINE,
                        "one key point");
    assert_file_refused(MAP "field ford blocked g7\n", NEXT_LINE, "nobody can enter the key point, g7");
    assert_file_refused(MAP "field ford blocked f6:h6 f8:h8 f7 h7\n", NEXT_LINE, "no room to form up");
    assert_file_refused(MAP "field fjord wood a1\n", NEXT_LINE, "did you mean 'ford'");
    assert_file_refused(MAP "battle-rules title Odd\nbattle-rules wood c3\n", NEXT_LINE + 1,
                        "belongs in a scenario");
    assert_file_refused(MAP "\nbattle-rules fight any dice 1 on nothing\n", NEXT_LINE + 1, "nothing");
}

static Text under(const char *file, const char *rules)
{
    Text out = {0};
    Problems problems;
    assert_true(rule_set_apply(word_of(file), shipped_rules_or(word_of(rules)), all_games, &out, &problems));
    return out;
}

static void a_rule_set_goes_to_the_battles_and_names_change_no_terms(void **unused)
{
    (void)unused;
    Text first = under(MAP, "few-orders"), second = under(first.data, "muster-roll"),
         none = under(second.data, "game frontier\n");
    assert_contains(second.data, "battle-rules title Muster Roll\n");
    assert_null(strstr(second.data, "Few Orders"));
    assert_string_equal(none.data, MAP);
    size_t length = second.length;
    text_add(&second, ATTACK);
    Text plain = battle_of(second.data);
    text_cut(&second, length);
    text_add(&second, "name-division red camp inf Old Guard\n" ATTACK);
    Text named = battle_of(second.data);
    assert_contains(named.data, "rules-title Muster Roll\n");
    assert_contains(named.data, "strength any-infantry 4\n");
    assert_memory_equal(plain.data, named.data, (size_t)(strstr(plain.data, "\npiece") - plain.data));
    Text texts[] = {first, second, none, plain, named};
    for (int i = 0; i < COUNT_OF(texts); i++)
        text_free(&texts[i]);
}

static void a_fault_in_a_set_has_the_sets_own_line(void **unused)
{
    (void)unused;
    Text out = {0};
    Problems problems;
    assert_false(
        rule_set_apply(word_of(MAP), word_of("title Odd\n\nstrength any 0\n"), all_games, &out, &problems));
    assert_int_equal(problems.kept[0].line, 3);
}

static void a_landing_is_fought_and_a_neutral_is_diced(void **unused)
{
    (void)unused;
    Text header = battle_of(AREAS "crossing camp ford 3\nplace blue ford 2inf\n" ATTACK);
    assert_contains(header.data, "Red has landed from Camp, on the shore to the west.");
    text_free(&header);
    Session *session = open_text(AREAS "link camp ford\nneutral ford 4inf\n" ATTACK);
    assert_int_equal(top_frame(session)->state->actor, DICE);
    session_close(session);
}

static void the_terms_follow_the_maps_own_dice(void **unused)
{
    (void)unused;
    Text easy = battle_of(
        MAP "figure inf cost 1 attack 4 defence 0\ndouble 1 inf\ndouble 2 inf\ndouble 3 inf\n" ATTACK);
    assert_contains(easy.data, "when you have lost 5 of your 5");
    Text hard = battle_of(MAP "double 4 nothing\ndouble 5 nothing\ndefence open 9\n" ATTACK);
    assert_null(strstr(hard.data, "when you have lost 5 of your 5"));
    text_free(&hard);
    text_free(&easy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forces_form_up_on_the_players_hexes),
        cmocka_unit_test(an_edge_with_no_room_gives_way_to_the_next),
        cmocka_unit_test(a_field_that_will_not_do_is_refused),
        cmocka_unit_test(a_rule_set_goes_to_the_battles_and_names_change_no_terms),
        cmocka_unit_test(a_fault_in_a_set_has_the_sets_own_line),
        cmocka_unit_test(a_landing_is_fought_and_a_neutral_is_diced),
        cmocka_unit_test(the_terms_follow_the_maps_own_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
