/* What the page and the terminal are told: answers, views, events and marks. */
#include "wars.h"

static json_t *answer_to(const Session *session, const char *question)
{
    Text text = {0};
    Json json = {.out = &text};
    Error error;
    put_object(&json, NULL);
    const Frame *frame = top_frame(session);
    if (!marnon_game.ask(frame->scenario, frame->state, &(Words){.at = question}, &json, &error))
        fail_msg("'%s' was refused: %s", question, error.message);
    put_close(&json);
    return parsed(&text);
}

/* Checks pairs of a path and what is there, then frees the JSON. */
static void assert_pairs(json_t *json, const char *const *pairs)
{
    for (; *pairs; pairs += 2)
        assert_at(json, pairs[0], pairs[1]);
    json_decref(json);
}

#define EXPECT(json, ...) assert_pairs(json, (const char *const[]){__VA_ARGS__, NULL})

static void a_force_is_told_where_it_can_reach(void **unused)
{
    (void)unused;
    Session *session = open_war("place red home I 1inf 2cav 1eng\nplace blue field V 1inf", RED_MOVES);
    EXPECT(answer_to(session, "force HOME 2cav i"), "notation", "I 2cav", "formation", "cavalry-corps",
           "mounted", "true", "problem", "null", "reach.*.to", "[near,home,field,copse]", "reach.*.via",
           "[null,near,near,near]", "reach.2.actions", "[march home near I 2cav,onward field]",
           "reach.2.cost", "1", "reach.2.odds.from", "near", "reach.2.odds.attackerDice", "3", "reach.3.odds",
           "null", "barred.*.to", "[isle]", "tasks", "[]");
    EXPECT(answer_to(session, "force home 1eng"), "formation", "figure", "mounted", "false", "reach.*.to",
           "[near]", "tasks.*.action", "[fortify home,bridge home isle]");
    EXPECT(answer_to(session, "force home I 1inf"), "formation", "null", "notFormation",
           "an Army Corps needs at least 2 troop figures beside its leader", "reach", "[]");
    EXPECT(answer_to(session, "force field V"), "problem",
           "these figures are Blue's, and the move is with Red");
    play_lines(session, "march home near I 2cav");
    EXPECT(view_of(session), "onward.from", "near", "onward.reach.*.actions.0",
           "[onward home,onward field,onward copse]", "onward.reach.0.cost", "0", "onward.barred.*.to",
           "[peak]", "activations", "2", "areas.1.spent.leaders", "[I]", "areas.1.fresh.cav", "0");
    EXPECT(answer_to(session, "force near 1cav"), "problem",
           "a figure is activated only once in a turn, and what is still fresh in Near is nothing");
    session_close(session);
}

static void leaders_take_sensible_corps_and_share_no_figure(void **unused)
{
    (void)unused;
    Session *session =
        open_war("place red home I II III 5inf 5cav 3art\nplace red near IV 2inf\nplace blue city V 1inf",
                 RED_MOVES "march near home IV 2inf\n");
    EXPECT(answer_to(session, "corps"), "corps.*.notation", "[I 4inf 2cav 2art,II 3cav 1art,III,IV 2inf,V]",
           "corps.*.spent", "[false,false,false,true,false]");
    session_close(session);
}

static void raising_says_what_cannot_be_raised(void **unused)
{
    (void)unused;
    Session *session =
        open_war("place red home I 1cav\npool 2inf 1cav 1art 1eng", RED_RAISES "umpire remove home I\n");
    EXPECT(answer_to(session, "raise"), "towns.*.area", "[home]", "towns.0.choices.*.cost", "[1,2,2,3,0]",
           "towns.0.choices.4.action", "raise home I", "towns.0.choices.*.problem",
           ("[null,the pool limits Cavalry Divisions to 1, and those of Red on the map number 1,null,"
            "an Engineer Train costs 3 CU, and Red can spend only 2,null]"));
    EXPECT(events_of(session, "raise home 1art"), "0.text", "Red raised an Artillery Train in Home.",
           "0.funds", "0");
    EXPECT(view_of(session), "poolLeft.red", "{inf:2,cav:0,art:0,eng:1}", "lostLeaders.red", "[I]", "phase",
           "raising");
    session_close(session);
}

#define SIEGE                                                                                                \
    "area keep fortress\nlink keep near field\nplace red near I 3inf 1cav 2art 1eng\nplace blue keep V "     \
    "2inf 1cav"

