/* Other programs as players in the lab. One that forfeits ends the study, with the reason. */
#ifndef CLI_LAB_EXTERNAL_H
#define CLI_LAB_EXTERNAL_H

#include "lab/study/study.h"

/* For Plan.external: NULL unless one of the two is a program. It starts neither. */
const ExternalPlayers *external_players(const char *const specs[2]);

#endif
