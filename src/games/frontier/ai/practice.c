/* Scenarios to train on: generated battles on either grid, half of them under house rules drawn at random.
   No shipped scenario or rule set is among them, so the weights do not change with those, and are not fitted
   to them. A draw is never made twice in one expression, as C leaves their order open. */
#include "core/generate/generator.h"
#include "games/frontier/ai/tactics.h"

/* In per cent. */
enum { HOUSE_RULED = 45, PLAIN_ON_HEXES = 20, HOUSE_ON_HEXES = 45 };

static const char *const variations[] = {
    "break red 2\nbreak blue 2",
    "break red 3\nties red",
    "break blue 3\nties blue",
    "option sidestep yes\noption pass-friends yes",
    "option battles optional",
    "option objectives occupied",
    "option walls rampart",
    "troop cavalry cavalry move 4 power 5 worth 2",
    "troop command command move 3 power 6 worth 4",
    "troop native-infantry infantry move 3 power 3",
};

static const char *const tables[] = {
    "1-4 miss 5-6 hit",
    "1-3 miss 4-6 hit",
    "1-3 miss 4 retreat 5-6 hit",
    "1-2 miss 3-4 pin 5-6 hit",
    "1-3 miss 4-5 hit 6 2hits",
    "1-3 miss 4 pin 5 retreat 6 destroy",
    "1-2 miss 3 retreat 4-5 hit 6 2hits",
};

static const char *const saves[] = {
    "1-4 hit 5-6 miss",
    "1-2 hit 3-6 retreat",
    "1-4 hit 5-6 retreat",
    "1-2 hit 3-4 pin 5 retreat 6 miss",
};

static const char *const fight_rules[] = {
    "modify fight die +1 if led",
    "modify fight die +1 per friend",
    "modify fight die -1 if enemy in wood/town",
    "modify fight hits half if attacking and enemy higher",
    "modify fight dice +1 if is any-cavalry and attacking and moved",
    "modify fight hits double if enemy flanked\noption turning no",
    "modify fight die -2 if flanked\noption turning no",
    "modify fight dice none if not attacking",
    "modify fight die -1 if pinned",
    "option modifiers none",
    "option battles optional",
    "option retreats chosen",
    "option initiative red",
    "going any-cavalry/any-artillery wood never",
    "going any wood/town stop",
    "going any hill 2",
};

static const char *const shooting_rules[] = {
    "modify shoot die -1 if enemy in wood/town",
    "modify shoot hits half if enemy in wood/town",
    "modify shoot die -1 if moved",
    "modify shoot die -1 if beyond 2",
    "modify shoot dice +1 if not beyond 2",
    "modify shoot die +1 if enemy flanked",
    "modify shoot die +1 if higher",
};

/* Adds lines from the list for as long as the chance holds. */
static void draw_lines(Rng *rng, const char *const *lines, uint32_t count, int chance, Text *file)
{
    while (draw_chance(rng, chance))
        text_printf(file, "%s\n", lines[rng_below(rng, count)]);
}

/* Ends a `fight` or `shoot` statement with a throw that suits pieces of that strength. */
static void draw_throw(Rng *rng, int strength, const char *table, Text *file)
{
    if (strength > 6)
        text_add(file, "dice 1 on score");
    else if (strength > 1 && draw_chance(rng, 30))
        text_printf(file, "dice strength on %s", table);
    else
        text_printf(file, "dice %d on %s", draw_between(rng, 1, strength > 2 ? 3 : strength), table);
}

static void draw_shooting(Rng *rng, int strength, Text *file)
{
    text_printf(file, "table aimed %s\n", DRAW_FROM(rng, tables));
    text_printf(file, "shoot %s ",
                draw_chance(rng, 70) ? "any-infantry/any-maxim" : "infantry/cavalry/maxim");
    text_printf(file, "range %d ", draw_between(rng, 2, 4));
    draw_throw(rng, strength, "aimed", file);
    if (draw_chance(rng, 65)) {
        text_printf(file, "\nshoot any-artillery range %d ", draw_between(rng, 5, 8));
        draw_throw(rng, strength, "aimed", file);
        text_add(file, draw_chance(rng, 30) ? " indirect" : "");
    }
    text_add(file, draw_chance(rng, 35) ? "\noption shooting or-move\n" : "\n");
    draw_lines(rng, shooting_rules, COUNT_OF(shooting_rules), 65, file);
}

static void draw_house_rules(Rng *rng, Text *file)
{
    static const int strengths[] = {1, 2, 2, 3, 3, 4, 4, 6, 9, 12};
    static const char *const activations[] = {"2", "4", "d6", "d3+1", "d6+2"};
    int strength = DRAW_FROM(rng, strengths);
    text_printf(file, "strength any %d\n", strength);
    if (strength > 2 && draw_chance(rng, 50))
        text_printf(file, "strength any-artillery/any-command/any-train %d\n", strength / 2);
    bool by_power = draw_chance(rng, 35);
    if (!by_power)
        text_printf(file, "table close %s\n", DRAW_FROM(rng, tables));
    text_printf(file, "fight %s ",
                draw_chance(rng, 75) ? "any-infantry/any-cavalry/any-maxim/any-command" : "any");
    draw_throw(rng, strength, by_power ? "power" : "close", file);
    text_add(file, "\n");
    if (draw_chance(rng, 70))
        draw_shooting(rng, strength, file);
    if (strength <= 4 && draw_chance(rng, 30))
        text_printf(file, "table save %s\nhit any on save\n", DRAW_FROM(rng, saves));
    if (draw_chance(rng, 25))
        text_printf(file, "activations any %s\n", DRAW_FROM(rng, activations));
    if (draw_chance(rng, 25))
        text_printf(file, "exhaust any %d%%\n", draw_between(rng, 25, 50));
    draw_lines(rng, fight_rules, COUNT_OF(fight_rules), 72, file);
}

void frontier_write_practice(const Game *game, Rng *rng, bool hexes, Text *file)
{
    bool house_ruled = draw_chance(rng, HOUSE_RULED);
    Recipe recipe = {.seed = rng_next(rng), .scale = SEED_CHOOSES, .mission = SEED_CHOOSES};
    recipe.hexes = draw_chance(rng, house_ruled ? HOUSE_ON_HEXES : PLAIN_ON_HEXES) || hexes;
    generate_scenario(game, recipe, file);
    if (draw_chance(rng, 20))
        text_printf(file, "limit %d\n", draw_between(rng, 4, 18));
    draw_lines(rng, variations, COUNT_OF(variations), 25, file);
    if (house_ruled)
        draw_house_rules(rng, file);
}
