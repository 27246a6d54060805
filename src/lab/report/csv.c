/* A study's games as rows for a spreadsheet. */
#include "lab/report/report.h"

#include <inttypes.h>

#include "lab/matchup.h"

void report_csv_heading(Text *out)
{
    text_add(out, "game,seed,variant,result,winner,ending,rounds,first,red_score,blue_score,red_losses,"
                  "blue_losses,fights,captures\r\n");
}

/* A spreadsheet runs a cell that begins with = + - or @, and makes a number or a date of one that begins with
   a digit. An apostrophe before anything but a letter keeps it text. */
static void add_text_cell(Text *out, const char *text)
{
    char first = text[0];
    bool letter = (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z');
    text_add(out, letter || !first ? "\"" : "\"'");
    for (; *text; text++) {
        if (*text == '"')
            text_add_char(out, '"');
        text_add_char(out, *text);
    }
    text_add(out, "\",");
}

void report_csv_rows(const Study *study, int64_t number, const Outcome *outcomes, Text *out)
{
    for (int i = 0; i < study->version_count; i++) {
        const Version *version = &study->versions[i];
        const Outcome *game = &outcomes[i];
        text_printf(out, "%" PRId64 ",%" PRIu64 ",", number, game_seed(study->plan.seed, (uint64_t)number));
        add_text_cell(out, i == 0 ? "original" : text_string(&version->label));
        text_printf(out, "%s,", side_word(game->result));
        add_text_cell(out, game->result == DRAW ? "" : version->scenario->side_name[game->result]);
        text_printf(out, "%s,%d,%s,%d,%d,%d,%d,%d,%d\r\n", ending_word(game->ending), game->rounds,
                    game->first == NOBODY ? "" : side_word(game->first), game->score[RED], game->score[BLUE],
                    game->losses[RED], game->losses[BLUE], game->fights, game->captures);
    }
}
