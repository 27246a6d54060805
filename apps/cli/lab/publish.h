/* Printing and writing what a study found, in the forms that were asked for. */
#ifndef CLI_LAB_PUBLISH_H
#define CLI_LAB_PUBLISH_H

#include "cli/lab/request.h"
#include "lab/balance/balance.h"

/* As a shell reports a program that Ctrl-C ended, so that a script can tell that the study is short. */
enum { EXIT_STOPPED = 130 };

/* Both give the exit status. */
int publish_findings(const Request *request, const Findings *findings);
int publish_balance(const Request *request, const Balance *balance, double seconds);

#endif
