/* Reads and writes areas, forces and actions. */
#include "games/marnon/notation/notation.h"

#include "core/army/army.h"

const char *const marnon_kind_words[TROOP_KINDS + 1] = {"inf", "cav", "art", "eng", "leader"};

const char *const marnon_verb_words[VERBS] = {"end",     "first",  "second",  "march",     "attack", "onward",
                                              "fortify", "bridge", "retreat", "surrender", "raise"};

const char *marnon_kind_title(int kind)
{
    static const char *const titles[] = {"Infantry Division", "Cavalry Division", "Artillery Train",
                                         "Engineer Train"};
    return titles[kind];
}

Phrase marnon_figures_phrase(int kind, int count)
{
    if (count == 1)
        return phrase_of("%s %s", kind == CAV ? "a" : "an", marnon_kind_title(kind));
    return phrase_of("%d %ss", count, marnon_kind_title(kind));
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

bool marnon_check_id(Word word, const char *what, Error *error)
{
    /* So that an action, or a `place` with eight leaders, always fits in a line. */
    enum { LONGEST_ID = 400 };
    if (word.length > LONGEST_ID)
        return refuse(error, "%s may have at most %d letters", what, LONGEST_ID);
    bool shaped = word.length > 0 && is_letter(word.text[0]);
    for (int i = 1; i < word.length; i++)
        shaped &= is_letter(word.text[i]) || is_digit(word.text[i]) || word.text[i] == '-';
    return shaped ||
           refuse(error, "%s is a letter from a to z, then letters, digits or hyphens, and '%.*s' is not",
                  what, WORD(word));
}

bool marnon_check_room(Troops present, Troops added, Error *error)
{
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        int total = troops_count(present, kind) + troops_count(added, kind);
        if (total > MOST_OF_A_KIND)
            return refuse(error, "a side has at most %d figures of a kind, and this makes %d %s",
                          MOST_OF_A_KIND, total, marnon_kind_words[kind]);
    }
    return true;
}

int marnon_find_area(const Setup *setup, Word id)
{
    uint32_t hash = word_hash(id);
    for (int i = 0; i < setup->area_count; i++)
        if (setup->areas[i].hash == hash && word_is(id, setup->areas[i].id))
            return i;
    return -1;
}

bool marnon_read_area(const Setup *setup, Words *words, int *area, Error *error)
{
    Word id;
    if (!read_word(words, "an area", &id, error))
        return false;
    *area = marnon_find_area(setup, id);
    if (*area >= 0)
        return true;
    error_set(error, "there is no area '%.*s'", WORD(id));
    Suggestion suggestion = {.word = id};
    for (int i = 0; i < setup->area_count; i++)
        suggestion_offer(&suggestion, setup->areas[i].id);
    suggestion_append(&suggestion, error);
    return false;
}

int marnon_find_leader(const Army *army, Word name)
{
    return word_find(name, army->leaders, army->leader_count);
}

/* Finds the kind that a word such as "infantry" or "caw" may mean. */
static void suggest_count(Word count, Word kind, Error *error)
{
    Suggestion suggestion = {.word = kind.length > 3 ? (Word){kind.text, 3} : kind};
    for (int i = 0; i < TROOP_KINDS; i++)
        suggestion_offer(&suggestion, marnon_kind_words[i]);
    if (kind.length && suggestion.best[0])
        error_append(error, "; did you mean '%.*s%s'?", WORD(count), suggestion.best);
}

/* `seen` has a bit for each kind that the force has named. */
static bool read_count(Word word, WrittenForce *written, unsigned *seen, Error *error)
{
    Word digits = {word.text, 0};
    while (digits.length < word.length && is_digit(word.text[digits.length]))
        digits.length++;
    Word rest = {word.text + digits.length, word.length - digits.length};
    int kind = word_find(rest, marnon_kind_words, TROOP_KINDS);
    if (kind < 0) {
        error_set(error, "'%.*s' is no count of troops: write a number joined to inf, cav, art or eng",
                  WORD(word));
        suggest_count(digits, rest, error);
        return false;
    }
    int count;
    if (!word_number(digits, &count) || count > MOST_OF_A_KIND)
        return refuse(error, "a side has at most %d figures of a kind, so '%.*s' is too many", MOST_OF_A_KIND,
                      WORD(word));
    if (*seen >> kind & 1)
        return refuse(error, "the force counts its %s twice", marnon_kind_words[kind]);
    *seen |= 1U << kind;
    written->troops += troops_of(kind, count);
    return true;
}

static bool read_leader(Word name, const Army *army, WrittenForce *written, Error *error)
{
    if (!marnon_check_id(name, "a leader's name", error))
        return false;
    for (int i = 0; i < written->leader_count; i++)
        if (words_equal(written->leaders[i], name))
            return refuse(error, "the force names the leader '%.*s' twice", WORD(name));
    if (written->leader_count == MOST_LEADERS)
        return refuse(error, "a side has at most %d leaders", MOST_LEADERS);
    int known = army ? marnon_find_leader(army, name) : -1;
    written->leaders[written->leader_count++] = known < 0 ? name : word_of(army->leaders[known]);
    return true;
}

