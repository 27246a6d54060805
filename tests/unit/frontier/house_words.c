/* What a player is told of house rules: mistakes, doubts, refusals, and a position restated. */
#include "table.h"

#include "core/text/phrase.h"

#define TWO HEAD "board 8 8\npiece red infantry c2 north\npiece blue infantry c5 south\n"
#define RIFLES                                                                                               \
    "table volley 1-3 miss 4 retreat 5 pin 6 hit\nshoot any-infantry range 3 dice 1 on volley\nstrength "    \
    "any 3\n"

enum { FIRST_RULE = 6 };

static void a_mistake_names_its_line_and_its_cause(void **unused)
{
    (void)unused;
    static const char *const mistakes[][2] = {
        {"strength infantri 3", "did you mean 'infantry'?"},
        {"strength artillery 3", "write 'any-artillery'"},
        {"strength infantry/ cavalry 3", "no spaces"},
        {"strength any 100", "from 1 to 99"},
        {"fight any 2 on power", "'2' stands where 'dice' should be"},
        {"fight any dice 21 on power", "or write 'dice strength'"},
        {"shoot any range 3 dice 1 on volley", "add a line such as 'table volley"},
        {"shoot any range 3 dice 1 on powr", "did you mean 'power'?"},
        {"hit any on score", "a table of your own"},
        {"table power 1-6 hit", "built in"},
        {"table t 1-3 miss 5-6 hit", "the next begins at 4, not 5"},
        {"table t 4-1 miss", "write 1-4"},
        {"table t 1-3 mis", "did you mean 'miss'?"},
        {"modify fight die 1", "such as +1 or -2"},
        {"modify fight hits half per foe", "'per' follows only a number"},
        {"modify fight die -1 if flankd", "did you mean 'flanked'?"},
        {"modify fight die -1 if not enemy led", "write 'enemy not'"},
        {"modify fight die -1 if enemy over-wall", "leave out 'enemy'"},
        {"modify fight die -1 if led or higher", "joined only by 'and'"},
        {"modify shoot die -1 if enemy in woods", "did you mean 'wood'?"},
        {"going any marsh stop", "add the line 'terrain marsh'"},
        {"going any wood 0", "'stop' or 'never'"},
        {"terrain wood a1", "built in"},
        {"hides hill", "ground of your own"},
        {"activations any d8", "as in d6, 2d6+1 or d3-1"},
        {"activations any 0", "from 1 to 64"},
        {"exhaust any 33", "as in 33%"},
        {"damage c3 1", "no piece starts at c3"},
        {"piece red cavalry a1 ne", "not a facing on squares"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++)
        assert_file_refused(phrase_of(TWO "%s\n", mistakes[i][0]).text, FIRST_RULE, mistakes[i][1]);
    assert_file_refused(TWO "road a1 c1\ngrid hexes\n", FIRST_RULE, "turn it at b1");
    assert_file_refused(TWO "damage c2 1\n", 4, "would leave it none");
}

static void a_rule_that_can_never_apply_draws_a_warning(void **unused)
{
    (void)unused;
    static const char *const doubts[][2] = {
        {"strength cavalry 2\nstrength any 3", "line 7 comes later"},
        {"table spare 1-6 hit", "nothing uses the table 'spare'"},
        {"modify shoot die +1", "no 'shoot' statement"},
        {"modify shoot die +1 if beyond 3\n" RIFLES, "no 'shoot' statement"},
        {"modify shoot die +1 if hidden\n" RIFLES, "no 'shoot' statement"},
        {"modify shoot die +1 per foe\n" RIFLES, "only in a battle"},
        {"modify shoot die -1 if moved\noption shooting or-move\n" RIFLES, "or-move"},
        {"modify fight die +1 if beyond 1", "no battle can meet"},
        {"modify fight die +1 if higher and enemy higher", "no battle can meet"},
        {"modify fight die +1 if attacking and pinned", "no battle can meet"},
        {"modify fight die +1 if is maxim and is cavalry", "no troop type meets"},
        {"strength any 3\nstrength cavalry 2\nterrain marsh\ngoing any-train marsh never\nmodify fight die "
         "-1 if in marsh",
         NULL},
    };
    for (int i = 0; i < COUNT_OF(doubts); i++) {
        Text file = {0};
        text_printf(&file, TWO "%s\n", doubts[i][0]);
        Session *session = open_text(file.data);
        const WarningList *warnings = session_warnings(session);
        assert_int_equal(warnings->count, doubts[i][1] != NULL);
        if (doubts[i][1]) {
            assert_int_equal(warnings->kept[0].line, FIRST_RULE);
            assert_contains(warnings->kept[0].message, doubts[i][1]);
        }
        session_close(session);
        text_free(&file);
    }
}

static void a_refused_order_names_the_house_rule(void **unused)
{
    (void)unused;
    static const char *const refusals[][4] = {
        {"", "", "shoot c2 c5", "no house rule lets the infantry shoot"},
        {RIFLES, "move c2 c1 north", "shoot c1 c5",
         "house rule: shoot any-infantry range 3 dice 1 on volley"},
        {RIFLES "wood c4\n", "", "shoot c2 c5", "hidden"},
        {RIFLES "modify shoot dice -1 if beyond 2\n", "", "shoot c2 c5",
         "house rule: modify shoot dice -1 if beyond 2"},
        {RIFLES "option shooting or-move\n", "move c2 c3 north", "shoot c3 c5", "option shooting or-move"},
        {RIFLES, "shoot c2 c5\nroll 1", "move c2 c3 north", "has shot or rallied"},
        {RIFLES, "shoot c2 c5\nroll 4", "retreat c5 c4", "further from where the enemy stood"},
        {RIFLES, "shoot c2 c5\nroll 4", "stand c5", "option retreats forced"},
        {RIFLES "wood c6\ngoing any wood never\n", "shoot c2 c5\nroll 4", "retreat c5 c6",
         "going any wood never"},
        {RIFLES, "shoot c2 c5\nroll 5\nend", "move c5 c6 south", "pinned"},
        {RIFLES, "", "rally c2", "not pinned"},
        {"terrain marsh a3:h3\ngoing any marsh stop\n", "", "move c2 c4 north",
         "must stop in the marsh at c3 (house rule: going any marsh stop)"},
        {"wood a3:h3\ngoing infantry wood 3\n", "", "move c2 c3 north", "going infantry wood 3"},
        {"activations red 1\npiece red cavalry a1 north\n", "move a1 a2 north", "move c2 c3 north",
         "activations red 1"},
        {"exhaust red 50%\ncasualties red 1 of 1\n", "", "move c2 c4 north", "exhaust red 50%"},
    };
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        Text file = {0};
        text_printf(&file, TWO "%s" RED_MOVES "%s\n", refusals[i][0], refusals[i][1]);
        Session *session = open_text(file.data);
        assert_refused(session, refusals[i][2], refusals[i][3]);
        session_close(session);
        text_free(&file);
    }
}

static void a_restated_position_keeps_its_damage_pins_and_casualties(void **unused)
{
    (void)unused;
    Session *session = open_text(
        TWO RIFLES "shoot any range 4 dice 3 on volley\nexhaust blue 90%\npiece red infantry g2 north\n"
                   "piece blue cavalry g5 south\n" RED_MOVES
                   "shoot c2 c5\nroll 5 6 1\nshoot g2 g5\nroll 6 6 6\n");
    json_t *answer = ask(session, "scenario");
    Session *restated = open_text(json_string_value(json_object_get(answer, "file")));
    assert_includes(view(restated),
                    "{'pieces':[{'strength':3},{'strength':3},{'square':'c5','strength':2,'pinned':true}],"
                    "'exhaustion':{'red':null,'blue':{'began':6,'lost':4,'limit':6}}}");
    json_decref(answer);
    session_close(restated);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_names_its_line_and_its_cause),
        cmocka_unit_test(a_rule_that_can_never_apply_draws_a_warning),
        cmocka_unit_test(a_refused_order_names_the_house_rule),
        cmocka_unit_test(a_restated_position_keeps_its_damage_pins_and_casualties),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
