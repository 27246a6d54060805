/* The exponential and the logarithm, by their series. */
#include "core/ai/maths.h"

#include <math.h>

double exponential(double x)
{
    /* The series for a 256th of the exponent, squared eight times. */
    double power = 1;
    for (int term = 7; term > 0; term--)
        power = 1 + power * (x / 256) / term;
    for (int i = 0; i < 8; i++)
        power *= power;
    return power;
}

double logistic(double log_odds)
{
    return 1 / (1 + exponential(-fmax(-30, fmin(30, log_odds))));
}

double natural_log(double x)
{
    static const double LOG_2 = 0.6931471805599453;
    int exponent;
    double fraction = frexp(x, &exponent);
    double ratio = (fraction - 1) / (fraction + 1), sum = 0;
    for (int odd = 19; odd > 0; odd -= 2)
        sum = 1.0 / odd + sum * ratio * ratio;
    return exponent * LOG_2 + 2 * ratio * sum;
}
