/* Sandtable's engine as a library: notation goes in, JSON comes out. docs/library.md describes the JSON.

   A function that returns `char *` gives a UTF-8 string that the caller releases with sandtable_free.
   On failure a function returns NULL or false, fills in `error` unless that is NULL, and changes nothing.
   The library does no I/O and has no global state; use each handle from one thread at a time. */
#ifndef SANDTABLE_H
#define SANDTABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define SANDTABLE_API __attribute__((visibility("default")))
#else
#define SANDTABLE_API
#endif

typedef struct sandtable_game sandtable_game;
typedef struct sandtable_agent sandtable_agent;
typedef struct sandtable_review sandtable_review;
typedef struct sandtable_study sandtable_study;
typedef struct sandtable_balance sandtable_balance;

/* Later releases may add codes. */
enum { SANDTABLE_REFUSED = 1, SANDTABLE_NO_MEMORY = 2 };

typedef struct sandtable_error {
    int code;
    int line; /* of the file, from 1; 0 when the input was no file */
    char message[400];
} sandtable_error;

SANDTABLE_API const char *sandtable_version(void);
SANDTABLE_API void sandtable_free(char *string);

/* ---- Files ---- */

/* The shipped scenarios: [{"name", "game", "title", "text"}], where the text is the game file. */
SANDTABLE_API char *sandtable_scenarios(sandtable_error *error);
/* Reads a header without starting it: {"statements", "problems", "warnings", "scenario"}. Problems are
   no failure. */
SANDTABLE_API char *sandtable_inspect(const char *bytes, size_t length, sandtable_error *error);
/* The same, but "scenario" also has what follows `if NAME`. */
SANDTABLE_API char *sandtable_inspect_if(const char *bytes, size_t length, const char *name,
                                         sandtable_error *error);
/* A header split up for an editor, mistakes and all: {"statements": [{"line", "words", "places", "comment",
 * "refused"}], "playLine"}. Each word has a list of the squares that it names. "playLine" is 0 if there is no
 * record. */
SANDTABLE_API char *sandtable_statements(const char *bytes, size_t length, sandtable_error *error);
/* How to edit a battle's text to put it on "squares" or "hexes": {"changes": [{"line", "statement"}],
 * "additions", "notes"}. A null statement removes its line. The notes tell a player what could not be carried
 * over as it was. */
SANDTABLE_API char *sandtable_regrid(const char *bytes, size_t length, const char *grid,
                                     sandtable_error *error);
/* Loads a game file, whole or not at all, and stands at the end of its record. */
SANDTABLE_API sandtable_game *sandtable_open(const char *bytes, size_t length, sandtable_error *error);
/* What in the loaded file may not mean what its writer meant: [{"line", "message"}]. Line 0 is the whole
 * file. */
SANDTABLE_API char *sandtable_warnings(const sandtable_game *game, sandtable_error *error);
SANDTABLE_API void sandtable_close(sandtable_game *game);
/* The game file, in canonical form. */
SANDTABLE_API char *sandtable_save(const sandtable_game *game, sandtable_error *error);

/* ---- Rule sets ---- */

/* The shipped rule sets: [{"name", "game", "title", "description", "credit", "text"}]. Below, `rules` is the
   text of a rule set, or one of these names, or "published". */
SANDTABLE_API char *sandtable_rule_sets(sandtable_error *error);
/* Reads a rule set by itself: {"game", "title", "description", "credit", "problems", "warnings"}. */
SANDTABLE_API char *sandtable_inspect_rules(const char *rules, size_t length, sandtable_error *error);
/* The game file with the rule set in place of its house rules. It may have faults, but no moves. An error's
   line is that of the rule set. */
SANDTABLE_API char *sandtable_with_rules(const char *bytes, size_t length, const char *rules,
                                         size_t rules_length, sandtable_error *error);
/* A game file's house rules, as a rule set. */
SANDTABLE_API char *sandtable_rules_of(const char *bytes, size_t length, sandtable_error *error);

/* ---- Armies and reports ---- */

/* Reads an army's own file: {"name", "colours", "flag", "looks", "trayNames", "regiments"}. */
SANDTABLE_API char *sandtable_read_army(const char *bytes, size_t length, sandtable_error *error);
/* The player's own paragraphs and photographs for the report: [{"place", "text", "image"}]. */
SANDTABLE_API char *sandtable_commentary(const sandtable_game *game, sandtable_error *error);

/* ---- The position where the game stands ---- */

/* The scenario: its ground, names and aims. */
SANDTABLE_API char *sandtable_describe(const sandtable_game *game, sandtable_error *error);
SANDTABLE_API char *sandtable_view(const sandtable_game *game, sandtable_error *error);
/* {"action", "order"} for a legal decision, in canonical form and in words. Otherwise the error says why not.
 */
