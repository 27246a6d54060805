/* Each refusal names the rule that is in the way. */
#include "table.h"

static void the_ground_refuses_a_move(void **unused)
{
    (void)unused;
    Session *session =
        open_text(HEAD "hill 2 c4 h3\nblocked a2 k2 l2 k1\nriver-line e3/e4\npiece red cavalry c3 north\n"
                       "piece red maxim h3 north\npiece red infantry e2 north\npiece red infantry a1 north\n"
                       "piece red infantry l1 north\n" FAR_BLUE RED_MOVES);
    assert_refused(session, "move c3 c4 north", "cavalry cannot climb two levels, from c3 to c4");
    assert_refused(session, "move h3 h4 north", "a Maxim cannot go down two levels");
    assert_refused(session, "move e2 e4 north",
                   "the way there costs 3, with 2 for a step across a river, and its move is 2");
    assert_refused(session, "move a1 d1 north", "d1 is too far: the way there costs 3, and its move is 2");
    assert_refused(session, "move a1 a2 north", "a2 is blocked");
    assert_refused(session, "move l1 l3 north", "blocked squares cut off the way to l3");
    session_close(session);
    session = open_text(HEAD "option walls rampart\nwall c3/c4\npiece red wagon c3 north\npiece red "
                             "position-gun a1 west\n" FAR_BLUE RED_MOVES);
    assert_refused(session, "move c3 c4 north", "a train cannot cross the wall between c3 and c4");
    assert_refused(session, "move a1 a2 north", "the position gun cannot move");
    session_close(session);
}

static void other_pieces_refuse_a_move(void **unused)
{
    (void)unused;
    Session *session =
        open_text(HEAD "blocked b4:b7 d4:d7\npiece red command c4 north\npiece blue infantry c6 south\n"
                       "piece red infantry h3 north\npiece red infantry h4 north\n" RED_MOVES);
    assert_refused(session, "move h3 h5 north", "the way is barred by Red's infantry at h4");
    assert_refused(session, "move h3 h4 north", "h4 is taken by Red's infantry");
    assert_refused(session, "move c4 c7 north", "it must stop at c5, in front of the enemy at c6");
    assert_refused(session, "move c4 c5 east", "it must face north, toward the enemy at c6");
    assert_refused(session, "move h3 h3 north", "it already stands at h3 facing north");
    assert_refused(session, "move c6 c7 north",
                   "the piece at c6 belongs to Blue, and the decision is with Red");
    assert_refused(session, "move a1 a2 north", "there is no piece at a1");
    session_close(session);
    session = open_text(
        HEAD
        "piece red infantry a2 east\npiece red infantry a3 east\npiece blue infantry c2 south\n" RED_MOVES);
    assert_refused(session, "move a2 b3 north",
                   "it must stop at b2, where it would march head-on at the enemy at c2");
    session_close(session);
    session =
        open_text(HEAD "option pass-friends yes\npiece red infantry a2 east\npiece red infantry b2 south\n"
                       "piece blue infantry b3 south\n" RED_MOVES);
    assert_refused(session, "move a2 c2 north", "it cannot pass the friend at b2");
    session_close(session);
}

static void breaking_contact_makes_no_new_one(void **unused)
{
    (void)unused;
    Session *session = open_text(
        HEAD "piece red infantry c4 north\npiece blue infantry c5 south\npiece blue infantry f4 west\n"
             "piece blue infantry a3 north\nexit red any 1 c4\n" RED_MOVES);
    assert_refused(session, "move c4 e4 east",
                   "breaking contact, so it cannot enter e4, in front of the enemy at f4");
    assert_refused(session, "move c4 b3 west", "breaking contact, so it cannot end facing the enemy at a3");
    assert_refused(session, "move c4 c4 west", "it must face north");
    assert_refused(session, "leave c4", "cannot leave while it is in contact with the enemy at c5");
    session_close(session);
}

