/* Sight and fields of fire are the same on a mirrored or turned board, on either grid. */
#include "table.h"

#include "games/frontier/notation/notation.h"
#include "games/frontier/rules/sight.h"

enum { RADIUS = 4, MIDDLE = RADIUS + 1, SIDE_LENGTH = 2 * MIDDLE + 1 };

/* A mirror image or not, and then so many turns about the middle square. */
typedef struct Symmetry {
    const Setup *setup;
    bool mirrored;
    int turns;
} Symmetry;

static int facing_under(Symmetry symmetry, int facing)
{
    int facings = symmetry.setup->grid.facings;
    return ((symmetry.mirrored ? facings - facing : facing) + symmetry.turns) % facings;
}

/* Walks out from the middle, with each step turned. */
static Square square_under(Symmetry symmetry, Square square)
{
    const Setup *setup = symmetry.setup;
    Square image = square_at(MIDDLE, MIDDLE);
    for (Square at = image; at != square;) {
        int facing = frontier_facing_toward(setup, at, square);
        at = beside(setup, at, facing);
        image = beside(setup, image, facing_under(symmetry, facing));
    }
    return image;
}

static int list_disc(const Setup *setup, Square *disc)
{
    int count = 0;
    for (int n = 0; n < square_count(setup); n++)
        if (distance(setup, square_at(MIDDLE, MIDDLE), nth_square(setup, n)) <= RADIUS)
            disc[count++] = nth_square(setup, n);
    return count;
}

static Session *open_ground(const char *grid, const Symmetry *symmetry)
{
    Text file = {0};
    Rng rng = {3};
    Square disc[MOST_SQUARES];
    text_printf(&file, HEAD "grid %s\nboard %d %d\npiece red infantry a1 n\npiece blue infantry a3 n\n", grid,
                SIDE_LENGTH, SIDE_LENGTH);
    for (int i = 0, count = symmetry ? list_disc(symmetry->setup, disc) : 0; i < count; i++) {
        static const char *const kinds[] = {"wood", "hill 1", "hill 2"};
        Square square = square_under(*symmetry, disc[i]);
        uint32_t kind = rng_below(&rng, 16);
        int side = facing_under(*symmetry, (int)rng_below(&rng, (uint32_t)symmetry->setup->grid.facings));
        if (kind < COUNT_OF(kinds))
            text_printf(&file, "%s %s\n", kinds[kind], SQUARE(square));
        else if (kind < 7)
            text_printf(&file, "wall %s/%s\n", SQUARE(square), SQUARE(beside(symmetry->setup, square, side)));
    }
    Session *session = open_text(file.data);
    text_free(&file);
    return session;
}

static void assert_alike(const Setup *setup, const Setup *image, Symmetry symmetry)
{
    Square disc[MOST_SQUARES];
    int count = list_disc(setup, disc), hidden = 0, walled = 0;
    for (int n = 0; n < count * count; n++) {
        Square a = disc[n / count], b = disc[n % count], c = square_under(symmetry, a),
               d = square_under(symmetry, b);
        if (a == b)
            continue;
        assert_int_equal(frontier_hidden(setup, NULL, a, b), frontier_hidden(image, NULL, c, d));
        assert_int_equal(frontier_hidden_from_shooting(setup, NULL, a, b),
                         frontier_hidden_from_shooting(image, NULL, d, c));
        assert_int_equal(frontier_over_wall(setup, a, b), frontier_over_wall(image, c, d));
        for (int facing = 0; facing < setup->grid.facings; facing++)
            assert_int_equal(in_field(setup, (Gun){a, facing, 5}, b),
                             in_field(image, (Gun){c, facing_under(symmetry, facing), 5}, d));
        hidden += frontier_hidden(setup, NULL, a, b);
        walled += frontier_over_wall(setup, a, b);
    }
    assert_in_range(hidden, count * count / 5, count * count * 4 / 5);
    assert_true(walled > count);
}

static void sight_and_fields_keep_every_symmetry(void **state)
{
    Session *bare = open_ground(*state, NULL);
    Symmetry symmetry = {.setup = setup_of(top_frame(bare)->scenario)};
    Session *original = open_ground(*state, &symmetry);
    for (int n = 1; n < 2 * symmetry.setup->grid.facings; n++) {
        symmetry.mirrored = n % 2;
        symmetry.turns = n / 2;
        Session *image = open_ground(*state, &symmetry);
        assert_alike(setup_of(top_frame(original)->scenario), setup_of(top_frame(image)->scenario), symmetry);
        session_close(image);
    }
    session_close(original);
    session_close(bare);
}

static void a_listed_field_is_every_square_in_it(void **state)
{
    Session *session = open_ground(*state, NULL);
    const Setup *setup = setup_of(top_frame(session)->scenario);
    for (int n = 0; n < square_count(setup) * setup->grid.facings; n++) {
        Gun gun = {nth_square(setup, n / setup->grid.facings), n % setup->grid.facings,
                   n % 7 ? n % 7 : LONGEST_RANGE};
        uint16_t field[MOST_SQUARES];
        int count = frontier_field(setup, gun, field), inside = 0;
        for (int i = 0; i < square_count(setup); i++)
            inside += in_field(setup, gun, nth_square(setup, i));
        assert_int_equal(count, inside);
        assert_int_equal(frontier_has_field(setup, gun), count > 0);
        for (int i = 0; i < count; i++)
            assert_true(in_field(setup, gun, field[i]));
    }
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(sight_and_fields_keep_every_symmetry, "squares"),
        cmocka_unit_test_prestate(sight_and_fields_keep_every_symmetry, "hexes"),
        cmocka_unit_test_prestate(a_listed_field_is_every_square_in_it, "squares"),
        cmocka_unit_test_prestate(a_listed_field_is_every_square_in_it, "hexes"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