static void write_counts(Troops troops, bool space, Text *out)
{
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        if (troops_count(troops, kind)) {
            text_printf(out, "%s%d%s", space ? " " : "", troops_count(troops, kind), marnon_kind_words[kind]);
            space = true;
        }
    }
}

static void echo_force(const WrittenForce *written, Text *echo)
{
    for (int i = 0; i < written->leader_count; i++)
        text_printf(echo, " %.*s", written->leaders[i].length, written->leaders[i].text);
    write_counts(written->troops, true, echo);
    if (!written->leader_count && !written->troops)
        text_add(echo, " 0inf");
}

bool marnon_read_written_force(Words *words, const Army *army, WrittenForce *written, Error *error)
{
    *written = (WrittenForce){0};
    unsigned seen = 0;
    /* The figures may come in any order, so they are echoed together at the end. */
    Words quiet = {words->at, words->line, NULL};
    do {
        Word word;
        if (!read_name(&quiet, "the force, such as 'II 3inf 1cav',", &word, error))
            return false;
        if (!(is_digit(word.text[0]) ? read_count(word, written, &seen, error)
                                     : read_leader(word, army, written, error)))
            return false;
    } while (words_left(&quiet));
    words->at = quiet.at;
    echo_force(written, words->echo);
    return true;
}

static bool refuse_leader(const Setup *setup, int side, Word name, Error *error)
{
    const Army *army = &setup->armies[side];
    error_set(error, "%s has no leader named '%.*s'", army_label(&setup->scenario, side), WORD(name));
    int kind = word_find(name, marnon_kind_words, TROOP_KINDS);
    if (kind >= 0) {
        error_append(error, "; did you mean '1%s'?", marnon_kind_words[kind]);
        return false;
    }
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < army->leader_count; i++)
        suggestion_offer(&suggestion, army->leaders[i]);
    suggestion_append(&suggestion, error);
    return false;
}

bool marnon_read_force(const Setup *setup, int side, Words *words, Force *force, Error *error)
{
    WrittenForce written;
    if (!marnon_read_written_force(words, &setup->armies[side], &written, error))
        return false;
    *force = (Force){written.troops, 0};
    for (int i = 0; i < written.leader_count; i++) {
        int leader = marnon_find_leader(&setup->armies[side], written.leaders[i]);
        if (leader < 0)
            return refuse_leader(setup, side, written.leaders[i], error);
        force->leaders |= 1U << leader;
    }
    return !force_empty(*force) || refuse(error, "name at least one figure");
}

void marnon_write_force(const Setup *setup, int side, Force force, Text *out)
{
    for (uint32_t left = force.leaders; left; left &= left - 1)
        text_printf(out, "%s%s", left == force.leaders ? "" : " ",
                    setup->armies[side].leaders[__builtin_ctz(left)]);
    write_counts(force.troops, force.leaders != 0, out);
}

static bool names_origin(Verb verb)
{
    return verb == DO_MARCH || verb == DO_ATTACK || verb == DO_BRIDGE;
}

static bool names_target(Verb verb)
{
    return verb >= DO_MARCH && verb != DO_SURRENDER;
}

static bool needs_force(Verb verb)
{
    return verb == DO_MARCH || verb == DO_ATTACK || verb == DO_SURRENDER || verb == DO_RAISE;
}

bool marnon_parse(const Scenario *scenario, const State *state, Words *words, Action *action, Error *error)
{
    const Setup *setup = setup_of(scenario);
    int verb;
    if (!read_choice(words, "an action", marnon_verb_words, VERBS, &verb, error))
        return false;
    Decision decision = {.verb = (Verb)verb};
    if (names_origin(decision.verb) && !marnon_read_area(setup, words, &decision.from, error))
        return false;
    if (names_target(decision.verb) && !marnon_read_area(setup, words, &decision.to, error))
        return false;
    bool has_force = needs_force(decision.verb) || (decision.verb == DO_RETREAT && words_left(words));
    if (has_force && !marnon_read_force(setup, state->actor, words, &decision.force, error))
        return false;
    *action = action_of(decision);
    return true;
}

void marnon_write_decision(const Setup *setup, int side, Decision decision, Text *out)
{
    text_add(out, marnon_verb_words[decision.verb]);
    if (names_origin(decision.verb))
        text_printf(out, " %s", setup->areas[decision.from].id);
    if (names_target(decision.verb))
        text_printf(out, " %s", setup->areas[decision.to].id);
    if (!force_empty(decision.force)) {
        text_add_char(out, ' ');
        marnon_write_force(setup, side, decision.force, out);
    }
}

void marnon_format(const Scenario *scenario, const State *state, Action action, Text *out)
{
    marnon_write_decision(setup_of(scenario), state->actor, decision_of(action), out);
}
