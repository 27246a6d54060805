/* Dice at the terminal: thrown by the program, or thrown on a real table and typed in. */
#include <stdio.h>
#include <string.h>

#include "cli/play/console.h"
#include "core/army/army.h"
#include "core/text/phrase.h"
#include "play/view.h"

static int thrower(const Frame *top, int die)
{
    return top->scenario->game->thrower(top->scenario, top->state, die);
}

/* Faces may be typed with or without spaces, as twenty are quicker so: 351166. */
static bool read_faces(const char *line, uint8_t *faces, int wanted, Error *error)
{
    Words words = {.at = line};
    words_accept(&words, "roll");
    int count = 0;
    for (Word word; read_word(&words, "", &word, NULL);) {
        for (int i = 0; i < word.length; i++, count++) {
            if (word.text[i] < '1' || word.text[i] > '6')
                return refuse(error, "a die shows 1 to 6, which '%.*s' is not", WORD(word));
            if (count < wanted)
                faces[count] = (uint8_t)(word.text[i] - '0');
        }
    }
    return count == wanted ||
           refuse(error, "%d %s wanted, but you gave %d", wanted, wanted == 1 ? "die is" : "dice are", count);
}

/* Asks for `count` dice of one side. False if the player left, or changed the position instead. */
static bool ask_faces(Console *console, int side, uint8_t *faces, int count)
{
    Phrase prompt =
        phrase_of("%s's %d %s> ", army_label(console_top(console)->scenario, side), count, dice_word(count));
    size_t steps = session_step_count(console->session);
    while (!console->leaving && steps == session_step_count(console->session)) {
        const char *line = console_ask(console, prompt.text);
        Word first = first_word(line ? line : "");
        Error error;
        if (!first.length || console_run_command(console, line))
            continue;
        if (!word_is(first, "roll") && !strchr("0123456789", *first.text))
            console_play(console, line);
        else if (read_faces(line, faces, count, &error))
            return true;
        else
            printf("Refused: %s.\n", error.message);
    }
    return false;
}

void console_roll(Console *console)
{
    const Frame *top = console_top(console);
    int count = top->state->dice;
    uint8_t faces[MOST_DICE];
    bool prompted = false;
    for (int first = 0, last = 0; first < count; first = last) {
        int side = thrower(top, first);
        while (last < count && thrower(top, last) == side)
            last++;
        if (!console->real_dice[side]) {
            rng_roll(&console->dice, faces + first, last - first);
            continue;
        }
        if (!prompted) {
            Text prompt = {0};
            view_prompt(console->session, &prompt);
            text_add_char(&prompt, '\n');
            prompted = print_text(&prompt) == EXIT_OK;
        }
        if (!ask_faces(console, side, faces + first, last - first))
            return;
    }
    Text line = {0};
    text_add(&line, "roll");
    for (int die = 0; die < count; die++)
        text_printf(&line, " %d", faces[die]);
    if (!console_play(console, text_string(&line)))
        console->status = EXIT_BAD_INPUT;
    text_free(&line);
}
