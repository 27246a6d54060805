/* The balancer, played on threads with a progress bar. */
#ifndef CLI_LAB_BALANCING_H
#define CLI_LAB_BALANCING_H

#include "lab/balance.h"

/* Plays until it is done, or until Ctrl-C if catch_stop was called. Then read balance_file and the rest. */
bool run_balance(Balance *balance, int threads, Error *error);

#endif
