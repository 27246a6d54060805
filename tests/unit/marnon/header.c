/* Reading Marnon's header: its errors, its limits and its canonical form. */
#include "wars.h"

/* The line on which a statement after the shared map stands. */
enum { AFTER_ROAD = 15 };

static void assert_last_refused(const Text *statements, const char *fragment)
{
    int line = AFTER_ROAD;
    for (const char *c = text_string(statements); *c; c++)
        line += *c == '\n';
    Text file = {0};
    text_printf(&file, MARNON ROAD "%s\n", text_string(statements));
    assert_file_refused(text_string(&file), line, fragment);
    text_free(&file);
}

static void wrong_statements_are_refused_on_their_line(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"area 9th open", "a letter from a to z"},
        {"area st_ives open", "letters, digits or hyphens"},
        {"area HOME open", "already an area 'HOME', on line 3"},
        {"area moor mountain", "did you mean 'mountains'?"},
        {"area moor open green", "green"},
        {"link home", "at least one area"},
        {"link home home", "cannot border itself"},
        {"link home feild", "no area 'feild'; did you mean 'field'?"},
        {"link isle home", "both a link and a river"},
        {"river near home", "both a link and a river"},
        {"place red home", "the force"},
        {"place red home 0inf", "at least one figure"},
        {"place red home 3infantry", "did you mean '3inf'?"},
        {"place red home 3 inf", "a number joined to inf"},
        {"place red home 1inf 2inf", "its inf twice"},
        {"place red home 100inf", "at most 99"},
        {"place red home 99999999999999999999inf", "at most 99"},
        {"place red home 60cav\nplace red near 40cav", "this makes 100 cav"},
        {"place red home Ney\nplace red near NEY", "already has a leader named 'NEY'"},
        {"place red home Ney ney", "twice"},
        {"place red home O'Hara", "a leader's name is a letter"},
        {"place red home A B C D E\nplace red near F G H I", "at most 8 leaders"},
        {"place red home A B C D E F G H I", "at most 8 leaders"},
        {"place red near I\nplace blue near 1inf", "never share an area"},
        {"pool red Ney 3inf", "only counts of troops"},
        {"pool 100eng", "at most 99"},
        {"funds red 1000", "999"},
        {"income blue 10", "9"},
        {"objective home 100", "99"},
        {"capital red near", "a capital is a town or a fortress, and 'near' is open"},
        {"capital red city", "red does not hold 'city'"},
        {"option works 10", "10"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text statements = {0};
        text_add(&statements, cases[i][0]);
        assert_last_refused(&statements, cases[i][1]);
        text_free(&statements);
    }
}

static void a_map_needs_two_areas_and_a_town_for_each_side(void **unused)
{
    (void)unused;
    assert_file_refused(MARNON "area home town red\n", 2, "from 2 to 250 areas");
    assert_file_refused(MARNON "area home town red\narea far open blue\n", 2, "blue has none");
    assert_file_refused(MARNON ROAD "place red city I\n", 2, "blue has none");
}

/* The statements are accepted, and one more is not. */
static void assert_limit(Text *statements, const char *one_more, const char *fragment)
{
    session_close(open_war(text_string(statements), ""));
    text_add(statements, one_more);
    assert_last_refused(statements, fragment);
    text_free(statements);
}

static void the_map_has_its_limits(void **unused)
{
    (void)unused;
    Text text = {0};
    for (int i = 8; i < MOST_AREAS; i++)
        text_printf(&text, "area a%d open\n", i);
    assert_limit(&text, "area last open", "at most 250 areas");

    for (int i = 1; i < MOST_BORDERS; i++)
        text_printf(&text, "area a%d open\n%s city a%d\n", i, i % 2 ? "link" : "river", i);
    assert_limit(&text, "link home city", "at most 16 neighbours");

    text_add(&text, "area a0 open\n");
    for (int i = 1; i < MOST_RIVERS; i++)
        text_printf(&text, "area a%d open\nriver a%d a%d\n", i, i - 1, i);
    assert_limit(&text, "river home city", "at most 128 river borders");
}

static void statements_come_in_any_order_and_are_saved_in_canonical_form(void **unused)
{
    (void)unused;
    Session *session =
        open_text(MARNON "PLACE Red Home 1ART, Ney, 0eng, 02inf\nLink HOME far\nlink far home\n"
                         "pool blue 0cav\narea Home Town\narea far fortress blue\n");
    Text saved = {0};
    session_write(session, &saved);
    assert_contains(text_string(&saved), "place red home Ney 2inf 1art\nlink home far\n");
    assert_contains(text_string(&saved), "pool blue 0inf\narea home town\n");
    assert_int_equal(war_setup(session)->areas[0].border_count, 1);
    session_close(open_text(text_string(&saved)));
    text_free(&saved);
    session_close(session);
}

static void a_later_statement_replaces_an_earlier_one(void **unused)
{
    (void)unused;
    Session *session = open_war("capital red near\ncapital red home\nobjective home 5\nobjective home 0\n"
                                "pool red 9inf\npool 2cav\npool blue 1art\nfunds red 9\nfunds red 4\n"
                                "income blue 0\noption works 5\nplace blue rear II 1eng",
                                "");
    Text text = {0};
    view_scenario(session, &(Json){.out = &text});
    json_t *scenario = parsed(&text);
    assert_at(scenario, "capitals", "{red:home,blue:null}");
    assert_at(scenario, "areas.*.points", "[0,0,0,0,1,0,0,0]");
    assert_at(scenario, "pools", "{red:{inf:0,cav:2,art:0,eng:0},blue:{inf:0,cav:0,art:1,eng:0}}");
    assert_at(scenario, "funds", "{red:4,blue:0}");
    assert_at(scenario, "income", "{red:2,blue:0}");
    assert_at(scenario, "worksNeeded", "5");
    assert_at(scenario, "leaders", "{red:[],blue:[II]}");
    assert_at(scenario, "areas.0.links", "[near]");
    assert_at(scenario, "areas.0.rivers", "[isle]");
    assert_at(scenario, "areas.3.holder", "blue");
    json_decref(scenario);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_statements_are_refused_on_their_line),
        cmocka_unit_test(a_map_needs_two_areas_and_a_town_for_each_side),
        cmocka_unit_test(the_map_has_its_limits),
        cmocka_unit_test(statements_come_in_any_order_and_are_saved_in_canonical_form),
        cmocka_unit_test(a_later_statement_replaces_an_earlier_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
