/* Checks and plays a seat's lines, rolls the dice, and takes moves back. */
#include "server/games/referee.h"

#include <sodium.h>
#include <string.h>

#include "agents/agent.h"
#include "core/notation/lines.h"
#include "play/agreement.h"
#include "system/clocks.h"

#define STAFF_AGENT "veteran"
#define STAFF_SECONDS 0.02

static const State *state_of(const Session *session)
{
    return stack_top(session_stack(session))->state;
}

static const char *name_of(const Session *session, int side)
{
    return session_stack(session)->outer.scenario->side_name[side];
}

static bool is_directive(Step step, const char *keyword)
{
    return step.kind == STEP_DIRECTIVE && word_is(first_word(step.line), keyword);
}

/* The number of steps before the notes that end the record. */
static size_t steps_before_notes(const Session *session)
{
    size_t steps = session_step_count(session);
    while (steps > 0 && is_directive(session_step(session, steps - 1), "note"))
        steps--;
    return steps;
}

/* ---- What the server does by itself ---- */

static bool staff_decides(const State *state, const GameMetadata *metadata)
{
    return side_interrupts(state) && metadata->seats[state->actor].staff;
}

static bool decide_as_staff(Session *session, Error *error)
{
    Agent *agent = agent_new(STAFF_AGENT, randombytes_random(), error);
    if (!agent)
        return false;
    double start = thread_seconds(), spent = 0;
    bool begun = agent_begin(agent, stack_top(session_stack(session))) || refuse(error, NO_MEMORY);
    while (begun && spent < STAFF_SECONDS && !agent_think(agent, spent))
        spent = thread_seconds() - start;
    bool decided = begun && session_apply(session, agent_choice(agent), NULL, error);
    agent_free(agent);
    return decided;
}

static bool is_revealed(const Session *session)
{
    return is_directive(session_step(session, steps_before_notes(session) - 1), "secret");
}

bool referee_go_on(Session *session, const GameMetadata *metadata, Refusal *refusal)
{
    FairDice dice = fair_dice_start(&metadata->secret);
    bool going = true;
    while (going && (state_of(session)->actor == DICE || staff_decides(state_of(session), metadata)))
        going = state_of(session)->actor == DICE ? fair_dice_roll(&dice, session, &refusal->error)
                                                 : decide_as_staff(session, &refusal->error);
    if (going && stack_over(session_stack(session)) && !is_revealed(session))
        going = fair_dice_reveal(&dice, session, &refusal->error);
    return going || deny_as(refusal, STATUS_FAULT);
}

/* ---- Starting ---- */

static Session *open_file(const char *bytes, size_t length, Refusal *refusal)
{
    Problems problems = {0};
    Session *session = session_open(bytes, length, &problems);
    if (!session)
        *refusal = (Refusal){.status = STATUS_ILLEGAL, .error = problems.kept[0]};
    return session;
}

/* A record has one commitment. The rolls of an earlier server are on trust, like any others that it brings.
 */
static Session *without_old_commitment(Session *session, Refusal *refusal)
{
    bool committed = false;
    for (size_t i = 0; i < session_step_count(session); i++)
        committed |= fair_dice_owns(session_step(session, i).line);
    if (!committed)
        return session;
    Text file = {0}, kept = {0};
    session_write(session, &file);
    session_close(session);
    for (const char *line = text_string(&file); *line;) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        if (!fair_dice_owns(line))
            text_add_bytes(&kept, line, length);
        line += length;
    }
    bool whole = (!file.failed && !kept.failed) || deny(refusal, STATUS_FAULT, NO_MEMORY);
    session = whole ? open_file(text_string(&kept), kept.length, refusal) : NULL;
    text_free(&file);
    text_free(&kept);
    return session;
}

