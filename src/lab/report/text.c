/* A study's findings for the terminal. */
#include "lab/report/report.h"

#include <inttypes.h>
#include <string.h>

#include "core/army/army.h"
#include "core/notation/decode.h"
#include "core/text/phrase.h"

enum { LABEL_WIDTH = 32, CELL_WIDTH = 24, TOP_PLACES = 6 };

/* Pads the line that began at `start` to a column, always with at least one space. */
static void pad(Text *out, size_t start, size_t column)
{
    size_t width = out->failed ? column : text_width(text_string(out) + start);
    do
        text_add_char(out, ' ');
    while (++width < column);
}

/* Starts an indented row with its label, and gives where the row began. */
PRINTF_LIKE(2, 3) static size_t begin_row(Text *out, const char *format, ...)
{
    size_t start = out->length;
    text_add(out, "  ");
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(out, format, arguments);
    va_end(arguments);
    pad(out, start, LABEL_WIDTH);
    return start;
}

static void add_percent(Text *out, Interval share)
{
    text_printf(out, "%5.1f%% (%.1f to %.1f)", shown_percent(share.value), shown_percent(share.low),
                shown_percent(share.high));
}

static void add_points(Text *out, Interval points, const char *unit)
{
    text_printf(out, "%+5.1f%s (%+.1f to %+.1f)", 100 * points.value, unit, 100 * points.low,
                100 * points.high);
}

static void add_mean(Text *out, Moments moments, bool is_change)
{
    Interval mean = is_change ? interval_mean(moments) : interval_count(moments);
    text_printf(out, is_change ? "%+6.2f (%+.2f to %+.2f)" : "%6.2f (%.2f to %.2f)", mean.value, mean.low,
                mean.high);
}

static void write_heading(const Findings *findings, Text *out)
{
    const Plan *plan = &findings->study->plan;
    const Scenario *scenario = findings->study->versions[0].scenario;
    int64_t games = tally_games(findings->tally);
    text_printf(out, "%s\n%" PRId64 " game%s%s, seed %" PRIu64 ", %.1f s\n",
                scenario->title[0] ? scenario->title : scenario->game->title, games, plural(games),
                findings->study->version_count > 1 ? " of each version" : "", plan->seed, findings->seconds);
    if (scenario->rules.title)
        text_printf(out, "rules: %s\n", scenario->rules.title);
    for (int side = RED; side <= BLUE; side++) {
        text_printf(out, "%s: %s, played by ", side_word(side), scenario->side_name[side]);
        text_add_printable(out, plan->agents[side], strlen(plan->agents[side]));
        text_add_char(out, '\n');
    }
}

static void write_results(const Scenario *scenario, const Counts *counts, Text *out)
{
    int64_t games = games_of(counts->results);
    begin_row(out, "Score of %s", scenario->side_name[RED]);
    add_percent(out, score_of(counts->results, RED));
    for (int result = RED; result <= DRAW; result++) {
        text_add_char(out, '\n');
        size_t row = result == DRAW ? begin_row(out, "Draws")
                                    : begin_row(out, "Wins for %s", scenario->side_name[result]);
        add_percent(out, interval_share(counts->results[result], games));
        pad(out, row, LABEL_WIDTH + CELL_WIDTH);
        text_printf(out, "%" PRId64, counts->results[result]);
    }
    text_add_char(out, '\n');
    begin_row(out, "Length in %ss, of %d", scenario->game->round_name, scenario->limit);
    add_mean(out, counts->rounds, false);
    text_add_char(out, '\n');
    begin_row(out, "Fights in a game");
    add_mean(out, counts->fights, false);
    text_add_char(out, '\n');
    for (int side = RED; side <= BLUE; side++) {
        begin_row(out, "Lost by %s", scenario->side_name[side]);
        add_mean(out, counts->losses[side], false);
        text_add_char(out, '\n');
    }
}

/* Ends a row with "red 12, blue 3". */
static void add_results(Text *out, const Scenario *scenario, const int64_t results[3])
{
    const char *separator = " ";
    for (int result = RED; result <= DRAW; result++) {
        if (results[result] == 0)
            continue;
        text_printf(out, "%s%s %" PRId64, separator, army_label(scenario, result), results[result]);
        separator = ", ";
    }
    text_add_char(out, '\n');
}

