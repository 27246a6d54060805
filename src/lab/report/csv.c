/* A study's games as rows for a spreadsheet. */
#include "lab/report/report.h"

#include <inttypes.h>

#include "lab/matchup.h"

static bool has_occurrences(const Study *study)
{
    int count = 0;
    for (int i = 0; i < study->version_count; i++)
        count += study->versions[i].occurrence_count;
    return count > 0;
}

void report_csv_heading(const Study *study, Text *out)
{
    text_add(out, "game,seed,variant,result,winner,ending,rounds,first,red_score,blue_score,red_losses,"
                  "blue_losses,fights,captures");
    text_add(out, has_occurrences(study) ? ",setup,events\r\n" : "\r\n");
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
    text_add_char(out, '"');
}

/* The names of the set-up's results, or else of the events, that came up. */
static void add_occurrences(Text *out, const Version *version, const Outcome *game, bool setups)
{
    Text names = {0};
    for (int i = 0; i < version->occurrence_count; i++) {
        const Occurrence *occurrence = &version->occurrences[i];
        if (setups == (occurrence->choice != NULL) && occurrence_times(occurrence, &game->end))
            text_printf(&names, "%s%s", names.length ? " " : "", occurrence->name);
    }
    text_add_char(out, ',');
    add_text_cell(out, text_string(&names));
    out->failed |= names.failed;
    text_free(&names);
}

void report_csv_rows(const Study *study, int64_t number, const Outcome *outcomes, Text *out)
{
    for (int i = 0; i < study->version_count; i++) {
        const Version *version = &study->versions[i];
        const Outcome *game = &outcomes[i];
        text_printf(out, "%" PRId64 ",%" PRIu64 ",", number, game_seed(study->plan.seed, (uint64_t)number));
        add_text_cell(out, i == 0 ? "original" : text_string(&version->label));
        text_printf(out, ",%s,", side_word(game->result));
        add_text_cell(out, game->result == DRAW ? "" : version->scenario->side_name[game->result]);
        text_printf(out, ",%s,%d,%s,%d,%d,%d,%d,%d,%d", ending_word(game->ending), game->rounds,
                    game->first == NOBODY ? "" : side_word(game->first), game->score[RED], game->score[BLUE],
                    game->losses[RED], game->losses[BLUE], game->fights, game->captures);
        if (has_occurrences(study)) {
            add_occurrences(out, version, game, true);
            add_occurrences(out, version, game, false);
        }
        text_add(out, "\r\n");
    }
}
