/* Reads and writes the header, forces, actions and overrulings. */
#ifndef MARNON_NOTATION_NOTATION_H
#define MARNON_NOTATION_NOTATION_H

#include "core/text/phrase.h"
#include "games/marnon/rules/decision.h"
#include "games/marnon/rules/umpire.h"

/* "inf", "cav", "art", "eng" and "leader". */
extern const char *const marnon_kind_words[TROOP_KINDS + 1];

extern const char *const marnon_land_words[LAND_KINDS];
extern const char *const marnon_verb_words[VERBS];

/* "Infantry Division". */
const char *marnon_kind_title(int kind);
/* "an Infantry Division", "2 Artillery Trains". */
Phrase marnon_figures_phrase(int kind, int count);

/* A FORCE as it was written, with its leaders still only names. */
typedef struct WrittenForce {
    Troops troops;
    int leader_count;
    Word leaders[MOST_LEADERS];
} WrittenForce;

/* `what` names the word in the refusal: "an area's ID". */
bool marnon_check_id(Word word, const char *what, Error *error);
/* Refuses troops that would take a side past the most that it can have of a kind. */
bool marnon_check_room(Troops present, Troops added, Error *error);
/* The index of the area with this ID, or -1. */
int marnon_find_area(const Setup *setup, Word id);
/* Reads the ID of an area. Refuses an unknown one, with a suggestion. */
bool marnon_read_area(const Setup *setup, Words *words, int *area, Error *error);
/* The leader's index in his side, or -1. */
int marnon_find_leader(const Army *army, Word name);

/* Reads the rest of the line, which may not be empty. `army`, if there is one, gives the names their case. */
bool marnon_read_written_force(Words *words, const Army *army, WrittenForce *written, Error *error);
/* The same for at least one figure, whose leaders the side must have. */
bool marnon_read_force(const Setup *setup, int side, Words *words, Force *force, Error *error);
void marnon_write_force(const Setup *setup, int side, Force force, Text *out);
void marnon_write_decision(const Setup *setup, int side, Decision decision, Text *out);
/* From `umpire` on. The caller refuses any word that is left over. */
bool marnon_read_overruling(const Setup *setup, const Position *position, Words *words, Overruling *ruling,
                            Error *error);
/* Checks the whole header, and works out the rules' tables. */
void marnon_finish_header(Scenario *scenario, Problems *problems);
/* Warns of areas that are cut off, and of a side with no troops. */
void marnon_warn(const Setup *setup, Problems *problems);

/* Members of Game. */
extern const StatementRule marnon_statements[];
extern const RuleSetGrammar marnon_rule_sets;
void marnon_prepare(Scenario *scenario);
bool marnon_parse(const Scenario *scenario, const State *state, Words *words, Action *action, Error *error);
void marnon_format(const Scenario *scenario, const State *state, Action action, Text *out);

/* Answers the question `scenario` with the key "file". Unfinished works and lost leaders are left behind, as
   a header cannot state them. With a journal, the divisions keep their names. */
void marnon_restate(const Setup *setup, const Position *position, const Journal *journal, Json *json);

#endif
