/* compare ATTACKS BATTLES RULES [FIELD]: fights attacks out between veterans, and prints how they differ from
   the dice. It takes so many attacks in each band of chance, and fights each so many times. RULES is a rule
   set for the battles or for the map, and FIELD a file of statements for a battlefield. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "games/campaign/ai/tactics.h"
#include "games/campaign/rules/offer.h"
#include "system/clocks.h"

/* The bands run from 0.05 to 0.75. */
enum { BANDS = 7, DEFAULT_LEAST = 3 };
static const double LOWEST = 0.05, BAND_WIDTH = 0.1;

/* Sums over attacks. Arrays of two are for ATTACKERS and DEFENDERS. */
typedef struct BandTotals {
    int attacks;
    double chance, fell, miss;
    double dice_losses[2], losses[2], losses_miss[2], worst_losses_miss;
    double seconds, most_seconds; /* taken to lay the battle out */
} BandTotals;

_Noreturn static void give_up(const char *message)
{
    exit(complain("%s", message));
}

/* One of training's random attacks, under the rule set and on the field. NULL if they forbid it. */
static Session *draw_attack(Rng *rng, const char *rules, const Text *field)
{
    Text drawn = {0}, file = {0};
    campaign_model.write_opening(rng, &drawn);
    const char *record = strstr(drawn.data, "play\n"), *area = strstr(drawn.data, "area f") + strlen("area ");
    text_add_bytes(&file, drawn.data, (size_t)(record - drawn.data));
    for (const char *line = text_string(field), *end; (end = strchr(line, '\n')); line = end + 1)
        text_printf(&file, "field %.*s %.*s\n", (int)strcspn(area, " "), area, (int)(end - line), line);
    if (!put_under_rules("the attack", &file, rules))
        exit(EXIT_BAD_INPUT);
    Problems problems;
    Session *header = session_open(file.data, file.length, &problems);
    if (!header)
        give_up(problems.kept[0].message);
    session_close(header);
    text_add(&file, record);
    Session *session = session_open(file.data, file.length, &problems);
    text_free(&drawn);
    text_free(&file);
    return session;
}

static double time_lay_out(const Frame *map)
{
    Text header = {0};
    double start = thread_seconds();
    map->scenario->game->lay_out(map->scenario, map->state, NULL, &header);
    text_free(&header);
    return thread_seconds() - start;
}

static MapAttack attack_of(const Session *session)
{
    const Frame *position = &session_stack(session)->outer;
    return campaign_attack(position->scenario, position->state);
}

static void veteran_step(Stack *stack, Rng *rng, Events *events)
{
    const Frame *top = stack_top(stack);
    if (side_to_act(top->state)) {
        stack_apply(stack, top->scenario->game->tactics->veteran(top->scenario, top->state, rng), events);
        return;
    }
    uint8_t faces[MOST_DICE];
    rng_roll(rng, faces, top->state->dice);
    stack_roll(stack, faces, events);
}

static void count_loss(void *lost, Mark mark)
{
    if (mark.type == MARK_LOSS && mark.kind != LEADER)
        ((int *)lost)[mark.side]++;
}

/* The whole way, as in a game: the choice, the battle and the retreats. */
static bool area_falls(const Stack *declared, const MapAttack *attack, Rng *rng, int lost[2])
{
    Stack stack = {0};
    Events events = {.count = count_loss, .counter = lost};
    Error error = {0, NO_MEMORY};
    if (!stack_copy(&stack, declared))
        give_up(error.message);
    const Position *position = position_of(stack.outer.state);
    while (in_combat(position)) {
        if (stack_awaits_header(&stack) && !stack_open_battle(&stack, NULL, &events, &error))
            give_up(error.message);
        veteran_step(&stack, rng, &events);
    }
    bool fell = has_troops(position, attack->to, attack->side);
    stack_free(&stack);
    return fell;
}

