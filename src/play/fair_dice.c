#include "play/fair_dice.h"
#include "core/text/phrase.h"

#include "play/agreement.h"
#include <stdio.h>
#include <string.h>

#define COMMITMENT "commitment "
#define SECRET "secret "

enum {
    EVEN_BYTES = 252, /* the most values of a byte that six faces can share equally */
    SEAL_LINE_SIZE = sizeof COMMITMENT + 2 * SHA256_BYTES,
    ROLL_LINE_SIZE = sizeof "roll" + 2 * MOST_DICE,
};

static const char hex_digits[] = "0123456789abcdef";

static bool starts_with(const char *line, const char *keyword)
{
    return strncmp(line, keyword, strlen(keyword)) == 0;
}

bool fair_dice_owns(const char *line)
{
    return starts_with(line, COMMITMENT) || starts_with(line, SECRET);
}

FairDice fair_dice_start(const Secret *secret)
{
    return (FairDice){.secret = *secret, .history = sha256_start()};
}

/* The start that every formula shares: the secret, then the history of the first `steps` steps. */
static Sha256 hash_position(FairDice *dice, const Session *session, size_t steps)
{
    for (; dice->steps < steps; dice->steps++) {
        Step step = session_step(session, dice->steps);
        if (step.kind == STEP_DIRECTIVE)
            continue;
        sha256_add(&dice->history, step.line, strlen(step.line));
        sha256_add(&dice->history, "\n", 1);
    }
    uint8_t history[SHA256_BYTES];
    Sha256 sha = dice->history;
    sha256_finish(&sha, history);
    sha = sha256_start();
    sha256_add(&sha, dice->secret.bytes, sizeof dice->secret.bytes);
    sha256_add(&sha, history, sizeof history);
    return sha;
}

static void write_seal(char line[SEAL_LINE_SIZE], const char *keyword, const uint8_t bytes[SHA256_BYTES])
{
    line += snprintf(line, SEAL_LINE_SIZE, "%s", keyword);
    for (int i = 0; i < SHA256_BYTES; i++) {
        *line++ = hex_digits[bytes[i] >> 4];
        *line++ = hex_digits[bytes[i] & 15];
    }
    *line = '\0';
}

static void write_commitment(char line[SEAL_LINE_SIZE], Sha256 position)
{
    uint8_t hash[SHA256_BYTES];
    sha256_finish(&position, hash);
    write_seal(line, COMMITMENT, hash);
}

static void write_roll(char line[ROLL_LINE_SIZE], Sha256 position, size_t count)
{
    line += snprintf(line, ROLL_LINE_SIZE, "roll");
    for (uint32_t n = 0; count > 0; n++) {
        uint8_t number[4] = {(uint8_t)(n >> 24), (uint8_t)(n >> 16), (uint8_t)(n >> 8), (uint8_t)n};
        uint8_t block[SHA256_BYTES];
        Sha256 sha = position;
        sha256_add(&sha, number, sizeof number);
        sha256_finish(&sha, block);
        for (int i = 0; i < SHA256_BYTES && count > 0; i++) {
            if (block[i] >= EVEN_BYTES)
                continue;
            *line++ = ' ';
            *line++ = (char)('1' + block[i] % 6);
            count--;
        }
    }
    *line = '\0';
}

bool fair_dice_commit(FairDice *dice, Session *session, Error *error)
{
    char line[SEAL_LINE_SIZE];
    write_commitment(line, hash_position(dice, session, session_step_count(session)));
    return session_play(session, line, NULL, error);
}

bool fair_dice_roll(FairDice *dice, Session *session, Error *error)
{
    char line[ROLL_LINE_SIZE];
    write_roll(line, hash_position(dice, session, session_step_count(session)),
               stack_top(session_stack(session))->state->dice);
    return session_play(session, line, NULL, error);
}

bool fair_dice_reveal(const FairDice *dice, Session *session, Error *error)
{
    char line[SEAL_LINE_SIZE];
    write_seal(line, SECRET, dice->secret.bytes);
    return session_play(session, line, NULL, error);
}

/* ---- Checking ---- */

/* The first step from `from` on that begins with the keyword, or the number of steps. */
static size_t find_step(const Session *session, const char *keyword, size_t from)
{
    while (from < session_step_count(session) && !starts_with(session_step(session, from).line, keyword))
        from++;
    return from;
}

