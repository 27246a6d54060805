/* The C library's log and exp differ in their last bits between machines. These use only arithmetic that
   rounds alike everywhere, so a seed and a node budget give the same game natively and in a browser. */
#ifndef CORE_AI_MATHS_H
#define CORE_AI_MATHS_H

/* For x from -30 to 30. Good to about nine digits. */
double exponential(double x);
/* The chance that has these odds, given as a natural logarithm. Good to about nine digits. */
double logistic(double log_odds);
/* For x above 0. Good to about nine digits. */
double natural_log(double x);

#endif
