/* What a study's counts mean: estimates, verdicts and warnings. Every form of report reads these. */
#ifndef LAB_REPORT_FINDINGS_H
#define LAB_REPORT_FINDINGS_H

#include "lab/study/study.h"

/* A scenario is even when Red's score is within this of a half. */
#define EVEN_BAND 0.05

/* A share as every report shows it, to a tenth of a per cent. */
double shown_percent(double share);
/* Whether Red's score, as it is shown, lies in the band and comes from enough games. */
bool is_even(Interval score);

/* A study as far as it has got. */
typedef struct Findings {
    const Study *study;
    const Tally *tally;
    double seconds;
    bool stopped;  /* before all the games that were asked for */
    double target; /* the margin that was asked for, or 0 */
} Findings;

static inline const Counts *counts_of(const Findings *findings, int version)
{
    return version_tally(&findings->study->versions[version], findings->tally).counts;
}

/* Each gives a few fixed words for a script, and adds a sentence for a reader to `out`, which may be NULL. */
/* "even", "favours red", "favours blue" or "unclear". */
const char *judge_fairness(const Findings *findings, int version, Text *out);
/* "no clear difference", "favours red" or "favours blue". */
const char *judge_variant(const Findings *findings, int version, Text *out);

/* How much higher a side scores when it moves first in the opening round than when it moves second. False if
   the same side always moved first. */
bool opening_worth(const Counts *counts, Interval *worth);
/* The same for any one round, averaged over all that were played. */
bool initiative_worth(const Counts *counts, Interval *worth);

/* `kind` is "draws", "quiet" or "still" for a dull scenario, and "note" for a caution about the study. */
typedef void WarningVisitor(void *context, const char *kind, const char *sentence);
void visit_warnings(const Findings *findings, int version, WarningVisitor *visit, void *context);

/* The widest margin of Red's score and, with variants, of each difference. */
double findings_margin(const Findings *findings);
/* For a study with a target: the games to have at the next look, which is those it has when it may stop; and
   a guess at how many it will need in all. Neither is over `most`. */
int64_t findings_next_look(const Findings *findings, int64_t most);
int64_t findings_games_needed(const Findings *findings, int64_t most);

/* "on points at the limit". */
const char *ending_phrase(Ending ending);

#endif
