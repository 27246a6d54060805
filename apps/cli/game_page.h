/* The built-in page with a whole game inside it, for the screens that draw from the game itself. */
#ifndef CLI_GAME_PAGE_H
#define CLI_GAME_PAGE_H

#include "cli/command.h"

bool write_game_page(const Session *session, const char *game, const char *route, const char *path,
                     Error *error);
/* Opens GAME and writes its page, or says what is wrong. A NULL `path` is a usage error. Gives the exit
   status. */
int publish_game(const Command *command, const char *game, const char *rules, const char *route,
                 const char *path);

#endif
