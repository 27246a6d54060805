/* A position as a new scenario. */
#include "../frontier/table.h"

#define WAR                                                                                                  \
    "area home town red\narea heath open\narea far town blue\nlink heath far\nriver home heath\n"            \
    "place red home Ney 2inf 2eng\nplace blue far 1inf\nlimit 5\noption works 1\n"                           \
    "play\nroll 6 1\nfirst\nroll 6\nbridge home heath\nfortify home\nmarch home heath 1inf\n"

/* The new scenario, which must open. It lasts until the next call. */
static const char *restated(const char *file)
{
    static char scenario[2048];
    Session *session = open_text(file);
    json_t *answer = ask(session, "scenario");
    assert_true(word_copy(word_of(json_string_value(json_object_get(answer, "file"))), scenario,
                          sizeof scenario, false));
    json_decref(answer);
    session_close(session);
    session_close(open_text(scenario));
    return scenario;
}

static void a_battle_keeps_its_pieces_names_and_holders(void **unused)
{
    (void)unused;
    const char *file = restated(HEAD "# A note\nlimit 9\nwood a1\nobjective c4 2 blue\n"
                                     "piece red infantry c2 north\nname c2 The Buffs, #1\n" FAR_BLUE
                                     "arrive 1 red cavalry h1 north\narrive 4 red maxim d1 e1 east\n"
                                     "name-arrival red 2 Late\n" RED_MOVES "move c2 c4 west\nend\nend\n");
    assert_contains(file, "# A note\nwood a1\n");
    assert_contains(file,
                    "limit 8\nobjective c4 2 red\npiece red infantry c4 west\nname c4 The Buffs, #1\n"
                    "piece red cavalry h1 north\narrive 3 red maxim d1 e1 east\nname-arrival red 1 Late\n");
}

static void pieces_that_have_left_lower_the_break_point(void **unused)
{
    (void)unused;
    const char *file =
        restated(HEAD "exit red any 1 a1\nbreak red 2\npiece red infantry a1 north\n"
                      "piece red infantry b1 north\npiece red infantry c1 north\n" FAR_BLUE RED_MOVES
                      "leave a1\numpire place red maxim e5 east\n");
    assert_contains(file, "piece red infantry c1 north\npiece red maxim e5 east\nbreak red 1\n");
    assert_null(strstr(file, "infantry a1"));
}

static void deployment_is_kept_only_while_it_lasts(void **unused)
{
    (void)unused;
#define DEPLOYING HEAD "deploy red a1:c1\npiece red infantry a1 north\n" FAR_BLUE "play\nset a1 c1 east\n"
    assert_contains(restated(DEPLOYING), "deploy red a1:c1\n");
    assert_null(strstr(restated(DEPLOYING "end\n"), "deploy"));
}

static void a_war_keeps_its_bridges_forts_and_figures(void **unused)
{
    (void)unused;
    const char *file = restated("sandtable 1\ngame marnon\n" WAR "umpire funds red 5000\n");
    assert_contains(file, "limit 5\narea home fortress red\narea heath open red\narea far town blue\n"
                          "link home heath\nbridged home heath\nfunds red 999\n"
                          "place red home Ney 1inf 2eng\nplace red heath 1inf\n");
}

static void a_campaign_stays_a_campaign(void **unused)
{
    (void)unused;
    assert_contains(restated("sandtable 1\ngame campaign\n" WAR), "game campaign\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_battle_keeps_its_pieces_names_and_holders),
        cmocka_unit_test(pieces_that_have_left_lower_the_break_point),
        cmocka_unit_test(deployment_is_kept_only_while_it_lasts),
        cmocka_unit_test(a_war_keeps_its_bridges_forts_and_figures),
        cmocka_unit_test(a_campaign_stays_a_campaign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
