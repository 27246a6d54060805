#include "core/tactics.h"

const Weight marnon_weights[MOST_FEATURES] = {{1.0f, 3.0f}};
