/* fuzz --target=NAME [--seconds=N] [--sow=FOLDER] LIBFUZZER-ARGUMENTS...
   libFuzzer's own limit is by the wall's clock, so --seconds adds one of processor time. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "fuzz/target.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

static const Target *target;
static double seconds;

static const char *option(char **words, const char *name)
{
    for (; *words; words++)
        if (strncmp(*words, name, strlen(name)) == 0)
            return *words + strlen(name);
    return "";
}

static void sow(const char *folder)
{
    Seeds seeds = seeds_of(target);
    for (int i = 0; i < seeds.count; i++) {
        Text path = {0};
        text_printf(&path, "%s/seed-%d", folder, i);
        FILE *file = fopen(text_string(&path), "wb");
        require(file && fwrite(seeds.inputs[i].data, seeds.inputs[i].length, 1, file) && fclose(file) == 0);
        text_free(&path);
    }
    seeds_free(&seeds);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    for (const Target *const *each = all_targets; *each; each++)
        if (strcmp((*each)->name, option(*argv, "--target=")) == 0)
            target = *each;
    if (!target)
        fault("give --target=NAME, with the name of a file in tests/fuzz/targets");
    seconds = strtod(option(*argv, "--seconds="), NULL);
    if (*option(*argv, "--sow="))
        sow(option(*argv, "--sow="));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static unsigned runs;
    /* Of just the size, so that ASan sees a read past the end. */
    char *input = calloc(size + 1, 1);
    require(input);
    memcpy(input, data, size);
    target->run(input, size);
    free(input);
    /* libFuzzer takes this signal as a request to print its figures and finish. */
    if (seconds > 0 && ++runs % 64 == 0 && (double)clock() / CLOCKS_PER_SEC >= seconds)
        raise(SIGUSR1);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    Rng rng = rng_stream(seed, 0);
    return rng_below(&rng, 2) ? mutate((char *)data, size, most, &rng) : LLVMFuzzerMutate(data, size, most);
}
