/* Other programs as players in the lab. One that forfeits ends the study, with the reason. */
#ifndef CLI_LAB_GUESTS_H
#define CLI_LAB_GUESTS_H

#include "lab/study.h"

/* For Plan.guests: NULL unless one of the two is a program. It starts neither. */
const Guests *guests_for(const char *const specs[2]);

#endif
