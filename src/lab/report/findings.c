/* The lab's verdicts and warnings, in a hobbyist's words. */
#include "lab/report/findings.h"

#include <math.h>

/* Standing still does as well when it surely costs less than STILL_COST. Below STILL_FLOOR a side loses
   whatever it does, which the verdict already says. */
static const double STILL_COST = 0.10, STILL_FLOOR = 0.25;
/* A score from a handful of games proves nothing even. */
static const double WIDEST_MARGIN = 0.1;
enum { FEWEST_TO_WARN = 20 };

static const char *favours(int side)
{
    return side == RED ? "favours red" : "favours blue";
}

double shown_percent(double share)
{
    return round(1000 * share) / 10;
}

bool is_even(Interval score)
{
    return fabs(shown_percent(score.value) - 50) <= shown_percent(EVEN_BAND) &&
           interval_margin(score) <= WIDEST_MARGIN;
}

/* "about 6 games in 10 go to Red, 3 to Blue, and 1 is drawn". The three add up. */
static void write_in_ten(const Scenario *scenario, const int64_t results[3], int ahead, Text *out)
{
    int behind = enemy_of(ahead);
    double games = (double)games_of(results);
    int won = (int)round(10 * (double)results[ahead] / games);
    int lost = (int)fmin(10 - won, round(10 * (double)results[behind] / games)), drawn = 10 - won - lost;
    if (won == 10) {
        text_printf(out, "%severy game goes to %s", results[behind] + results[DRAW] ? "nearly " : "",
                    scenario->side_name[ahead]);
        return;
    }
    text_printf(out, "about %d %s to %s%s ", won, won == 1 ? "game in 10 goes" : "games in 10 go",
                scenario->side_name[ahead], drawn ? "," : " and");
    if (lost)
        text_printf(out, "%d to %s", lost, scenario->side_name[behind]);
    else
        text_printf(out, "%s to %s", results[behind] ? "hardly any" : "none", scenario->side_name[behind]);
    if (drawn)
        text_printf(out, ", and %d %s drawn", drawn, drawn == 1 ? "is" : "are");
}

const char *judge_fairness(const Findings *findings, int version, Text *out)
{
    const Scenario *scenario = findings->study->versions[version].scenario;
    const char *const *agents = findings->study->plan.agents;
    const Counts *counts = counts_of(findings, version);
    int ahead = counts->results[BLUE] > counts->results[RED] ? BLUE : RED;
    const char *name = scenario->side_name[ahead];
    Interval score = score_of(counts->results, ahead);
    bool clear = score.low > 0.5, even = is_even(score_of(counts->results, RED));
    if (!clear && !even) {
        text_add(out, "There are too few games to tell whether it is even.");
        return "unclear";
    }
    if (!even) {
        text_printf(out, "It %sfavours %s: ", score.low > 0.7 ? "heavily " : "", name);
        write_in_ten(scenario, counts->results, ahead, out);
        text_add_char(out, '.');
    } else if (clear) {
        text_printf(out, "It is near even, with a slight edge to %s.", name);
    } else {
        text_add(out, interval_margin(score) > EVEN_BAND
                          ? "It looks even, though more games would make that surer."
                          : "It is even: each side wins about as often as the other.");
    }
    if (!words_equal(word_of(agents[RED]), word_of(agents[BLUE])))
        text_add(out, " The two players differ, so this measures them as much as the scenario.");
    return even ? "even" : favours(ahead);
}

static bool went_alike(const Counts *counts)
{
    return counts->more_score.count > 0 && counts->more_score.squares == 0 &&
           counts->more_rounds.squares == 0 && counts->more_fights.squares == 0 &&
           counts->more_losses[RED].squares == 0 && counts->more_losses[BLUE].squares == 0;
}

const char *judge_variant(const Findings *findings, int version, Text *out)
{
    const Scenario *scenario = findings->study->versions[0].scenario;
    const Counts *counts = counts_of(findings, version);
    Interval more = interval_paired(counts->more_score);
    if (more.low > 0 || more.high < 0) {
        int side = more.low > 0 ? RED : BLUE;
        double gain = fmax(1, round(100 * fabs(more.value)));
        text_printf(out, "It helps %s, by about %.0f win%s in 100 games.", scenario->side_name[side], gain,
                    gain > 1 ? "s" : "");
        return favours(side);
    }
    text_add(out, went_alike(counts)
                      ? "No clear difference: every game had the same result, length and losses."
                      : "No clear difference in who wins.");
    return "no clear difference";
}

/* The dice say who moves first, so the two groups of games differ in nothing else. */
bool opening_worth(const Counts *counts, Interval *worth)
{
    *worth = interval_difference(score_of(counts->opened[RED], RED), score_of(counts->opened[BLUE], RED));
    return games_of(counts->opened[RED]) > 0 && games_of(counts->opened[BLUE]) > 0;
}

