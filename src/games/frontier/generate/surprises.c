/* A generated battle's surprises. Each treats the sides alike, or gives on average what the plain battle has.
 */
#include "games/frontier/generate/generate.h"

void sketch_choose_devices(Sketch *sketch)
{
    uint8_t order[DEVICES];
    bool has_latecomers = sketch->mission == MISSION_CROSSING || sketch->mission == MISSION_RAID;
    sketch->luck = rng_stream(sketch->rng->state, 0);
    draw_order(&sketch->luck, order, DEVICES);
    for (int i = 0; i < DEVICES; i++)
        sketch->devices[order[i]] = i < 3;
    /* Latecomers are always diced for. Where there are none, blinds take their place. */
    sketch->devices[DEVICE_BLINDS] |= sketch->devices[DEVICE_COLUMNS] && !has_latecomers;
    sketch->devices[DEVICE_COLUMNS] = has_latecomers;
}

static void write_facing(const Sketch *sketch, Role role)
{
    text_add(sketch->out, sketch_side(sketch, role) == RED ? " north\n" : " south\n");
}

/* Up to `count` open squares of a role's own edge, the nearest to that column first. */
static void write_edge(Sketch *sketch, Role role, int x, int count)
{
    for (int i = 0; i < 2 * sketch->width && count; i++) {
        Spot spot = {x + (i % 2 ? (i + 1) / 2 : -i / 2), role == ROLE_ATTACKER ? 0 : sketch->height - 1};
        if (sketch_holds(sketch, spot) && !sketch_plot(sketch, spot)->lake && count--)
            sketch_write_spot(sketch, " ", spot);
    }
    write_facing(sketch, role);
}

void sketch_write_blind(Sketch *sketch, Role role, const char *const *troops, int count)
{
    text_printf(sketch->out, "blind %s-blind as %s among nothing", side_word(sketch_side(sketch, role)),
                troops[0]);
    for (int i = 0; i < count; i++)
        text_printf(sketch->out, " %s", troops[i]);
    text_add_char(sketch->out, '\n');
}

void sketch_write_column(Sketch *sketch)
{
    static const char *const rows[] = {"1", "2-5", "6"};
    const int columns[] = {1, sketch->sites[0].spot.x, sketch->width - 2};
    text_add(sketch->out, "due help 2 on 4\nsurprise help\n");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        text_printf(sketch->out, "enter help %s", rows[i]);
        write_edge(sketch, ROLE_DEFENDER, columns[i], 5);
    }
}

static void write_cards(Sketch *sketch)
{
    static const struct {
        const char *name, *news, *troop;
    } cards[] = {{"stragglers", "Stragglers rejoin the army of", "native-infantry"},
                 {"patrol", "A patrol, given up for lost, rides in to", "native-cavalry"},
                 {"volunteers", "The country people take up arms for", "native-infantry"}};
    int card = draw_between(&sketch->luck, 0, COUNT_OF(cards) - 1);
    const char *name = cards[card].name;
    text_printf(sketch->out, "\nevent fortune when each sequence\nthen fortune draw 1 red-%s 6 blue-%s\n",
                name, name);
    for (Role role = ROLE_ATTACKER; role <= ROLE_DEFENDER; role++) {
        const char *side = side_word(sketch_side(sketch, role));
        text_printf(sketch->out, "event %s-%s\nsurprise %s-%s\n", side, name, side, name);
        text_printf(sketch->out, "then %s-%s tell %s %s.\n", side, name, cards[card].news,
                    sketch->nations[role].name);
        text_printf(sketch->out, "then %s-%s bring %s %s", side, name, side, cards[card].troop);
        write_edge(sketch, role, draw_between(&sketch->luck, 0, sketch->width - 1), 1);
    }
}

static void write_commanders(Sketch *sketch)
{
    for (int side = RED; side <= BLUE; side++) {
        const char *word = side_word(side);
        text_printf(sketch->out, "\nchoice %s-commander 1-2 %s-bold 3-4 %s-steady 5-6 %s-cautious\n", word,
                    word, word, word);
        text_printf(sketch->out, "if %s-bold commander %s bold\n", word, word);
        text_printf(sketch->out, "if %s-cautious commander %s cautious\n", word, word);
        text_printf(sketch->out, "surprise %s-commander\n", word);
    }
}

/* A storm floods the low ground about a spot between the armies, or a fire burns off the woods. */
static void write_weather(Sketch *sketch)
{
    bool fire = draw_chance(&sketch->luck, 40);
    const char *name = fire ? "fire" : "cloudburst";
    Spot middle = {draw_between(&sketch->luck, 2, sketch->width - 3), sketch->height / 2 - 1};
    int count = 0;
    for (int i = 0; i < sketch->width * sketch->height; i++) {
        Spot spot = {i / sketch->height, i % sketch->height};
        const Plot *plot = sketch_plot(sketch, spot);
        int across = spot.x - middle.x, up = spot.y - middle.y;
        bool low = !(plot->level || plot->wood || plot->town || plot->river || plot->lake || plot->road);
        if (fire ? !plot->wood : !low || across * across + 3 * up * up > 5)
            continue;
        if (!count++)
            text_printf(sketch->out, "\nif %s %s", name, fire ? "clear wood" : "river");
        sketch_write_spot(sketch, " ", spot);
    }
    if (count)
        text_printf(sketch->out, "\nevent %s when from sequence 2 on 5+\nsurprise %s\nthen %s tell %s\n",
                    name, name, name,
                    fire ? "A spark catches in the dry brush, and the woods are burnt to stumps."
                         : "A cloudburst floods the low ground, which must now be waded.");
}

/* The chief town must be won house by house. */
static void write_town(Sketch *sketch)
{
    Spot centre = sketch->sites[0].spot;
    sketch_write_spot(sketch, "\nextent ", centre);
    for (int i = 0; i < 9; i++) {
        Spot spot = {centre.x + i % 3 - 1, centre.y + i / 3 - 1};
        bool taken = false;
        for (int other = 1; other < SKETCH_SITES; other++)
            taken |= sketch->sites[other].spot.x == spot.x && sketch->sites[other].spot.y == spot.y;
        if (sketch_holds(sketch, spot) && sketch_plot(sketch, spot)->town && !taken)
            sketch_write_spot(sketch, " ", spot);
    }
    sketch_write_spot(sketch, "\nheld ", centre);
    text_add(sketch->out, " most\n");
}

void sketch_surprises(Sketch *sketch)
{
    if (sketch->devices[DEVICE_TOWN])
        write_town(sketch);
    if (sketch->devices[DEVICE_CARDS])
        write_cards(sketch);
    if (sketch->devices[DEVICE_WEATHER])
        write_weather(sketch);
    if (sketch->devices[DEVICE_COMMANDERS])
        write_commanders(sketch);
}