Session *referee_start(const char *bytes, size_t length, const GameMetadata *metadata, Refusal *refusal)
{
    Session *session = open_file(bytes, length, refusal);
    if (session)
        session = without_old_commitment(session, refusal);
    if (!session)
        return NULL;
    FairDice dice = fair_dice_start(&metadata->secret);
    if ((fair_dice_commit(&dice, session, &refusal->error) || deny_as(refusal, STATUS_ILLEGAL)) &&
        referee_go_on(session, metadata, refusal))
        return session;
    session_close(session);
    return NULL;
}

/* ---- A seat's lines ---- */

/* A note leaves the count of actions as it was, so that count cannot tell a retry from a new one. */
static bool repeats_a_note(const Session *session)
{
    size_t last = session_step_count(session) - 1;
    for (size_t i = last; i-- > 0 && session_step(session, i).kind == STEP_DIRECTIVE;)
        if (strcmp(session_step(session, i).line, session_step(session, last).line) == 0)
            return true;
    return false;
}

static bool check_note(const Session *session, const Submission *submission, Refusal *refusal)
{
    int notes = 0;
    for (size_t i = 0; i < session_step_count(session); i++) {
        Step step = session_step(session, i);
        notes += step.side == submission->side && is_directive(step, "note");
    }
    if (notes > MOST_NOTES)
        return deny(refusal, STATUS_ILLEGAL, "a side may write %d notes in a game at most", MOST_NOTES);
    return submission->guarded || !repeats_a_note(session) ||
           deny(refusal, STATUS_STALE, "that note is there already");
}

/* `words` stands after the keyword. */
static bool play_own_directive(Session *session, const char *line, Words *words, int side, Refusal *refusal)
{
    int named;
    if (!read_side(words, &named, &refusal->error))
        return deny_as(refusal, STATUS_ILLEGAL);
    if (named != side)
        return deny(refusal, STATUS_FORBIDDEN, "this seat cannot speak for %s", name_of(session, named));
    if (strlen(words->at) > MOST_NOTE_BYTES + strlen(" "))
        return deny(refusal, STATUS_ILLEGAL, "a note may have %d bytes at most", MOST_NOTE_BYTES);
    return session_play(session, line, NULL, &refusal->error) || deny_as(refusal, STATUS_ILLEGAL);
}

static bool check_asides(const Session *session, int side, Refusal *refusal)
{
    int count = 0;
    for (size_t i = 0; i < session_step_count(session); i++) {
        Words words = {.at = session_step(session, i).line};
        Word keyword;
        count += session_step(session, i).kind == STEP_DIRECTIVE && read_word(&words, "", &keyword, NULL) &&
                 agreement_is_harmless(keyword) && words_accept(&words, side_word(side));
    }
    return count < MOST_NOTES ||
           deny(refusal, STATUS_ILLEGAL,
                "a side may rename, pick, propose and decline %d times in a game at most", MOST_NOTES);
}

/* Whoever gives a real table's result may say which divisions fell on both sides. */
static bool play_aside(Session *session, const char *line, int side, Refusal *refusal)
{
    Words words = {.at = line}, rest;
    Word keyword;
    Action dice;
    read_word(&words, "", &keyword, NULL);
    rest = words;
    if (word_is(keyword, "pick") && session_read_action(session, "dice", &dice, NULL))
        read_side(&rest, &side, NULL);
    return check_asides(session, side, refusal) && play_own_directive(session, line, &words, side, refusal);
}

static bool confirm_result(Session *session, const char *line, int side, Refusal *refusal)
{
    if (agreement_awaited(session) != side)
        return deny(
            refusal, STATUS_ILLEGAL,
            "a remote game takes no 'survivors' from a player until the other has sent them with 'propose'");
    if (!session_play(session, line, NULL, &refusal->error))
        return deny_as(refusal, STATUS_ILLEGAL);
    return agreement_confirmed(session, session_step_count(session) - 1) == side ||
           deny(refusal, STATUS_ILLEGAL, "that is not the result that %s has proposed",
                name_of(session, enemy_of(side)));
}

static bool is_umpires(const Session *session, Word keyword)
{
    return is_directive_of(stack_top(session_stack(session))->scenario->game, keyword) ||
           word_is(keyword, "commitment") || word_is(keyword, "secret");
}