/* Where a fair roll gives the first turn, a round adds its worth to the expectation of Counts.initiative. */
bool initiative_worth(const Counts *counts, Interval *worth)
{
    if (!opening_worth(counts, worth) || counts->initiative.count < FEWEST_TO_WARN)
        return false;
    double rounds = (double)counts->initiatives / (double)counts->initiative.count;
    Interval total = interval_mean(counts->initiative);
    *worth = (Interval){total.value / rounds, total.low / rounds, total.high / rounds};
    return true;
}

typedef struct Warnings {
    WarningVisitor *visit;
    void *context;
} Warnings;

PRINTF_LIKE(3, 4) static void warn(const Warnings *warnings, const char *kind, const char *format, ...)
{
    Text sentence = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&sentence, format, arguments);
    va_end(arguments);
    warnings->visit(warnings->context, kind, text_string(&sentence));
    text_free(&sentence);
}

static void warn_of_dullness(const Warnings *warnings, const Counts *counts)
{
    int64_t games = games_of(counts->results);
    if (2 * counts->results[DRAW] > games)
        warn(warnings, "draws", "Mostly draws: %.0f%% of the games had no winner.",
             100 * interval_share(counts->results[DRAW], games).value);
    /* One fight that decides a skirmish is not dull. */
    bool seldom_decided = 2 * games_of(counts->endings[ENDING_DEFEAT]) < games;
    int64_t losses = counts->losses[RED].sum + counts->losses[BLUE].sum;
    if (2 * counts->bloodless > games)
        warn(warnings, "quiet", "Hardly a fight: %.0f%% of the games had none at all.",
             100 * interval_share(counts->bloodless, games).value);
    else if (counts->fights.sum < 2 * games && losses < 2 * games && seldom_decided)
        warn(warnings, "quiet", "Hardly a fight: there were only %.1f in a game.",
             interval_mean(counts->fights).value);
}

static void warn_of_standing_still(const Warnings *warnings, const Scenario *scenario, const Counts *counts,
                                   int side)
{
    Interval still = score_of(counts->still[side], side), usual = score_of(counts->results, side);
    if (games_of(counts->still[side]) >= FEWEST_TO_WARN && usual.value >= STILL_FLOOR &&
        interval_difference(still, usual).low > -STILL_COST)
        warn(warnings, "still",
             "Standing still is as good as fighting for %s: about %.0f wins in 100 games, against %.0f.",
             scenario->side_name[side], 100 * still.value, 100 * usual.value);
}

static void note_limits(const Warnings *warnings, const Findings *findings)
{
    const Study *study = findings->study;
    if (findings->stopped)
        warn(warnings, "note", "The study was stopped early. These are the games that were finished.");
    else if (findings->target > 0 && findings_margin(findings) > findings->target)
        warn(warnings, "note", "The games ran out with a margin of %.1f points, not the %.1f asked for.",
             100 * findings_margin(findings), 100 * findings->target);
    if (study->timed)
        warn(
            warnings, "note",
            "A player thinks against the clock or is another program, so the same seed may not give the same "
            "games again.");
    if (study->version_count > 3)
        warn(warnings, "note",
             "Each of these %d comparisons has one chance in twenty of looking clear by luck. Trust a trend "
             "more than a lone result.",
             study->version_count - 1);
}

void visit_warnings(const Findings *findings, int version, WarningVisitor *visit, void *context)
{
    const Warnings warnings = {visit, context};
    const Version *subject = &findings->study->versions[version];
    const Counts *counts = counts_of(findings, version);
    if (stack_over(session_stack(subject->session))) {
        warn(&warnings, "note", "The game in this file is already over, so there was nothing left to play.");
    } else if (games_of(counts->results) >= FEWEST_TO_WARN) {
        warn_of_dullness(&warnings, counts);
        for (int side = RED; side <= BLUE; side++)
            warn_of_standing_still(&warnings, subject->scenario, counts, side);
    }
    if (version == 0)
        note_limits(&warnings, findings);
}

double findings_margin(const Findings *findings)
{
    double margin = interval_margin(score_of(counts_of(findings, 0)->results, RED));
    for (int i = 1; i < findings->study->version_count; i++)
        margin = fmax(margin, interval_margin(interval_paired(counts_of(findings, i)->more_score)));
    return margin;
}

int64_t findings_next_look(const Findings *findings, int64_t most)
{
    int64_t next =
        interval_next_look(tally_games(findings->tally), findings_margin(findings), findings->target);
    return next < most ? next : most;
}

int64_t findings_games_needed(const Findings *findings, int64_t most)
{
    double games = (double)tally_games(findings->tally), ratio = findings_margin(findings) / findings->target;
    double needed = fmin((double)most, fmax(games, 1) * ratio * ratio);
    return (int64_t)fmax(needed, (double)findings_next_look(findings, most));
}

const char *ending_phrase(Ending ending)
{
    static const char *const phrases[] = {"unfinished", "by outright defeat", "on points at the limit",
                                          "level on points at the limit", "by resignation"};
    return phrases[ending];
}