static Secret read_secret(const char *line)
{
    Secret secret = {{0}};
    const char *digits = line + strlen(SECRET);
    for (int i = 0; i < 2 * SHA256_BYTES && digits[i]; i++) {
        int value = digits[i] <= '9' ? digits[i] - '0' : digits[i] - 'a' + 10;
        secret.bytes[i / 2] = (uint8_t)(secret.bytes[i / 2] << 4 | (value & 15));
    }
    return secret;
}

static bool check_roll(FairDice *dice, const Session *session, size_t index, Audit *audit, Error *error)
{
    const char *rolled = session_step(session, index).line;
    char due[ROLL_LINE_SIZE];
    write_roll(due, hash_position(dice, session, index), (strlen(rolled) - strlen("roll")) / 2);
    if (strcmp(rolled, due) != 0)
        return refuse(error, "roll number %zu is '%.100s', but the secret gives '%.100s'",
                      audit->on_trust + audit->checked + 1, rolled, due);
    audit->checked++;
    return true;
}

/* A directive could change the position and leave the history as it was, so only the harmless ones pass,
   and a real table's result that was proposed first. */
static bool check_step(FairDice *dice, const Session *session, size_t index, bool revealed, Audit *audit,
                       Error *error)
{
    Step step = session_step(session, index);
    if (starts_with(step.line, "note "))
        return true;
    if (revealed)
        return refuse(error, "play went on after the secret was revealed, with '%.100s'", step.line);
    if (step.kind == STEP_DIRECTIVE && !starts_with(step.line, "resign ") &&
        !agreement_is_harmless(first_word(step.line)) && agreement_confirmed(session, index) == NOBODY)
        return refuse(error, "'%.100s' has no place in a refereed game", step.line);
    return step.kind != STEP_ROLL || check_roll(dice, session, index, audit, error);
}

static bool check_record(const Session *session, size_t committed, size_t revealed, Audit *audit,
                         Error *error)
{
    Secret secret = read_secret(session_step(session, revealed).line);
    FairDice dice = fair_dice_start(&secret);
    char due[SEAL_LINE_SIZE];
    write_commitment(due, hash_position(&dice, session, committed));
    if (strcmp(due, session_step(session, committed).line) != 0)
        return refuse(error, "the secret is not the one that the server committed to");
    for (size_t i = committed + 1; i < session_step_count(session); i++)
        if (i != revealed && !check_step(&dice, session, i, i > revealed, audit, error))
            return false;
    return true;
}

static void write_finding(const Audit *audit, const Error *error, Text *report)
{
    if (audit->fairness == DICE_ON_TRUST) {
        text_add(report, "These dice are on trust: the game has no commitment from a server.");
        return;
    }
    if (audit->fairness == DICE_FALSE)
        text_printf(report, "The dice fail the check: %s.", error->message);
    else if (audit->fairness == DICE_SEALED)
        text_add(report, "The dice cannot be checked until the game ends and the server reveals its secret.");
    else if (audit->checked == 0)
        text_add(report, "The secret is the one that the server committed to. It rolled no dice.");
    else
        text_printf(
            report,
            "The dice were fair: %zu of %zu rolls follow from the secret that the server committed to.",
            audit->checked, audit->checked + audit->on_trust);
    if (audit->on_trust > 0)
        text_printf(report, " The game came to the server with %zu roll%s on trust.", audit->on_trust,
                    plural(audit->on_trust));
}

Audit fair_dice_audit(const Session *session, Text *report)
{
    size_t steps = session_step_count(session);
    size_t committed = find_step(session, COMMITMENT, 0);
    size_t revealed = find_step(session, SECRET, committed);
    Audit audit = {.fairness = committed < steps ? DICE_SEALED : DICE_ON_TRUST};
    Error error = {0};
    for (size_t i = 0; i < committed; i++)
        audit.on_trust += session_step(session, i).kind == STEP_ROLL;
    if (committed < steps)
        audit.commitment = session_step(session, committed).line + strlen(COMMITMENT);
    if (revealed < steps)
        audit.fairness = check_record(session, committed, revealed, &audit, &error) ? DICE_FAIR : DICE_FALSE;
    write_finding(&audit, &error, report);
    return audit;
}

void put_audit(Json *json, const Audit *audit, Text *report)
{
    static const char *const names[] = {
        [DICE_ON_TRUST] = "trust", [DICE_SEALED] = "sealed", [DICE_FAIR] = "fair", [DICE_FALSE] = "false"};
    put_object(json, NULL);
    put_string(json, "fairness", names[audit->fairness]);
    put_int(json, "checked", (int64_t)audit->checked);
    put_int(json, "onTrust", (int64_t)audit->on_trust);
    put_string(json, "commitment", audit->commitment);
    put_text(json, "report", report);
    put_close(json);
}