static bool play_decision(Session *session, const char *line, int side, Refusal *refusal)
{
    const State *state = state_of(session);
    Word keyword = first_word(line);
    Action action;
    if (stack_over(session_stack(session)))
        return deny(refusal, STATUS_FORBIDDEN, "the game is over");
    if (state->actor == enemy_of(side))
        return deny(refusal, STATUS_FORBIDDEN, "it is %s's decision", name_of(session, state->actor));
    if (word_is(keyword, "roll"))
        return deny(refusal, STATUS_ILLEGAL, "the server rolls the dice");
    /* Were the dice rolled here, a refusal of the rest would show how they fell, and cost nothing. */
    if (state->actor == DICE)
        return deny(refusal, STATUS_ILLEGAL,
                    "dice are rolled before '%.*s', so send it once you have seen them", WORD(keyword));
    if (is_umpires(session, keyword))
        return deny(refusal, STATUS_ILLEGAL, "a remote game takes no '%.*s' from a player", WORD(keyword));
    return (session_read_action(session, line, &action, &refusal->error) &&
            session_apply(session, action, NULL, &refusal->error)) ||
           deny_as(refusal, STATUS_ILLEGAL);
}

static bool play_line(Session *session, const char *line, Submission *submission, Refusal *refusal)
{
    Words words = {.at = line};
    if (words_accept(&words, "resign"))
        return play_own_directive(session, line, &words, submission->side, refusal);
    if (submission->full)
        return deny(refusal, STATUS_TOO_LARGE,
                    "the game's file has reached its limit, and a side must resign");
    if (word_is(words_peek(&words), "survivors"))
        return confirm_result(session, line, submission->side, refusal);
    if (agreement_is_harmless(words_peek(&words))) {
        submission->noted = true;
        return play_aside(session, line, submission->side, refusal);
    }
    if (!words_accept(&words, "note"))
        return play_decision(session, line, submission->side, refusal);
    submission->noted = true;
    return play_own_directive(session, line, &words, submission->side, refusal) &&
           check_note(session, submission, refusal);
}

bool referee_play(Session *session, const GameMetadata *metadata, Submission *submission, Refusal *refusal)
{
    bool played = true;
    for (int i = 0; played && i < submission->count; i++) {
        /* The line is judged as the session will read it, whatever its spelling. */
        Text line = {0};
        played =
            (line_clean(submission->lines[i], &line, &refusal->error) || deny_as(refusal, STATUS_ILLEGAL)) &&
            play_line(session, text_string(&line), submission, refusal);
        if (!played && submission->count > 1)
            error_append(&refusal->error, " (action %d of %d)", i + 1, submission->count);
        text_free(&line);
    }
    return played && referee_go_on(session, metadata, refusal);
}

/* ---- Undoing ---- */

int referee_undoer(const Session *session)
{
    Step last = session_step(session, steps_before_notes(session) - 1);
    return last.kind == STEP_DECISION && last.side == state_of(session)->actor ? last.side : NOBODY;
}

bool referee_undo(Session *session, int side, Refusal *refusal)
{
    if (state_of(session)->actor != side)
        return deny(refusal, STATUS_FORBIDDEN, "a move can be taken back only within one's own turn");
    if (referee_undoer(session) != side)
        return deny(refusal, STATUS_ILLEGAL,
                    "there is nothing to take back since the last roll or the start of the turn");
    size_t steps = steps_before_notes(session);
    Text notes = {0};
    for (size_t i = steps; i < session_step_count(session); i++)
        text_add_bytes(&notes, session_step(session, i).line, strlen(session_step(session, i).line) + 1);
    bool undone = !notes.failed && session_seek(session, steps - 1);
    if (undone)
        session_rewind(session);
    for (size_t at = 0; undone && at < notes.length; at += strlen(notes.data + at) + 1)
        undone = session_play(session, notes.data + at, NULL, NULL);
    text_free(&notes);
    return undone || deny(refusal, STATUS_FAULT, NO_MEMORY);
}
