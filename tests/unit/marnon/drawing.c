/* The statements that draw a war's map. */
#include "games/marnon/notation/drawing.h"

#include "games/marnon/rules/setup.h"
#include "games/marnon/show/show.h"
#include "support/check.h"

/* Nine lines, so that a statement added to it is on line 10. */
#define WAR                                                                                                  \
    "sandtable 1\ngame marnon\narea home town red\narea amnon-vale open\narea far town blue\n"               \
    "link home amnon-vale\nriver amnon-vale far\nplace red home 1inf\nplace blue far 1inf\n"

enum { HOME, VALE, FAR };

static const Setup *map_of(const Session *session)
{
    return setup_of(top_frame(session)->scenario);
}

static void assert_drawn(const char *file, const char *expected)
{
    Session *session = open_text(file);
    Text text = {0};
    Json json = {.out = &text};
    put_object(&json, NULL);
    marnon_put_drawing(top_frame(session)->scenario, &json);
    put_close(&json);
    assert_contains(text_string(&text), expected);
    text_free(&text);
    session_close(session);
}

static void names_come_from_ids_unless_given(void **state)
{
    (void)state;
    Session *session = open_text(WAR "name far Loin\nNAME Far Très Loin, #2\n");
    assert_string_equal(area_name(map_of(session), HOME), "Home");
    assert_string_equal(area_name(map_of(session), VALE), "Amnon Vale");
    assert_string_equal(area_name(map_of(session), FAR), "Très Loin, #2");
    session_close(session);
}

static void a_position_is_the_first_point_of_the_last_at(void **state)
{
    (void)state;
    Session *session = open_text(WAR "at home 1 2\nat home 30, 40, 50, 60\n");
    MapPoint point = map_of(session)->drawing->at[HOME]->points[0];
    assert_int_equal(point.x, 30);
    assert_int_equal(point.y, 40);
    assert_null(map_of(session)->drawing->at[FAR]);
    session_close(session);
}

static void a_standing_bridge_runs_both_ways(void **state)
{
    (void)state;
    Session *session = open_text(WAR "bridged amnon-vale home\n");
    assert_true(area_bridged(&map_of(session)->areas[HOME], VALE));
    assert_true(area_bridged(&map_of(session)->areas[VALE], HOME));
    assert_false(area_bridged(&map_of(session)->areas[VALE], FAR));
    session_close(session);
}

static void a_bare_map_has_an_empty_atlas(void **state)
{
    (void)state;
    assert_drawn(
        WAR, "{\"atlas\":{\"places\":[],\"sea\":[],\"streams\":[],\"bridged\":[],\"labels\":[],"
             "\"sheet\":null,\"surround\":\"sea\",\"compass\":null,\"cartouche\":null,\"picture\":null}}");
}

static void each_statement_is_described(void **state)
{
    (void)state;
    assert_drawn(WAR "at far 1 2 3 4\n", "\"places\":[{\"id\":\"far\",\"points\":[[1,2],[3,4]]}]");
    assert_drawn(WAR "sea 1 2 3 4\nsea 5 6\n", "\"sea\":[[1,2],[3,4],[5,6]]");
    assert_drawn(WAR "stream 1 2 3 4\nstream 5 6 7 8\n", "\"streams\":[[[1,2],[3,4]],[[5,6],[7,8]]]");
    assert_drawn(WAR "bridged amnon-vale home\n", "\"bridged\":[[\"home\",\"amnon-vale\"]]");
    assert_drawn(WAR "label river 1 2 350 R. Amnon\n",
                 "\"labels\":[{\"kind\":\"river\",\"at\":[1,2],\"angle\":350,\"text\":\"R. Amnon\"}]");
    assert_drawn(WAR "sheet 9 9\nsheet 800 600\nsurround land\ncompass 1 2\ncartouche 3 4\n",
                 "\"sheet\":[800,600],\"surround\":\"land\",\"compass\":[1,2],\"cartouche\":[3,4]");
}

static void mistakes_are_named(void **state)
{
    (void)state;
    assert_file_refused(WAR "at hom 1 2\n", 10, "did you mean 'home'");
    assert_file_refused(WAR "at home\n", 10, "the distance east");
    assert_file_refused(WAR "at home 1 2 3\n", 10, "the distance south");
    assert_file_refused(WAR "sea 10000 1\n", 10, "9999");
    assert_file_refused(WAR "stream 1 2\n", 10, "the distance east");
    assert_file_refused(WAR "bridged amnon-vale far\n", 10, "'link amnon-vale far' in place of 'river'");
    assert_file_refused(WAR "bridged home far\n", 10, "needs 'link home far'");
    assert_file_refused(WAR "label lake 1 2 0 Mere\n", 10, "the kind of label");
    assert_file_refused(WAR "label sea 1 2 360 Mere\n", 10, "359");
    assert_file_refused(WAR "sheet 0 5\n", 10, "the sheet's width");
    assert_file_refused(WAR "name home 1234567890123456789012345678901234567890123456789012345678901\n", 10,
                        "at most 60 letters");
}

static void assert_limit(const char *line, int most, const char *fragment)
{
    Text file = {0};
    text_add(&file, WAR);
    for (int i = 0; i < most; i++)
        text_add(&file, line);
    session_close(open_text(text_string(&file)));
    text_add(&file, line);
    assert_file_refused(text_string(&file), 10 + most, fragment);
    text_free(&file);
}

static void limits_have_their_own_refusals(void **state)
{
    (void)state;
    assert_limit("sea 1 2 3 4\n", MOST_MAP_POINTS / 2, "at most 4000 points");
    assert_limit("label land 1 2 0 Here\n", MOST_MAP_LABELS, "at most 100 labels");
}

static void a_picture_is_raster_data_and_nothing_else(void **state)
{
    (void)state;
    assert_drawn(WAR "picture 800 600\npicture-data /9j/4AAQ SkZJ\npicture-data Rg==\n",
                 "\"picture\":{\"type\":\"image/jpeg\",\"width\":800,\"height\":600}");
    assert_drawn(WAR "picture 8 6\npicture-data iVBORw0KGgoA\n", "image/png");
    assert_drawn(WAR "picture 8 6\n", "\"picture\":null");
    assert_file_refused(WAR "picture-data https://example.com/map.png\n", 10, "written in base64");
    assert_file_refused(WAR "picture-data PHN2ZyB4bWxucz0i\n", 10, "a PNG, a JPEG or a WebP");
    assert_file_refused(WAR "picture-data /9j/ \"><script>\n", 10, "written in base64");
    assert_file_refused(WAR "picture 0 6\n", 10, "the picture's width");
}

static void a_picture_has_a_limit(void **state)
{
    (void)state;
    enum { LINE = 2048 };
    Text file = {0};
    text_add(&file, WAR);
    for (int i = 0; i < PICTURE_MOST_LETTERS / LINE; i++)
        text_printf(&file, "picture-data /9j/%0*d\n", LINE - 4, 0);
    session_close(open_text(text_string(&file)));
    text_add(&file, "picture-data A\n");
    assert_file_refused(text_string(&file), 10 + PICTURE_MOST_LETTERS / LINE, "at most 524288 letters");
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_come_from_ids_unless_given),
        cmocka_unit_test(a_position_is_the_first_point_of_the_last_at),
        cmocka_unit_test(a_standing_bridge_runs_both_ways),
        cmocka_unit_test(a_bare_map_has_an_empty_atlas),
        cmocka_unit_test(each_statement_is_described),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(limits_have_their_own_refusals),
        cmocka_unit_test(a_picture_is_raster_data_and_nothing_else),
        cmocka_unit_test(a_picture_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
