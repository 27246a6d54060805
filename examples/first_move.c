/* Prints the veteran's first move in a scenario file, with its reason.
   cc first_move.c $(pkg-config --cflags --libs sandtable) && sandtable scenarios first-contact | ./a.out */
#include <sandtable.h>
#include <stdio.h>
#include <string.h>

static char file[1 << 20];

/* A real program would use a JSON library. */
static bool awaits_dice(const sandtable_game *game)
{
    char *view = sandtable_view(game, NULL);
    bool dice = view && strstr(view, "\"toAct\":\"dice\"");
    sandtable_free(view);
    return dice;
}

static char *advise(sandtable_game *game, sandtable_error *error)
{
    for (uint64_t seed = 1; awaits_dice(game); seed++) {
        char *step = sandtable_roll(game, seed, error);
        if (!step)
            return NULL;
        sandtable_free(step);
    }
    sandtable_agent *agent = sandtable_agent_open("veteran", 1, error);
    char *choice = NULL;
    if (agent && sandtable_agent_begin(agent, game, error)) {
        while (!sandtable_agent_think(agent, 0))
            continue;
        choice = sandtable_agent_choice(agent, error);
    }
    sandtable_agent_close(agent);
    return choice;
}

int main(void)
{
    sandtable_error error;
    size_t length = fread(file, 1, sizeof file, stdin);
    sandtable_game *game = sandtable_open(file, length, &error);
    char *choice = game ? advise(game, &error) : NULL;
    int status = choice ? 0 : 1;
    if (choice)
        printf("%s\n", choice);
    else
        fprintf(stderr, "line %d: %s\n", error.line, error.message);
    sandtable_free(choice);
    sandtable_close(game);
    return status;
}
