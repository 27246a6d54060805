#include "games/frontier/tactics.h"

const Tactics frontier_tactics = {
    .recruit = frontier_recruit,
};
