/* Seats other programs as the players of a study. */
#include "cli/lab/external.h"

#include <stdlib.h>

#include "cli/player.h"

static void close_pair(void *pair)
{
    Player *players = pair;
    player_close(&players[RED]);
    player_close(&players[BLUE]);
    free(players);
}

static void *open_pair(const char *const specs[2], Clock *clock)
{
    Player *players = calloc(2, sizeof *players);
    for (int side = RED; players && side <= BLUE; side++) {
        if (!player_open(&players[side], specs[side], 0, clock, NULL)) {
            close_pair(players);
            return NULL;
        }
    }
    return players;
}

static void seat_pair(void *pair, const Session *session, Matchup *matchup)
{
    Player *players = pair;
    for (int side = RED; side <= BLUE; side++)
        matchup->sides[side] = player_contestant(&players[side], session);
    matchup->watch = players_watch;
    matchup->watcher = players;
}

const ExternalPlayers *external_players(const char *const specs[2])
{
    static const ExternalPlayers external = {open_pair, seat_pair, close_pair};
    Player *players = open_pair(specs, NULL);
    if (!players)
        return NULL;
    bool program = players[RED].bot || players[BLUE].bot;
    close_pair(players);
    return program ? &external : NULL;
}
