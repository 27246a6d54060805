/* drill GAMES SEED [RATE] goes on from the doctrine that is built in, and prints the new doctrine.c. */
#include "drill.h"

#include <math.h>
#include <stdio.h>

enum { BATCH = 32, CRITIC_ALONE = 500 /* games before the doctrine starts to learn */, REPORT = 10000 };

#define NUMBERS_IN(type) ((int)(sizeof(type) / sizeof(float)))
_Static_assert(NUMBERS_IN(Doctrine) <= MOST_NUMBERS && NUMBERS_IN(Critic) <= MOST_NUMBERS, "room to learn");

void learner_step(Learner *learner, float *numbers, int count, float rate)
{
    learner->steps++;
    float warmed = sqrtf(1 - powf(0.995F, (float)learner->steps)) / (1 - powf(0.9F, (float)learner->steps));
    for (int i = 0; i < count; i++) {
        float gradient = learner->gradient[i];
        learner->mean[i] += 0.1F * (gradient - learner->mean[i]);
        learner->square[i] += 0.005F * (gradient * gradient - learner->square[i]);
        numbers[i] += rate * warmed * learner->mean[i] / (sqrtf(learner->square[i]) + 1e-4F);
        learner->gradient[i] = 0;
    }
}

/* A small pull toward zero keeps the numbers that seldom matter from drifting at random. */
static void fade(float *numbers, int count, float share)
{
    for (int i = 0; i < count; i++)
        numbers[i] -= share * numbers[i];
}

/* A mood that nothing rouses could never learn, so each such one starts from small random numbers. */
static void wake_moods(Doctrine *doctrine, Rng *rng)
{
    for (int mood = 0; mood < MOODS; mood++) {
        bool asleep = true;
        for (int sign = 0; sign < SIGNS; sign++)
            asleep &= doctrine->rouses[sign][mood] == 0;
        for (int sign = 0; asleep && sign < SIGNS; sign++)
            doctrine->rouses[sign][mood] = 0.8F * (float)(rng_unit(rng) - 0.5);
    }
}

static void print_row(const float *numbers, int count, int decimals)
{
    printf("        {");
    for (int i = 0; i < count; i++)
        printf("%s%.*fF", i == 0 ? "" : i % 12 ? ", " : ",\n         ", decimals, (double)numbers[i]);
    printf("},\n");
}

/* A member that is one row, or a table of them. */
static void print_member(const char *name, const float *numbers, int rows, int columns, int decimals)
{
    printf("    .%s =%s\n", name, rows > 1 ? " {" : "");
    for (int row = 0; row < rows; row++)
        print_row(numbers + row * columns, columns, decimals);
    if (rows > 1)
        printf("    },\n");
}

static void print_doctrine(const Doctrine *doctrine)
{
    printf("/* Written by `make drill`. terms.h names the signs and the terms, in this order. */\n"
           "#include \"games/frontier/tactics/doctrine.h\"\n#include \"games/frontier/tactics/critic.h\"\n\n"
           "// clang-format off\nconst Doctrine frontier_doctrine = {\n");
    print_member("temper", doctrine->temper, 1, MOODS, 2);
    print_member("rouses", (const float *)doctrine->rouses, SIGNS, MOODS, 2);
    print_member("habit", doctrine->habit, 1, TERMS, 2);
    print_member("shifts", (const float *)doctrine->shifts, MOODS, TERMS, 2);
    printf("};\n\n");
}

static void print_critic(const Critic *critic)
{
    printf("const Critic frontier_critic = {\n");
    print_member("bias", critic->bias, 1, CRITIC_UNITS, 3);
    print_member("in", (const float *)critic->in, CRITIC_INPUTS, CRITIC_UNITS, 3);
    print_member("out", critic->out, 1, CRITIC_UNITS, 3);
    print_member("direct", critic->direct, 1, CRITIC_INPUTS, 3);
    printf("};\n// clang-format on\n");
}

/* Two games in three are against the recruit, so that the doctrine does not learn to beat only itself. */
static void train(Drill *drill, const Pool *pool, long games, float rate)
{
    float score = 0;
    for (long game = 1; game <= games; game++) {
        uint32_t among = (uint32_t)(rng_below(&drill->rng, 3) == 0 ? pool->shipped : pool->count);
        int recruit = game % 3 == 2 ? NOBODY : (int)(game % 3);
        float red = drill_game(drill, pool->scenarios[rng_below(&drill->rng, among)], recruit);
        score += recruit == NOBODY ? 0 : recruit == BLUE ? red : 1 - red;
        if (game % BATCH == 0) {
            float cooling = 1.03F - (float)game / (float)games;
            learner_step(&drill->critic_learner, (float *)&drill->critic, NUMBERS_IN(Critic),
                         0.002F * cooling);
            learner_step(&drill->doctrine_learner, (float *)&drill->doctrine, NUMBERS_IN(Doctrine),
                         game < CRITIC_ALONE ? 0 : rate * cooling);
            fade(&drill->doctrine.shifts[0][0], MOODS * TERMS, 0.02F * rate * cooling);
        }
        if (game % REPORT == 0) {
            fprintf(stderr, "%ld games: %.1f%% against the recruit\n", game, 150 * (double)score / REPORT);
            score = 0;
        }
    }
}

int main(int argc, char **argv)
{
    static Drill drill;
    static Pool pool;
    if (argc < 3 || argc > 4) {
        fputs("usage: drill GAMES SEED [RATE]\n", stderr);
        return 2;
    }
    drill.rng = rng_stream(strtoull(argv[2], NULL, 10), 0);
    drill.doctrine = frontier_doctrine;
    wake_moods(&drill.doctrine, &drill.rng);
    drill.critic = frontier_critic;
    pool_fill(&pool, &drill.rng);
    train(&drill, &pool, strtol(argv[1], NULL, 10), argc == 4 ? strtof(argv[3], NULL) : 0.004F);
    print_doctrine(&drill.doctrine);
    print_critic(&drill.critic);
    pool_free(&pool);
    return 0;
}
