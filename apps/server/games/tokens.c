/* Makes games' ids and seats' tokens, and finds the seat that a token opens. */
#include "server/games/tokens.h"

#include <sodium.h>
#include <string.h>

static void write_random_digits(char digits[ID_LENGTH + 1])
{
    unsigned char bits[ID_LENGTH / 2];
    randombytes_buf(bits, sizeof bits);
    sodium_bin2hex(digits, ID_LENGTH + 1, bits, sizeof bits);
}

GameId id_new(void)
{
    GameId id;
    write_random_digits(id.digits);
    return id;
}

bool id_read(const char *text, GameId *id)
{
    if (strspn(text, "0123456789abcdef") != ID_LENGTH)
        return false;
    memcpy(id->digits, text, ID_LENGTH);
    id->digits[ID_LENGTH] = '\0';
    return true;
}

TokenHash token_new(char token[ID_LENGTH + 1])
{
    write_random_digits(token);
    return token_hash(token);
}

/* A token is too random to guess, so a fast hash with no salt is enough. */
TokenHash token_hash(const char *token)
{
    TokenHash hash;
    crypto_hash_sha256(hash.bytes, (const unsigned char *)token, strlen(token));
    return hash;
}

int token_side(const GameMetadata *metadata, const TokenHash *token)
{
    int found = NOBODY;
    for (int side = RED; side <= BLUE; side++)
        if (sodium_memcmp(metadata->seats[side].token.bytes, token->bytes, sizeof token->bytes) == 0)
            found = side;
    return found;
}
