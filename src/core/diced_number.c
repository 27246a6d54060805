#include "core/diced_number.h"

int diced_number_total(DicedNumber count, const uint8_t *faces)
{
    int total = count.plus;
    for (int die = 0; die < count.dice; die++)
        total += count.sides == 3 ? (faces[die] + 1) / 2 : faces[die];
    return total > 0 ? total : 0;
}

void diced_number_chances(DicedNumber count, ChanceVisitor *visit, void *context)
{
    /* By how much the sum is above the least. */
    double chances[5 * MOST_COUNT_DICE + 1] = {1};
    int most = count.dice * (count.sides - 1);
    for (int die = 0; die < count.dice; die++)
        for (int sum = most; sum >= 0; sum--) {
            for (int pips = 1; pips < count.sides && pips <= sum; pips++)
                chances[sum] += chances[sum - pips];
            chances[sum] /= count.sides;
        }
    uint8_t faces[MOST_COUNT_DICE];
    for (int sum = 0; sum <= most; sum++) {
        for (int die = 0, left = sum; die < count.dice; die++) {
            int pips = left < count.sides ? left : count.sides - 1;
            faces[die] = (uint8_t)((pips + 1) * 6 / count.sides);
            left -= pips;
        }
        if (!visit(context, faces, chances[sum]))
            return;
    }
}

typedef struct Mean {
    DicedNumber count;
    double sum;
} Mean;

static bool add_to_mean(void *context, const uint8_t *faces, double chance)
{
    Mean *mean = context;
    mean->sum += chance * diced_number_total(mean->count, faces);
    return true;
}

double diced_number_mean(DicedNumber count)
{
    Mean mean = {count, 0};
    diced_number_chances(count, add_to_mean, &mean);
    return mean.sum;
}

/* Takes the digits at the start of `rest`, and gives their number, or `otherwise` if there are none. */
static int take_digits(Word *rest, int otherwise)
{
    Word digits = {rest->text, 0};
    while (digits.length < rest->length && digits.text[digits.length] >= '0' &&
           digits.text[digits.length] <= '9')
        digits.length++;
    *rest = (Word){rest->text + digits.length, rest->length - digits.length};
    int value = -1;
    return digits.length == 0 ? otherwise : word_number(digits, &value) ? value : -1;
}

static bool take_letter(Word *rest, const char *letter)
{
    bool there = rest->length > 0 && word_is((Word){rest->text, 1}, letter);
    *rest = (Word){rest->text + there, rest->length - there};
    return there;
}

bool read_diced_number(Words *words, const char *what, DicedNumber *count, Error *error)
{
    Word word;
    if (!read_word(words, what, &word, error))
        return false;
    Word rest = word;
    *count = (DicedNumber){.plus = take_digits(&rest, 1)};
    bool valid = count->plus >= 1 && count->plus <= MOST_COUNT;
    if (take_letter(&rest, "d")) {
        *count = (DicedNumber){.dice = count->plus, .sides = take_digits(&rest, 0)};
        int sign = take_letter(&rest, "+") ? 1 : -take_letter(&rest, "-");
        int more = sign ? take_digits(&rest, -1) : 0;
        count->plus = sign * more;
        valid &= count->dice <= MOST_COUNT_DICE && (count->sides == 3 || count->sides == 6) && more >= 0 &&
                 more <= MOST_COUNT;
    }
    return (valid && rest.length == 0) ||
           refuse(error,
                  "%s must be a number from 1 to %d, or up to %d dice as in d6, 2d6+1 or d3-1, not '%.*s'",
                  what, MOST_COUNT, MOST_COUNT_DICE, WORD(word));
}

Phrase diced_number_phrase(DicedNumber count)
{
    if (!count.dice)
        return phrase_of("%d", count.plus);
    Phrase phrase =
        count.dice > 1 ? phrase_of("%dd%d", count.dice, count.sides) : phrase_of("d%d", count.sides);
    if (count.plus)
        phrase_add(&phrase, "%+d", count.plus);
    return phrase;
}
