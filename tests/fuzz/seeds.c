#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "fuzz/target.h"

const Target *const all_targets[] = {&file_target,  &action_target,  &protocol_target,
                                     &shard_target, &request_target, NULL};

static void keep(Seeds *seeds, Text *input)
{
    Text *inputs = realloc(seeds->inputs, (size_t)(seeds->count + 1) * sizeof *inputs);
    require(inputs && input->data);
    inputs[seeds->count++] = *input;
    seeds->inputs = inputs;
    *input = (Text){0};
}

void seeds_add(Seeds *seeds, Text *input)
{
    size_t length = input->length;
    while (length > MOST_INPUT_BYTES || (length < input->length && length && input->data[length - 1] != '\n'))
        length--;
    require(length > 0);
    text_cut(input, length);
    keep(seeds, input);
}

void seeds_add_string(Seeds *seeds, const char *input)
{
    Text text = {0};
    text_add(&text, input);
    seeds_add(seeds, &text);
}

void seeds_add_files(Seeds *seeds, const char *pattern)
{
    glob_t paths = {0};
    glob(pattern, 0, NULL, &paths);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        Text bytes = {0};
        require(read_game_file(paths.gl_pathv[i], &bytes));
        keep(seeds, &bytes);
    }
    globfree(&paths);
}

Seeds seeds_of(const Target *target)
{
    Seeds seeds = {0};
    Text pattern = {0};
    target->sow(&seeds);
    text_printf(&pattern, "tests/fuzz/found/%s/*", target->name);
    seeds_add_files(&seeds, text_string(&pattern));
    text_free(&pattern);
    return seeds;
}

void seeds_free(Seeds *seeds)
{
    for (int i = 0; i < seeds->count; i++)
        text_free(&seeds->inputs[i]);
    free(seeds->inputs);
    *seeds = (Seeds){0};
}