SANDTABLE_API char *sandtable_check(const sandtable_game *game, const char *action, sandtable_error *error);
/* The exact outcomes of a legal `fire` or `attack`. */
SANDTABLE_API char *sandtable_odds(const sandtable_game *game, const char *action, sandtable_error *error);
/* A question in the game's own terms, such as `reach c4`. */
SANDTABLE_API char *sandtable_ask(const sandtable_game *game, const char *question, sandtable_error *error);

/* ---- Playing ---- */

/* Adds a decision, a roll or a directive to the record. Gives {"events", "index", "kind", "side", "line",
   "verb", "faces"}. */
SANDTABLE_API char *sandtable_play(sandtable_game *game, const char *line, sandtable_error *error);
/* Throws the awaited dice from a seed, which should be new each time, and gives the step likewise. */
SANDTABLE_API char *sandtable_roll(sandtable_game *game, uint64_t seed, sandtable_error *error);
/* Takes back the last decision, note or overruling, never a roll. `side` is who asks, "red" or "blue", or
 * NULL for either. */
SANDTABLE_API bool sandtable_undo(sandtable_game *game, const char *side, sandtable_error *error);

/* ---- Looking back ---- */

/* The steps from index `from` up to but not including `to`, or the record's end, with their events. */
SANDTABLE_API char *sandtable_log(sandtable_game *game, size_t from, size_t to, sandtable_error *error);
/* Stands after so many steps. The record stays whole, and nothing can be added until it is rewound. */
SANDTABLE_API bool sandtable_seek(sandtable_game *game, size_t steps, sandtable_error *error);
/* Drops the steps after the place where the game stands. */
SANDTABLE_API void sandtable_rewind(sandtable_game *game);

/* ---- Computer players ---- */

/* `spec` is a name with any settings, such as "recruit" or "marshal:time=5". The time is for all that the
   side decides in a turn, so keep one agent for it. Asked about a position that does not follow from its last
   choice, an agent starts afresh. */
SANDTABLE_API sandtable_agent *sandtable_agent_open(const char *spec, uint64_t seed, sandtable_error *error);
SANDTABLE_API void sandtable_agent_close(sandtable_agent *agent);
/* Starts on the decision that the game awaits. The game must stay as it is until the choice is taken. */
SANDTABLE_API bool sandtable_agent_begin(sandtable_agent *agent, const sandtable_game *game,
                                         sandtable_error *error);
/* Thinks for about a millisecond; `seconds` is the time since it began. True when it has decided. */
SANDTABLE_API bool sandtable_agent_think(sandtable_agent *agent, double seconds);
/* The marshal can share its search with agents on other threads or in other copies of the library. Between
   slices, `lend` gives one part in `parts` of its waiting work, or "" if there is none. A second agent, which
   has begun the same decision, does it with `assist`, and the first takes the results with `collect`. It
   never waits: what has not come back in time it does itself, and with a budget of nodes it chooses the same.
 */
SANDTABLE_API char *sandtable_agent_lend(sandtable_agent *agent, int parts, sandtable_error *error);
SANDTABLE_API char *sandtable_agent_assist(sandtable_agent *agent, const char *loan, sandtable_error *error);
SANDTABLE_API bool sandtable_agent_collect(sandtable_agent *agent, const char *results,
                                           sandtable_error *error);
/* Its best so far, which ends the decision: {"action", "order", "reason"}. */
SANDTABLE_API char *sandtable_agent_choice(sandtable_agent *agent, sandtable_error *error);

/* ---- New scenarios ---- */

/* [{"game", "title", "sizes", "kinds", "grids", "surprises"}], where each size, kind and grid is {"name",
 * "meaning"}. */
SANDTABLE_API char *sandtable_generators(sandtable_error *error);
/* A game file. A NULL size or kind is left to the seed, and a NULL grid is the usual one. */
SANDTABLE_API char *sandtable_generate(const char *game, uint64_t seed, const char *size, const char *kind,
                                       const char *grid, sandtable_error *error);
/* The same ground and armies, with blinds, events and the like. */
SANDTABLE_API char *sandtable_generate_with_surprises(const char *game, uint64_t seed, const char *size,
                                                      const char *kind, const char *grid,
                                                      sandtable_error *error);

/* ---- Reviewing a game ---- */

/* It works on a copy of the game. `nodes` is about how many to search in all, or 0 for the usual number. */
SANDTABLE_API sandtable_review *sandtable_review_open(const sandtable_game *game, uint32_t nodes,
                                                      sandtable_error *error);