/* The results of the diced set-up, or else the events. */
static void write_occurrences(const Version *version, VersionTally part, bool setups, Text *out)
{
    for (int i = 0, rows = 0; i < version->occurrence_count; i++) {
        const Occurrence *occurrence = &version->occurrences[i];
        const int64_t *results = part.occurrences[i].results;
        if (setups != (occurrence->choice != NULL))
            continue;
        if (rows++ == 0)
            text_printf(out, "\nHow often each %s, and the score of %s then\n",
                        setups ? "set-up came up" : "event happened", version->scenario->side_name[RED]);
        size_t row = setups ? begin_row(out, "%s: %s", occurrence->choice, occurrence->name)
                            : begin_row(out, "%s", occurrence->name);
        if (games_of(results) == 0) {
            text_add(out, " never\n");
            continue;
        }
        text_printf(out, "%5.1f%%  ",
                    100 * interval_share(games_of(results), games_of(part.counts->results)).value);
        add_percent(out, score_of(results, RED));
        pad(out, row, LABEL_WIDTH + CELL_WIDTH + 7);
        add_results(out, version->scenario, results);
    }
}

static void write_endings(const Scenario *scenario, const Counts *counts, Text *out)
{
    text_add(out, "\nHow games ended\n");
    for (Ending ending = ENDING_DEFEAT; ending <= ENDING_RESIGNED; ending++) {
        const int64_t *results = counts->endings[ending];
        if (games_of(results) == 0)
            continue;
        begin_row(out, "%s", ending_phrase(ending));
        text_printf(out, "%5.1f%%", 100 * interval_share(games_of(results), games_of(counts->results)).value);
        add_results(out, scenario, results);
    }
}

static void write_losses_row(const char *label, Moments red, Moments blue, Text *out)
{
    size_t row = begin_row(out, "%s", label);
    for (int side = RED; side <= BLUE; side++) {
        Moments lost = side == RED ? red : blue;
        if (side == BLUE)
            pad(out, row, LABEL_WIDTH + CELL_WIDTH);
        if (lost.sum > 0)
            add_mean(out, lost, false);
        else
            text_add(out, "  none");
    }
    text_add_char(out, '\n');
}

static void write_losses(const Version *version, VersionTally part, Text *out)
{
    const Scenario *scenario = version->scenario;
    text_add_char(out, '\n');
    size_t row = out->length;
    text_add(out, "Losses in a game");
    for (int side = RED; side <= BLUE; side++) {
        pad(out, row, LABEL_WIDTH + 2 + (size_t)side * CELL_WIDTH);
        text_add(out, scenario->side_name[side]);
    }
    text_add_char(out, '\n');
    for (int kind = 0; kind < version->kinds; kind++) {
        Moments red = part.kind_losses[RED][kind], blue = part.kind_losses[BLUE][kind];
        Text name = {0};
        if (red.sum + blue.sum > 0 && scenario->game->kind_name(scenario, kind, &name))
            write_losses_row(text_string(&name), red, blue, out);
        text_free(&name);
    }
    write_losses_row("all", part.counts->losses[RED], part.counts->losses[BLUE], out);
}

static void write_first_and_still(const Scenario *scenario, const Counts *counts, Text *out)
{
    Interval worth;
    if (opening_worth(counts, &worth)) {
        text_add(out, "\nWhat moving first is worth to a side's score\n");
        begin_row(out, "in the opening %s", scenario->game->round_name);
        add_points(out, worth, " points");
        text_add_char(out, '\n');
    }
    if (initiative_worth(counts, &worth)) {
        begin_row(out, "in any one %s", scenario->game->round_name);
        add_points(out, worth, " points");
        text_add_char(out, '\n');
    }
    if (games_of(counts->still[RED]) == 0)
        return;
    text_printf(out, "\nWhat a side scores by standing still, from %" PRId64 " more games each\n",
                games_of(counts->still[RED]));
    for (int side = RED; side <= BLUE; side++) {
        begin_row(out, "%s", scenario->side_name[side]);
        add_percent(out, score_of(counts->still[side], side));
        text_add_char(out, '\n');
    }
}

static int64_t place_figure(const PlaceCounts *place, bool captures)
{
    return captures ? place->changed_hands : place->losses[RED] + place->losses[BLUE];
}

/* The place that ranks next after `last`, or -1 if no other has a figure. Equal ones rank in their order. */
static int next_place(const Version *version, const PlaceCounts *places, bool captures, int last)
{
    int64_t ceiling = last < 0 ? INT64_MAX : place_figure(&places[last], captures), best = 0;
    int next = -1;
    for (int i = 0; i < version->places; i++) {
        int64_t figure = place_figure(&places[i], captures);
        if (figure > best && (figure < ceiling || (figure == ceiling && i > last))) {
            best = figure;
            next = i;
        }
    }
    return next;
}

static void write_places(const Version *version, VersionTally part, bool captures, Text *out)
{
    double games = (double)games_of(part.counts->results);
    int place = -1;
    for (int rank = 0; rank < TOP_PLACES && (place = next_place(version, part.places, captures, place)) >= 0;
         rank++) {
        if (rank == 0)
            text_add(out, captures ? "\nWhat changes hands, in a share of the games\n"
                                   : "\nWhere most figures are lost, in a game\n");
        Text name = {0};
        version->scenario->game->place_name(version->scenario, place, &name);
        begin_row(out, "%s", text_string(&name));
        text_free(&name);
        double figure = (double)place_figure(&part.places[place], captures) / games;
        text_printf(out, captures ? "%5.1f%%\n" : "%6.2f\n", captures ? 100 * figure : figure);
    }
}

