/* One statement with a part that varies, made into a variant for each value. */
#ifndef LAB_VARIANTS_SWEEP_H
#define LAB_VARIANTS_SWEEP_H

#include "core/game.h"

/* The pattern has one word that is a range (`limit 10..30`, or in fives `limit 10..30/5`) or a list
   (`ties red|blue`), or else it is `option NAME`, for all of that option's values. Adds to `variants`, in the
   form of Plan.variants. Each variant also makes the `common` changes. */
bool sweep_expand(const char *pattern, const Game *game, const char *common, Text *variants, Error *error);

/* The same for a canonical game file, whose house rules may be swept too. `rule 3 1..4` varies the third of
   their numbers. A pattern that differs from one of them only in the part that varies takes its place. */
bool sweep_file(const char *pattern, const char *file, const char *common, Text *variants, Error *error);

#endif
