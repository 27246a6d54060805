#include <sodium.h>
#include <string.h>

#include "play/fair_dice.h"
#include "support/check.h"

#define FORD                                                                                                 \
    "sandtable 1\ngame frontier\nboard 6 6\npiece red infantry c2 north\npiece blue cavalry c5 "             \
    "south\nplay\n"

static Secret secret_from(uint64_t seed)
{
    Secret secret;
    Rng rng = {seed};
    for (size_t i = 0; i < sizeof secret.bytes; i++)
        secret.bytes[i] = (uint8_t)rng_next(&rng);
    return secret;
}

static const char *last_line(const Session *session)
{
    return session_step(session, session_step_count(session) - 1).line;
}

static void sha256_agrees_with_libsodium_at_every_length_and_split(void **state)
{
    (void)state;
    uint8_t bytes[300], ours[SHA256_BYTES], theirs[SHA256_BYTES];
    Rng rng = {1};
    for (size_t length = 0; length < sizeof bytes; length++) {
        size_t split = rng_below(&rng, (uint32_t)length + 1);
        Sha256 sha = sha256_start();
        sha256_add(&sha, bytes, split);
        sha256_add(&sha, bytes + split, length - split);
        sha256_finish(&sha, ours);
        crypto_hash_sha256(theirs, bytes, length);
        assert_memory_equal(ours, theirs, sizeof ours);
        bytes[length] = (uint8_t)rng_next(&rng);
    }
}

/* The published formula, written again with libsodium. */
static void write_expected_roll(const Secret *secret, const char *history, int count, Text *out)
{
    uint8_t input[68] = {0}, block[32];
    memcpy(input, secret->bytes, 32);
    crypto_hash_sha256(input + 32, (const uint8_t *)history, strlen(history));
    text_add(out, "roll");
    for (; count > 0; input[67]++) {
        crypto_hash_sha256(block, input, sizeof input);
        for (int i = 0; i < 32 && count > 0; i++) {
            if (block[i] < 252) {
                text_printf(out, " %d", block[i] % 6 + 1);
                count--;
            }
        }
    }
}

static void a_roll_follows_the_published_formula_whatever_the_notes_and_spelling(void **state)
{
    (void)state;
    static const char war[] =
        "sandtable 1\ngame marnon\narea a town red\narea b town blue\nlink a b\n"
        "place red a 1inf\nplace blue b 60inf 20art\nplay\n"
        "ROLL 6  1\nnote red Hello\nFirst # of course\nroll 2\nattack A b 1inf\nroll 3\nnote blue Ha\n";
    for (uint64_t seed = 0; seed < 20; seed++) {
        Secret secret = secret_from(seed);
        FairDice dice = fair_dice_start(&secret);
        Session *session = open_text(war);
        Text expected = {0};
        write_expected_roll(&secret, "roll 6 1\nfirst\nroll 2\nattack a b 1inf\nroll 3\n", 102, &expected);
        assert_true(fair_dice_roll(&dice, session, NULL));
        assert_string_equal(last_line(session), expected.data);
        text_free(&expected);
        session_close(session);
    }
}

/* Both sides stand still to the limit, so any initiative roll but a tie may be swapped for another. */
static Text refereed_game(void)
{
    Secret secret = secret_from(7);
    FairDice dice = fair_dice_start(&secret);
    Session *session = open_text(FORD "roll 5 2\n");
    assert_true(fair_dice_commit(&dice, session, NULL));
    while (!stack_over(session_stack(session))) {
        if (top_frame(session)->state->actor == DICE)
            assert_true(fair_dice_roll(&dice, session, NULL));
        else
            play_lines(session, "end\nnote red Still here");
    }
    assert_int_equal(fair_dice_audit(session, NULL).fairness, DICE_SEALED);
    assert_true(fair_dice_reveal(&dice, session, NULL));
    Text file = {0};
    session_write(session, &file);
    session_close(session);
    return file;
}

static Audit audit_of(const char *file, const char *finding)
{
    Session *session = open_text(file);
    Text report = {0};
    Audit audit = fair_dice_audit(session, &report);
    assert_contains(text_string(&report), finding);
    text_free(&report);
    session_close(session);
    return audit;
}

/* The file with `line` put before its first `place`. */
static void assert_insertion_fails(const char *file, const char *place, const char *line, const char *finding)
{
    const char *at = strstr(file, place);
    Text forged = {0};
    text_printf(&forged, "%.*s%s\n%s", (int)(at - file), file, line, at);
    assert_int_equal(audit_of(forged.data, finding).fairness, DICE_FALSE);
    text_free(&forged);
}

static void swap(char *a, char *b)
{
    char kept = *a;
    *a = *b;
    *b = kept;
}

static void the_audit_passes_an_honest_game_and_finds_any_changed_roll(void **state)
{
    (void)state;
    Text file = refereed_game();
    Audit audit = audit_of(file.data, "The dice were fair");
    assert_int_equal(audit.fairness, DICE_FAIR);
    assert_int_equal(audit.on_trust, 1);
    size_t rolls = 0;
    for (char *roll = strstr(file.data, "\nroll "); roll; roll = strstr(roll + 1, "\nroll "), rolls++) {
        if (roll[6] == roll[8])
            continue;
        swap(&roll[6], &roll[8]);
        assert_int_equal(audit_of(file.data, rolls ? "but the secret gives" : "not the one").fairness,
                         DICE_FALSE);
        swap(&roll[6], &roll[8]);
    }
    assert_int_equal(audit.checked + audit.on_trust, rolls);
    text_free(&file);
}

static void the_audit_finds_other_meddling(void **state)
{
    (void)state;
    Text file = refereed_game();
    char seal[100] = "", *secret = strstr(file.data, "secret ");
    assert_insertion_fails(file.data, "end\n", "move c2 c3 north", "but the secret gives");
    assert_insertion_fails(file.data, "end\n", strncpy(seal, secret, strlen(secret) - 1), "play went on");
    strncpy(seal, strstr(file.data, "commitment "), strlen("commitment ") + 64);
    assert_insertion_fails(file.data, "secret ", seal, "has no place");
    secret[7] = secret[7] == '0' ? '1' : '0';
    assert_int_equal(audit_of(file.data, "not the one").fairness, DICE_FALSE);
    assert_int_equal(audit_of(FORD "roll 5 2\n", "on trust").fairness, DICE_ON_TRUST);
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sha256_agrees_with_libsodium_at_every_length_and_split),
        cmocka_unit_test(a_roll_follows_the_published_formula_whatever_the_notes_and_spelling),
        cmocka_unit_test(the_audit_passes_an_honest_game_and_finds_any_changed_roll),
        cmocka_unit_test(the_audit_finds_other_meddling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