static void write_warning(void *out, const char *kind, const char *sentence)
{
    text_printf(out, "%s: %s\n", word_is(word_of(kind), "note") ? "Note" : "Warning", sentence);
}

static void write_verdict(const Findings *findings, int version, Text *out)
{
    judge_fairness(findings, version, out);
    text_add_char(out, '\n');
    visit_warnings(findings, version, write_warning, out);
}

static void write_change_row(const char *label, const char *of, Moments more, Text *out)
{
    begin_row(out, "%s%s", label, of);
    add_mean(out, more, true);
    text_add_char(out, '\n');
}

static void write_variant(const Findings *findings, int index, Text *out)
{
    const Version *version = &findings->study->versions[index];
    const Scenario *scenario = version->scenario;
    const Counts *counts = counts_of(findings, index);
    text_add(out, "\nThe variant\n");
    Word line;
    for (const char *at = text_string(&version->difference); next_line(&at, &line);)
        text_printf(out, "  %.*s\n", line.length, line.text);
    text_add_char(out, '\n');
    write_verdict(findings, index, out);
    write_results(scenario, counts, out);

    text_add(out, "\nThe variant less the original, on the same seeds\n");
    judge_variant(findings, index, out);
    text_add_char(out, '\n');
    begin_row(out, "Score of %s", scenario->side_name[RED]);
    add_points(out, interval_paired(counts->more_score), " points");
    text_add_char(out, '\n');
    begin_row(out, "Draws");
    add_points(out, interval_paired(counts->more_draws), " points");
    text_add_char(out, '\n');
    write_change_row("Length", "", counts->more_rounds, out);
    write_change_row("Fights", "", counts->more_fights, out);
    for (int side = RED; side <= BLUE; side++)
        write_change_row("Losses of ", scenario->side_name[side], counts->more_losses[side], out);
}

static void write_sweep_warning(void *out, const char *kind, const char *sentence)
{
    text_add(out, "    ");
    write_warning(out, kind, sentence);
}

static void write_sweep(const Findings *findings, Text *out)
{
    const Study *study = findings->study;
    size_t labels = 10;
    for (int i = 1; i < study->version_count; i++)
        if (text_width(text_string(&study->versions[i].label)) > labels)
            labels = text_width(text_string(&study->versions[i].label));
    text_printf(out, "\n  %-*s  %-22s  %5s  %6s  %6s  %s\n", (int)labels, "variant",
                phrase_of(" %s's score", army_label(study->versions[0].scenario, RED)).text, "draws",
                "length", "losses", "less the original");
    for (int i = 1; i < study->version_count; i++) {
        const Counts *counts = counts_of(findings, i);
        size_t row = out->length;
        text_printf(out, "  %s", text_string(&study->versions[i].label));
        pad(out, row, labels + 4);
        add_percent(out, score_of(counts->results, RED));
        pad(out, row, labels + 28);
        text_printf(out, "%4.0f%%  %6.1f  %6.1f  ",
                    100 * interval_share(counts->results[DRAW], games_of(counts->results)).value,
                    interval_mean(counts->rounds).value,
                    interval_mean(counts->losses[RED]).value + interval_mean(counts->losses[BLUE]).value);
        add_points(out, interval_paired(counts->more_score), "");
        pad(out, row, labels + 75);
        text_printf(out, "%s\n", judge_variant(findings, i, NULL));
        visit_warnings(findings, i, write_sweep_warning, out);
    }
}

void report_summary(const Findings *findings, Text *out)
{
    const Study *study = findings->study;
    const Version *original = &study->versions[0];
    VersionTally part = version_tally(original, findings->tally);
    write_heading(findings, out);
    if (tally_games(findings->tally) == 0) {
        text_add(out, "\nNo game was finished.\n");
        return;
    }
    text_add(out, study->version_count > 1 ? "\nThe original\n" : "\n");
    write_verdict(findings, 0, out);
    write_results(original->scenario, part.counts, out);
    if (study->version_count == 2) {
        write_variant(findings, 1, out);
    } else if (study->version_count > 2) {
        write_sweep(findings, out);
    } else {
        write_endings(findings->study->versions[0].scenario, part.counts, out);
        write_occurrences(original, part, true, out);
        write_occurrences(original, part, false, out);
        write_losses(original, part, out);
        write_first_and_still(original->scenario, part.counts, out);
        write_places(original, part, false, out);
        write_places(original, part, true, out);
    }
    text_add(out, "\nBrackets hold 95% intervals. A draw scores a half; a point is 1% of score.\n");
}
