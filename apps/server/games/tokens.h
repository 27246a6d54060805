/* Game ids and seat tokens: 128 random bits each. */
#ifndef SERVER_GAMES_TOKENS_H
#define SERVER_GAMES_TOKENS_H

#include "server/store/store.h"

GameId id_new(void);
/* Reads the id that `text` begins with. */
bool id_read(const char *text, GameId *id);

/* Writes a new token, and gives the hash, which is all that is kept of it. */
TokenHash token_new(char token[ID_LENGTH + 1]);
TokenHash token_hash(const char *token);
/* RED, BLUE or NOBODY, in a time that tells nothing. */
int token_side(const GameMetadata *metadata, const TokenHash *token);

#endif
