/* Marnon's situations for the calculator. */
#ifndef MARNON_SHOW_CALCULATORS_H
#define MARNON_SHOW_CALCULATORS_H

#include "core/calculator.h"

extern const Calculator marnon_calculators[];

#endif
