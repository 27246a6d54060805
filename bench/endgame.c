/* endgame SCENARIO...: what the first move gives away in last turns that can be solved exactly. */
#include <stdio.h>

#include "games/games.h"
#include "support/oracle.h"

enum { TRIALS = 30, MOST_POSITIONS = 200000 };

static const char *const agents[] = {"marshal", "veteran"};

static Scenario *read_scenario(const char *path)
{
    char header[4096] = "";
    FILE *file = fopen(path, "r");
    if (!file)
        return NULL;
    header[fread(header, 1, sizeof header - 1, file)] = '\0';
    fclose(file);
    Problems problems = {0};
    Scenario *scenario = scenario_parse(header, all_games, &problems);
    if (!problems.count)
        return scenario;
    scenario_free(scenario);
    return NULL;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        Scenario *scenario = read_scenario(argv[i]);
        if (!scenario) {
            fprintf(stderr, "%s is no scenario\n", argv[i]);
            return 1;
        }
        EndgameLoss losses[COUNT_OF(agents)] = {0};
        for (uint64_t seed = 1000; seed < 1000 + TRIALS; seed++)
            endgame_trial(scenario, seed, MOST_POSITIONS, agents, losses, COUNT_OF(agents));
        printf("%s: %d positions", argv[i], losses[0].positions);
        for (int agent = 0; agent < COUNT_OF(agents) && losses[0].positions; agent++)
            printf("; %s gives away %.4f (at worst %.4f)", agents[agent],
                   losses[agent].total / losses[agent].positions, losses[agent].worst);
        printf("\n");
        fflush(stdout);
        scenario_free(scenario);
    }
    return 0;
}