static void a_combat_is_told_die_by_die(void **unused)
{
    (void)unused;
    Session *session = open_war(SIEGE, RED_MOVES);
    EXPECT(events_of(session, "attack near keep I 3inf 1cav 2art 1eng"), "0.attackerSources.*.source",
           "[inf,cav,art,eng,leader]", "0.attackerSources.*.dice", "[3,1,4,0,3]", "0.defenderSources.*.text",
           ("[2 Infantry Divisions,1 Cavalry Division,a leader, for foot and horse,"
            "the fortress, sapped by the attackers' engineer]"),
           "0.defenderDice", "7");
    EXPECT(events_of(session, "roll 6 4 1 6 4 1 6 2 2 4 6"), "0.doubles.*.dice",
           "[[2,5],[7,8],[1,4],[0,3,6,10]]", "0.doubles.*.effect", "[none,none,inf,rout]", "0.text",
           ("Red rolled 6 4 1 6 4 1 6 2 2 4 6: a double 1 finds no artillery; a double 2 does nothing; "
            "a double 4 destroys an Infantry Division; a triple 6 routs the enemy."));
    EXPECT(events_of(session, "roll 3 3 3 3 6 6 1"), "*.type", "[dice,losses,losses]", "*.side",
           "[blue,blue,red]", "0.doubles.*.effect", "[cav,none,retreat]", "0.doubles.1.dice", "[2,3]");
    EXPECT(view_of(session), "retreat.side", "blue", "retreat.rout", "true", "retreat.choices",
           "[{action:retreat field,refuge:field,kind:null}]", "combat.to", "keep");
    EXPECT(events_of(session, "retreat field"), "0.text",
           "Blue broke in rout, and withdrew V Corps (1 infantry, 1 cavalry) from Keep to Field.");
    EXPECT(events_of(session, "retreat home 1eng"), "*.type", "[retreat,enter,capture]", "1.force",
           "{leaders:[I],inf:3,cav:0,art:2,eng:0}", "2.previous", "blue");
    EXPECT(view_of(session), "combat", "null", "retreat", "null", "areas.8.changedHands", "true");
    session_close(session);
}

static void a_turn_is_told_from_start_to_end(void **unused)
{
    (void)unused;
    Session *session =
        open_war("place red home 2eng\nplace red rear 1inf\nplace blue city V\nside red Ruberia", "");
    EXPECT(events_of(session, "roll 2 2"), "0.side", "null", "0.faces", "{red:2,blue:2}");
    EXPECT(events_of(session, "roll 2 5"), "0.text", "Blue won the initiative, 5 to 2.");
    EXPECT(events_of(session, "second"), "0.type", "first", "0.side", "red");
    EXPECT(events_of(session, "roll 4"), "0.text", "Ruberia rolled 4 activations.");
    EXPECT(events_of(session, "fortify home"), "0.text", "Ruberia built stage 1 of 3 of the works at Home.");
    EXPECT(events_of(session, "bridge home isle"), "0.to", "isle");
    EXPECT(view_of(session), "bridges", "[[home,isle]]", "areas.0.works", "1");
    EXPECT(events_of(session, "march rear city 1inf"), "*.type", "[march,losses,capture]", "1.cause",
           "overrun");
    EXPECT(events_of(session, "end"), "*.text",
           "[Ruberia ended the activations, with 1 unused.,Ruberia won the war: Blue held no town.]");
    session_close(session);
}

static void write_mark(void *text, Mark mark)
{
    static const char *const types[] = {"first", "fight", "loss", "capture"};
    text_printf(text, "%s %s %d %d; ", types[mark.type], side_word(mark.side), mark.kind, mark.place);
}

static void marks_are_made_with_nobody_else_listening(void **unused)
{
    (void)unused;
    static const char *const lines[] = {"first", "roll 1", "attack near keep I 3inf 1cav 2art 1eng",
                                        "roll 4 4 5 5 3 3 2 2 2 2 2", "roll 1 1 2 2 2 2 2"};
    Session *session = open_war(SIEGE, "roll 6 1\n");
    Text marks = {0};
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_true(session_play(session, lines[i], &(Events){.count = write_mark, .counter = &marks}, NULL));
    assert_string_equal(text_string(&marks),
                        "first red -1 -1; fight red -1 8; loss blue 0 8; loss blue 0 8; "
                        "loss blue 1 8; loss red 2 1; loss blue 4 8; capture red -1 8; ");
    text_free(&marks);
    session_close(session);
}

static void the_terminal_shows_spent_figures_works_and_rivers(void **unused)
{
    (void)unused;
    Session *session = open_war("place red home I 2inf 1eng\ncapital red home", RED_MOVES "fortify home\n");
    Text text = {0};
    view_draw(session, false, &text);
    assert_contains(text_string(&text), "\nhome   town 1/3 1pt *  red   I 2inf (1eng)  near ~isle\n");
    assert_contains(text_string(&text), "Red: 1 point, 0 CU; left in the pool: 13inf 6cav 5art 4eng\n");
    assert_null(strchr(text_string(&text), '\033'));
    text_free(&text);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_force_is_told_where_it_can_reach),
        cmocka_unit_test(leaders_take_sensible_corps_and_share_no_figure),
        cmocka_unit_test(raising_says_what_cannot_be_raised),
        cmocka_unit_test(a_combat_is_told_die_by_die),
        cmocka_unit_test(a_turn_is_told_from_start_to_end),
        cmocka_unit_test(marks_are_made_with_nobody_else_listening),
        cmocka_unit_test(the_terminal_shows_spent_figures_works_and_rivers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
