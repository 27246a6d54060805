/* A short run of each fuzz target: its seeds, what it has found before, and seeded changes to them. */
#include <string.h>

#include "fuzz/target.h"
#include "support/check.h"

enum { MUTANTS = 400 };

static void takes_its_seeds_and_their_mutants(void **state)
{
    const Target *target = *state;
    Seeds seeds = seeds_of(target);
    Rng rng = {0};
    int accepted = 0, mutants_accepted = 0;
    for (int i = 0; i < seeds.count; i++)
        accepted += target->run(seeds.inputs[i].data, seeds.inputs[i].length);
    for (int i = 0; i < MUTANTS; i++) {
        char input[MOST_INPUT_BYTES + 1];
        const Text *seed = &seeds.inputs[rng_below(&rng, (uint32_t)seeds.count)];
        size_t length = seed->length < MOST_INPUT_BYTES ? seed->length : MOST_INPUT_BYTES;
        memcpy(input, seed->data, length);
        for (int changes = 1 + i % 2; changes > 0; changes--)
            length = mutate(input, length, MOST_INPUT_BYTES, &rng);
        input[length] = '\0';
        mutants_accepted += target->run(input, length);
    }
    /* Otherwise the target is trying only one side of its reader. */
    assert_true(accepted > seeds.count / 3);
    assert_in_range(mutants_accepted, MUTANTS / 20, MUTANTS - MUTANTS / 20);
    seeds_free(&seeds);
}

int main(void)
{
    int failures = 0;
    for (const Target *const *target = all_targets; *target; target++) {
        const struct CMUnitTest tests[] = {
            {(*target)->name, takes_its_seeds_and_their_mutants, .initial_state = (void *)*target}};
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