SANDTABLE_API void sandtable_review_close(sandtable_review *review);
/* Works for a moment, and gives the progress, which is 1 when there is no more to do. */
SANDTABLE_API double sandtable_review_work(sandtable_review *review);
/* What `sandtable analyse --json` prints. */
SANDTABLE_API char *sandtable_review_result(const sandtable_review *review, sandtable_error *error);

/* ---- The lab ---- */

/* A study plays on from the end of the game's record, between two agents. `variants` may be NULL; for each it
   has a line "=LABEL" and then its changes, a line each: "+STATEMENT" or "-STATEMENT"; or "*LINE" for each
   line of a rule set, which is put in first. `try_still` adds,
   between veterans, a sample of games in which a side stands still. */
SANDTABLE_API sandtable_study *sandtable_study_open(const sandtable_game *game, const char *red,
                                                    const char *blue, uint64_t seed, const char *variants,
                                                    bool try_still, sandtable_error *error);
SANDTABLE_API void sandtable_study_close(sandtable_study *study);
/* Plays the games with these numbers, from 1, in every version. Gives {"tally", "csv"} for them alone. */
SANDTABLE_API char *sandtable_study_play(sandtable_study *study, int first, int last, sandtable_error *error);
/* What `sandtable lab --json` prints, for all that this handle has played if `tally` is NULL. Otherwise that
   is a JSON array: the sum of tallies from equal studies. `seconds` and `stopped` are only reported. */
SANDTABLE_API char *sandtable_study_report(sandtable_study *study, const char *tally, double seconds,
                                           bool stopped, sandtable_error *error);
/* An array of game files: version 0, which is the original, and then each variant. */
SANDTABLE_API char *sandtable_study_files(const sandtable_study *study, sandtable_error *error);
/* One of the study's games, played again, as a game file. */
SANDTABLE_API char *sandtable_study_game(sandtable_study *study, int version, int number,
                                         sandtable_error *error);

/* [{"kind", "favours", "label", "changes"}]: small changes that can follow the `earlier` ones, or NULL. */
SANDTABLE_API char *sandtable_proposals(const sandtable_game *game, const char *earlier,
                                        sandtable_error *error);
/* [{"label", "value", "least", "most"}]: the numbers in the game's house rules. */
SANDTABLE_API char *sandtable_rule_numbers(const sandtable_game *game, sandtable_error *error);
/* The `variants` for a pattern such as "limit 6..14/2", or "rule 1 2..5" for the first of those numbers. Each
 * also makes the `common` changes, or NULL. */
SANDTABLE_API char *sandtable_sweep(const sandtable_game *game, const char *pattern, const char *common,
                                    sandtable_error *error);

/* Searches for small changes that make the study's original even. `games` is the size of the confirmation. */
SANDTABLE_API sandtable_balance *sandtable_balance_open(const sandtable_study *study, int games,
                                                        sandtable_error *error);
SANDTABLE_API void sandtable_balance_close(sandtable_balance *balance);
/* {"done", "confirming", "caption", "games", "plan", "balance"}: the next batch, and the changes so far. */
SANDTABLE_API char *sandtable_balance_state(const sandtable_balance *balance, sandtable_error *error);
/* Plays the next batch or, if `tally` is not NULL, takes its counts. After SANDTABLE_NO_MEMORY, only close
 * it. */
SANDTABLE_API bool sandtable_balance_advance(sandtable_balance *balance, const char *tally,
                                             sandtable_error *error);

/* ---- Tools ---- */

/* The combats that the calculator knows: [{"name", "title", "game", "dials"}]. */
SANDTABLE_API char *sandtable_calculator(sandtable_error *error);
/* {"file", "action", "odds", "prose"} for a request such as "battle attacker=cavalry supporters=1". */
SANDTABLE_API char *sandtable_calculate(const char *request, sandtable_error *error);
/* The same two under a rule set, which decides the combats and their dials. */
SANDTABLE_API char *sandtable_calculator_under(const char *rules, size_t length, sandtable_error *error);
SANDTABLE_API char *sandtable_calculate_under(const char *rules, size_t length, const char *request,
                                              sandtable_error *error);
/* Checks the dice of a game from a server: {"fairness", "checked", "onTrust", "commitment", "report"}. */
SANDTABLE_API char *sandtable_verify(const sandtable_game *game, sandtable_error *error);
/* Plays random games on from the position: {"games", "actions", "signature"}, the same on every machine. */
SANDTABLE_API char *sandtable_bench(const sandtable_game *game, uint32_t games, uint64_t seed,
                                    sandtable_error *error);

#ifdef __cplusplus
}
#endif

#endif
