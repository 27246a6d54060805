#include "core/tactics.h"

const Weight marnon_weights[MOST_FEATURES] = {
    {0.2F, 0.6F},  {0, 0.5F},    {0.3F, 0.8F},  {0, 0.8F},     {0.1F, 0},     {0.1F, 0.1F},  {0.6F, 0},
    {0.8F, 0},     {6, 0},       {0.3F, 0},     {0.4F, -0.2F}, {0.3F, -0.2F}, {0.5F, -0.2F}, {0.2F, 0},
    {0.3F, -0.2F}, {0.1F, 0.1F}, {0.8F, -0.8F}, {0.1F, 0},     {0.1F, 0},
};