static BandTotals fight(const Session *session, const MapOdds *odds, int battles, Rng *rng)
{
    MapAttack attack = attack_of(session);
    BandTotals row = {.attacks = 1, .chance = odds->taken};
    row.seconds = row.most_seconds = time_lay_out(&session_stack(session)->outer);
    int lost[2] = {0, 0};
    for (int i = 0; i < battles; i++)
        row.fell += (double)area_falls(session_stack(session), &attack, rng, lost) / battles;
    row.miss = fabs(row.fell - row.chance);
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        for (int kind = INF; kind < TROOP_KINDS; kind++)
            row.dice_losses[part] += odds->losses[part][kind];
        row.losses[part] = (double)lost[side_of_part(&attack, part)] / battles;
        row.losses_miss[part] = fabs(row.losses[part] - row.dice_losses[part]);
    }
    row.worst_losses_miss = fmax(row.losses_miss[ATTACKERS], row.losses_miss[DEFENDERS]);
    return row;
}

static void add(BandTotals *sum, const BandTotals *row)
{
    sum->attacks += row->attacks;
    sum->chance += row->chance;
    sum->fell += row->fell;
    sum->miss += row->miss;
    sum->seconds += row->seconds;
    sum->most_seconds = fmax(sum->most_seconds, row->most_seconds);
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        sum->dice_losses[part] += row->dice_losses[part];
        sum->losses[part] += row->losses[part];
        sum->losses_miss[part] += row->losses_miss[part];
    }
    sum->worst_losses_miss = fmax(sum->worst_losses_miss, row->worst_losses_miss);
}

static void print_row(const char *name, const BandTotals *row)
{
    double n = row->attacks;
    printf("| %s | %d | %.2f | %.2f | %.3f |", name, row->attacks, row->chance / n, row->fell / n,
           row->miss / n);
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        printf(" %.2f / %.2f | %.2f |", row->dice_losses[part] / n, row->losses[part] / n,
               row->losses_miss[part] / n);
    printf("\n");
}

int main(int argc, char **argv)
{
    int attacks = argc >= 4 ? (int)strtol(argv[1], NULL, 10) : 0,
        battles = argc >= 4 ? (int)strtol(argv[2], NULL, 10) : 0;
    if (attacks < 1 || battles < 1)
        give_up("usage: compare ATTACKS BATTLES RULES [FIELD]");
    Text field = {0};
    if (argc > 4 && !read_plain_file(argv[4], &field))
        return EXIT_BAD_INPUT;
    BandTotals bands[BANDS] = {0}, all = {0}, large = {0};
    Rng rng = rng_stream(2, 0); /* not the stream of the fit */
    while (all.attacks < BANDS * attacks) {
        Session *session = draw_attack(&rng, argv[3], &field);
        if (!session)
            continue;
        MapAttack attack = attack_of(session);
        MapOdds odds = marnon_attack_odds(setup_of(session_stack(session)->outer.scenario), &attack);
        int band = (int)floor((odds.taken - LOWEST) / BAND_WIDTH);
        if (band >= 0 && band < BANDS && bands[band].attacks < attacks) {
            BandTotals row = fight(session, &odds, battles, &rng);
            add(&bands[band], &row);
            add(&all, &row);
            if (troops_total(attack.force[ATTACKERS].troops) >= DEFAULT_LEAST &&
                troops_total(attack.force[DEFENDERS].troops) >= DEFAULT_LEAST)
                add(&large, &row);
        }
        session_close(session);
    }
    printf("| chance by the dice | attacks | falls by the dice | falls in battle | mean miss "
           "| attackers' losses: dice / battle | mean miss | defenders' losses: dice / battle | mean miss |\n"
           "| --- | --- | --- | --- | --- | --- | --- | --- | --- |\n");
    for (int band = 0; band < BANDS; band++) {
        char name[32];
        snprintf(name, sizeof name, "%.2f to %.2f", LOWEST + band * BAND_WIDTH,
                 LOWEST + (band + 1) * BAND_WIDTH);
        print_row(name, &bands[band]);
    }
    print_row("all", &all);
    print_row("those of 3 figures a side or more", &large);
    printf("\nThe largest miss in one side's mean losses, in any one attack, is %.2f figures.\n",
           all.worst_losses_miss);
    printf("Laying a battle out takes %.2f s on average, and %.2f s at most.\n", all.seconds / all.attacks,
           all.most_seconds);
    text_free(&field);
    return 0;
}
