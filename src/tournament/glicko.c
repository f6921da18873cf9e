/* The steps and the letters are those of Glickman's "Example of the Glicko-2 system". */
#include "src/tournament/glicko.h"

#include <glib.h>
#include <math.h>

#define SCALE 173.7178
#define TOLERANCE 1e-6

enum { MOST_ITERATIONS = 100 };

typedef struct {
    double delta_squared, variance; /* the latter is phi squared plus v */
    double a;
} Equation;

static double square(double x)
{
    return x * x;
}

/* Steps 3 and 4 */
void glicko_observe(Evidence *evidence, Glicko player, Glicko opponent, double score)
{
    double g = 1 / sqrt(1 + 3 * square(opponent.deviation / SCALE / G_PI));
    double expected = 1 / (1 + exp(-g * (player.rating - opponent.rating) / SCALE));
    evidence->information += square(g) * expected * (1 - expected);
    evidence->surprise += g * (score - expected);
}

static double f(const Equation *equation, double x)
{
    double grown = exp(x), total = equation->variance + grown;
    return grown * (equation->delta_squared - total) / (2 * square(total)) -
           (x - equation->a) / square(GLICKO_TAU);
}

static double far_bracket(const Equation *equation)
{
    if (equation->delta_squared > equation->variance)
        return log(equation->delta_squared - equation->variance);
    int k = 1;
    while (f(equation, equation->a - k * GLICKO_TAU) < 0)
        k++;
    return equation->a - k * GLICKO_TAU;
}

/* Step 5, by the Illinois algorithm */
static double solve_volatility(const Equation *equation)
{
    double a = equation->a, b = far_bracket(equation);
    double f_a = f(equation, a), f_b = f(equation, b);
    for (int i = 0; i < MOST_ITERATIONS && fabs(b - a) > TOLERANCE; i++) {
        double c = a + (a - b) * f_a / (f_b - f_a), f_c = f(equation, c);
        if (f_c * f_b <= 0) {
            a = b;
            f_a = f_b;
        } else {
            f_a /= 2;
        }
        b = c;
        f_b = f_c;
    }
    return exp(a / 2);
}

/* Steps 6 to 8 */
Glicko glicko_update(Glicko player, Evidence evidence)
{
    double phi = player.deviation / SCALE, v = 1 / evidence.information;
    Equation equation = {square(v * evidence.surprise), square(phi) + v,
                         log(square(player.volatility))};
    double sigma = solve_volatility(&equation);
    double new_phi = 1 / sqrt(1 / (square(phi) + square(sigma)) + evidence.information);
    return (Glicko){player.rating + SCALE * square(new_phi) * evidence.surprise, SCALE * new_phi,
                    sigma};
}

Glicko glicko_idle(Glicko player, double periods)
{
    double grown = sqrt(square(player.deviation) + periods * square(SCALE * player.volatility));
    player.deviation = fmin(grown, GLICKO_NEWCOMER.deviation);
    return player;
}
