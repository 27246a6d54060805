/* The statement `modify`. */
#include <string.h>

#include "games/frontier/notation/house.h"
#include "games/frontier/notation/statements.h"

enum { MOST_CONDITIONS = 16 };

static bool read_change(Words *words, Modifier *modifier, Error *error)
{
    static const char *const changes[] = {"die", "dice", "hits"};
    static const char *const scales[] = {"half", "double"};
    int index = 0;
    Word word;
    if (!read_choice(words, "what it changes", changes, COUNT_OF(changes), &index, error))
        return false;
    modifier->change = (ModifierKind[]){CHANGE_DIE, CHANGE_DICE, CHANGE_DOUBLINGS}[index];
    modifier->amount = 1;
    if (modifier->change == CHANGE_DICE && words_accept(words, "none")) {
        modifier->change = CHANGE_NO_DICE;
        return true;
    }
    if (modifier->change == CHANGE_DOUBLINGS) {
        bool read = read_choice(words, "the change to the hits", scales, COUNT_OF(scales), &index, error);
        modifier->amount = index ? 1 : -1;
        return read;
    }
    if (!read_word(words, "the change, such as +1 or -2", &word, error))
        return false;
    if (word.length != 2 || !strchr("+-", word.text[0]) || word.text[1] < '1' || word.text[1] > '9')
        return refuse(error,
                      "'%.*s' is not a change: write a sign and a number from 1 to 9, such as +1 or -2%s",
                      WORD(word), index ? ", or 'none'" : "");
    modifier->amount = (word.text[0] == '-' ? -1 : 1) * (word.text[1] - '0');
    return true;
}

static bool read_per(Words *words, Modifier *modifier, Error *error)
{
    int index = 0;
    if (!words_accept(words, "per"))
        return true;
    if (modifier->change != CHANGE_DIE && modifier->change != CHANGE_DICE)
        return refuse(error, "'per' follows only a number, as in 'die -1 per level'");
    bool read = read_choice(words, "what is counted", frontier_per_names + 1, PER_FRIEND, &index, error);
    modifier->per = (Per)(index + 1);
    return read;
}

static bool read_condition(const Setup *setup, Words *words, Condition *condition, Error *error)
{
    int test = 0;
    *condition = (Condition){.of_enemy = words_accept(words, "enemy")};
    condition->negated = words_accept(words, "not");
    if (word_is(words_peek(words), "enemy") && !condition->of_enemy)
        return refuse(error, "write 'enemy not', with 'enemy' first");
    if (!read_choice(words, "a condition", frontier_test_names, TESTS, &test, error))
        return false;
    condition->test = (Test)test;
    if (test >= FIRST_RELATION && condition->of_enemy)
        return refuse(error, "'%s' is about both pieces: leave out 'enemy'", frontier_test_names[test]);
    if (test == TEST_IS)
        return frontier_read_who(setup, words, &condition->who, error);
    if (test == TEST_IN)
        return frontier_read_terrains(setup, words, &condition->value, error);
    return test != TEST_BEYOND ||
           read_number(words, "the distance", 0, LONGEST_RANGE, &condition->value, error);
}

static bool read_conditions(Setup *setup, Words *words, Modifier *modifier, Error *error)
{
    Condition conditions[MOST_CONDITIONS];
    int count = 0;
    for (; words_accept(words, count ? "and" : "if"); count++) {
        if (count == MOST_CONDITIONS)
            return refuse(error, "a modifier may have at most %d conditions", MOST_CONDITIONS);
        if (!read_condition(setup, words, &conditions[count], error))
            return false;
    }
    Word extra = words_peek(words);
    if (word_is(extra, "or"))
        return refuse(
            error,
            "conditions are joined only by 'and': write a second modifier, or join names as in wood/town");
    if (extra.length)
        return refuse(error,
                      "'%.*s' stands where '%s' should be, as in 'modify fight die +1 if led and not pinned'",
                      WORD(extra), count ? "and" : "if");
    Condition *kept = count ? scenario_allocate(&setup->common, (size_t)count * sizeof *kept) : NULL;
    if (kept) {
        modifier->conditions = memcpy(kept, conditions, (size_t)count * sizeof *kept);
        modifier->condition_count = count;
    }
    return true;
}

bool frontier_read_modify(Scenario *scenario, Words *words, Error *error)
{
    static const char *const throws[] = {"fight", "shoot"};
    Setup *setup = (Setup *)scenario;
    Modifier modifier = {.line = words->line};
    int shooting = 0;
    if (!read_choice(words, "the throw that it modifies", throws, COUNT_OF(throws), &shooting, error) ||
        !read_change(words, &modifier, error) || !read_per(words, &modifier, error) ||
        !read_conditions(setup, words, &modifier, error))
        return false;
    if (setup->modifier_count == MOST_MODIFIERS)
        return refuse(error, "a scenario may have at most %d modifiers", MOST_MODIFIERS);
    modifier.shooting = shooting;
    setup->modifiers[setup->modifier_count++] = modifier;
    return true;
}
