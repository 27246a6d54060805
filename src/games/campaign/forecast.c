/* Written by `make fit-campaign`. */
#include "games/campaign/terms.h"

const Forecast fitted_forecast = {.of_input = {[15] = 1}};
