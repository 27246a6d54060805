/* No figure is made or lost in the crossing between map and field, over thousands of seeded campaigns. */
#include "core/ai/tactics.h"
#include "core/generate/generator.h"
#include "games/campaign/rules/offer.h"
#include "games/frontier/rules/outcome.h"
#include "games/games.h"
#include "support/check.h"

extern const Game campaign_game;

enum { MAPS = 200, CAMPAIGNS_A_MAP = 10 };

/* What the marks say was lost in the battle in hand, and totals over all of them. */
typedef struct Books {
    int lost[2][TROOP_KINDS + 1];
    int battles, figures_lost, areas_taken;
} Books;

static void note_loss(void *books, Mark mark)
{
    if (mark.type == MARK_LOSS)
        ((Books *)books)->lost[mark.side][mark.kind]++;
}

/* Counted area by area, and not from the state's own totals. */
static int figures(const Frame *map, int side, int kind)
{
    const Position *position = position_of(map->state);
    int count = 0;
    for (int area = 0; area < setup_of(map->scenario)->area_count; area++)
        if (position->side[area] == side)
            count += kind == LEADER ? __builtin_popcount(position->leaders[area])
                                    : troops_count(position->troops[area], kind);
    return count;
}

static void step(Stack *stack, Rng *rng, Events *events)
{
    const Frame *top = stack_top(stack);
    const Game *game = top->scenario->game;
    uint8_t faces[MOST_DICE];
    if (side_to_act(top->state)) {
        Policy *policy = rng_below(rng, 4) ? game->tactics->recruit : game->pick;
        stack_apply(stack, policy(top->scenario, top->state, rng), events);
    } else {
        rng_roll(rng, faces, top->state->dice);
        stack_roll(stack, faces, events);
    }
}

static void every_figure_is_on_the_field(const Stack *stack, const MapAttack *attack)
{
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        int side = side_of_part(attack, part), trays[TROOP_KINDS + 1] = {0};
        for (int number = 0; number < frontier_tray_count(stack->battle.scenario, NULL, side); number++)
            trays[tray_kind(frontier_tray(stack->battle.scenario, NULL, side, number).troop)]++;
        Troops troops = attack->force[part].troops;
        for (int kind = INF; kind < TROOP_KINDS && troops_total(troops) <= MOST_FIELDED; kind++)
            assert_int_equal(trays[kind], troops_count(troops, kind) * (kind <= CAV ? 2 : 1));
        assert_int_equal(trays[LEADER] > 0, attack->force[part].leaders != 0);
    }
}

static void fight_and_account(Stack *stack, Rng *rng, Books *books)
{
    const Frame *map = &stack->outer;
    MapAttack attack = campaign_attack(map->scenario, map->state);
    Events events = {.count = note_loss, .counter = books};
    /* The books open with what is on the map, and each loss is added back to what is left there. */
    for (int side = RED; side <= BLUE; side++)
        for (int kind = INF; kind <= LEADER; kind++)
            books->lost[side][kind] = -figures(map, side, kind);
    int before = troops_total(position_of(map->state)->on_map[RED]) +
                 troops_total(position_of(map->state)->on_map[BLUE]);

    Error error;
    if (!stack_open_battle(stack, NULL, &events, &error))
        fail_msg("line %d of a battle's header: %s", error.line, error.message);
    every_figure_is_on_the_field(stack, &attack);
    while (in_combat(position_of(map->state)))
        step(stack, rng, &events);

    for (int side = RED; side <= BLUE; side++)
        for (int kind = INF; kind <= LEADER; kind++)
            assert_int_equal(books->lost[side][kind] + figures(map, side, kind), 0);
    const Position *position = position_of(map->state);
    books->battles++;
    books->figures_lost +=
        before - troops_total(position->on_map[RED]) - troops_total(position->on_map[BLUE]);
    books->areas_taken += has_troops(position, attack.to, attack.side);
}

static Scenario *random_campaign(uint64_t seed)
{
    static const char *const variants[] = {"", "option rout no\n", "option trapped stand\n",
                                           "option engineers foot\n"};
    Text header = {0};
    Problems problems = {0};
    generate_scenario(&campaign_game, (Recipe){seed, SCALE_SMALL, SEED_CHOOSES, .hexes = false}, &header);
    text_printf(&header, "limit 2\noption battle-size %d\n%s", 1 + (int)(seed % 3), variants[seed % 4]);
    Scenario *scenario = scenario_parse(header.data, all_games, &problems);
    assert_int_equal(problems.count, 0);
    text_free(&header);
    return scenario;
}

static void the_books_balance_after_every_battle(void **unused)
{
    (void)unused;
    Books books = {0};
    Rng rng = rng_stream(5, 0);
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        Scenario *scenario = random_campaign(seed);
        for (int i = 0; i < CAMPAIGNS_A_MAP; i++) {
            Stack stack;
            assert_true(stack_start(&stack, scenario, NULL));
            while (!stack_over(&stack)) {
                if (stack_awaits_header(&stack))
                    fight_and_account(&stack, &rng, &books);
                else
                    step(&stack, &rng, NULL);
            }
            stack_free(&stack);
        }
        scenario_free(scenario);
    }
    print_message("%d battles, %d figures lost, %d areas taken\n", books.battles, books.figures_lost,
                  books.areas_taken);
    assert_true(books.battles > 1000 && books.figures_lost > 500 && books.areas_taken > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_books_balance_after_every_battle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