static void a_piece_moves_once_and_in_its_phase(void **unused)
{
    (void)unused;
    Session *session =
        open_text(HEAD "piece red infantry c4 north\npiece red cavalry a1 north\n" FAR_BLUE RED_MOVES
                       "move c4 c5 north\n");
    assert_refused(session, "move c5 c6 north", "has already moved this turn");
    assert_refused(session, "leave a1", "a1 is no exit for this side's cavalry");
    assert_refused(session, "fire a1 a3", "guns fire only at the start of a sequence");
    assert_refused(session, "attack c5", "battles are fought after movement");
    assert_refused(session, "advance", "only an attacker that has just won may advance");
    assert_refused(session, "set a1 a2 north", "only in deployment");
    assert_refused(session, "mvoe a1 a2 north", "did you mean 'move'?");
    assert_refused(session, "move a1 a2", "a facing is missing");
    session_close(session);
}

static void a_gun_says_why_it_cannot_fire(void **unused)
{
    (void)unused;
    Session *session = open_text(
        HEAD "piece red light-gun c2 north\npiece red field-gun e2 north\npiece red field-gun a5 west\n"
             "piece red field-gun h5 north\npiece red maxim j1 north\npiece blue infantry i5 west\n"
             "play\nfire e2 e4\nroll 5\n");
    assert_refused(session, "fire c2 c7", "c7 is out of range: it is 5 squares away");
    assert_refused(session, "fire c2 e3", "e3 is outside the gun's arc: it faces north");
    assert_refused(session, "fire c2 c2", "its own square");
    assert_refused(session, "fire e2 e5", "has already fired");
    assert_refused(session, "fire a5 a6", "faces off the board");
    assert_refused(session, "fire h5 h7", "in contact with the enemy at i5");
    assert_refused(session, "fire j1 j2", "only artillery fires");
    assert_refused(session, "move c2 c3 north", "the guns are firing");
    session_close(session);
}

static void a_battle_says_who_must_fight(void **unused)
{
    (void)unused;
#define TWO_BATTLES                                                                                          \
    "piece red infantry c4 north\npiece red infantry b5 east\npiece blue infantry c5 south\n"                \
    "piece red infantry h4 north\npiece blue infantry h5 south\npiece red infantry a1 north\n" RED_MOVES     \
    "end\n"
    Session *session = open_text(HEAD TWO_BATTLES);
    assert_refused(session, "attack b5", "the enemy at c5 faces the attacker at c4, so that one must lead");
    assert_refused(session, "attack a1", "faces no enemy");
    assert_refused(session, "end", "battles are compulsory: the piece at c4 engages the enemy at c5");
    session_close(session);
    session = open_text(HEAD TWO_BATTLES "attack h4\nroll 6 6\n");
    assert_refused(session, "attack h4", "has already fought");
    session_close(session);
    session = open_text(HEAD TWO_BATTLES "attack h4\nroll 1 6\n");
    assert_refused(session, "end", "must first 'advance' or 'hold'");
    session_close(session);
}

static void deployment_keeps_to_its_squares(void **unused)
{
    (void)unused;
    Session *session =
        open_text(HEAD "deploy red a1:c3\npiece red infantry a1 north\npiece red infantry b1 north\n"
                       "piece red infantry f1 north\npiece blue infantry b4 south\nplay\nset b1 c1 north\n");
    assert_refused(session, "set a1 d1 north", "d1 is outside the side's deployment squares");
    assert_refused(session, "set f1 a2 north", "so it must stay there");
    assert_refused(session, "set c1 c2 north", "has already been set");
    assert_refused(session, "set a1 c1 north", "c1 is taken");
    assert_refused(session, "set a1 a1 north", "it already stands");
    assert_refused(session, "set a1 b3 east", "in contact with the enemy at b4");
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_refuses_a_move),
        cmocka_unit_test(other_pieces_refuse_a_move),
        cmocka_unit_test(breaking_contact_makes_no_new_one),
        cmocka_unit_test(a_piece_moves_once_and_in_its_phase),
        cmocka_unit_test(a_gun_says_why_it_cannot_fire),
        cmocka_unit_test(a_battle_says_who_must_fight),
        cmocka_unit_test(deployment_keeps_to_its_squares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
