/* A finished review as JSON and as text. */
#include <math.h>

#include "agents/reason.h"
#include "play/view.h"
#include "review/review.h"

enum { BAR_WIDTH = 40 };

/* A swing in the chance that is smaller than this is within the estimate's own error. */
static const double SLIGHT = 0.08;
static const double HEAVY = 0.3, NOTHING = 0.005;

typedef enum CauseKind { CAUSE_DICE, CAUSE_MISTAKES, CAUSE_OTHER, CAUSE_UNEXPLAINED, CAUSES } CauseKind;

static const char *const cause_names[CAUSES] = {"dice", "mistakes", "other", "unexplained"};

/* How far it moved red's chance. The four add up to the whole change. */
static double swing_of(const Review *review, CauseKind cause)
{
    double mistakes = review_mistakes(review);
    return (double[CAUSES]){review->dice, mistakes, review->other, review_play(review) - mistakes}[cause];
}

static const Frame *outer_of(const Review *review)
{
    return &session_stack(review->session)->outer;
}

static const char *favoured(const Review *review, double swing)
{
    return outer_of(review)->scenario->side_name[swing > 0 ? RED : BLUE];
}

static void write_lean(const Review *review, double swing, Text *out)
{
    if (fabs(swing) < NOTHING)
        text_add(out, "helped neither side");
    else
        text_printf(out, "helped %s%s", favoured(review, swing),
                    fabs(swing) < SLIGHT  ? " a little"
                    : fabs(swing) < HEAVY ? ""
                                          : " a great deal");
}

static void write_verdict(const Review *review, Text *out)
{
    double dice = review->dice, mistakes = review_mistakes(review),
           rest = swing_of(review, CAUSE_UNEXPLAINED);
    if (review->skipped) {
        text_printf(out,
                    "The game is too large to go over in full. Of its %zu actions, %zu were not weighed, and "
                    "what they did counts as other.",
                    session_action_count(review->session), review->skipped);
        return;
    }
    if (fabs(dice) < SLIGHT)
        text_add(out, "The dice were about even.");
    else
        text_printf(out, "The dice %sfavoured %s.", fabs(dice) < HEAVY ? "" : "heavily ",
                    favoured(review, dice));
    if (review->mistakes[RED][0].loss + review->mistakes[BLUE][0].loss <= 0)
        text_add(out, " No clear mistake was found.");
    else if (fabs(mistakes) < SLIGHT)
        text_add(out, " The mistakes that were found did little to tip the game.");
    else
        text_printf(out, " The costlier mistakes were made by %s.", favoured(review, -mistakes));
    if (fabs(rest) >= SLIGHT)
        text_printf(out, " A %sswing to %s is unexplained.", fabs(rest) < HEAVY ? "" : "large ",
                    favoured(review, rest));
}

static void write_cost(const Mistake *mistake, Text *out)
{
    const char *game = mistake->in_battle ? "battle" : "game";
    if (mistake->loss >= 0.95)
        text_printf(out, "threw the %s away", game);
    else if (mistake->loss >= 0.175)
        text_printf(out, "would cost about %.0f %ss in 10", 10 * mistake->loss, game);
    else
        text_printf(out, "would cost about 1 %s in %.0f", game, 1 / mistake->loss);
}

/* ---- JSON ---- */

static void put_action(Json *json, const char *key, const Text *action, const Text *order)
{
    put_object(json, key);
    put_string(json, "action", text_string(action));
    put_string(json, "order", text_string(order));
    put_close(json);
}

static void put_mistakes(Json *json, const char *key, const Mistake *mistakes)
{
    put_array(json, key);
    for (const Mistake *mistake = mistakes; mistake < mistakes + MOST_MISTAKES && mistake->loss > 0;
         mistake++) {
        put_object(json, NULL);
        put_int(json, "step", (int64_t)mistake->step);
        put_int(json, "round", mistake->round);
        put_bool(json, "inBattle", mistake->in_battle);
        put_number(json, "loss", mistake->loss);
        Text cost = {0};
        write_cost(mistake, &cost);
        put_text(json, "cost", &cost);
        put_string(json, "fault", text_string(&mistake->fault));
        put_action(json, "played", &mistake->played, &mistake->played_order);
        put_action(json, "better", &mistake->better, &mistake->better_order);
        put_string(json, "reason", text_string(&mistake->reason));
        put_close(json);
    }
    put_close(json);
}

static void put_points(const Review *review, Json *json)
{
    put_array(json, "chances");
    for (const ChancePoint *point = review->points; point < review->points + review->point_count; point++) {
        put_object(json, NULL);
        put_int(json, "step", (int64_t)point->step);
        put_int(json, "round", point->round);
        put_number(json, "red", point->chance);
        put_close(json);
    }
    put_close(json);
}

static void put_causes(const Review *review, Json *json)
{
    put_array(json, "causes");
    for (CauseKind cause = 0; cause < CAUSES; cause++) {
        double swing = swing_of(review, cause);
        if (cause == CAUSE_OTHER && fabs(swing) < NOTHING)
            continue;
        Text lean = {0};
        write_lean(review, swing, &lean);
        put_object(json, NULL);
        put_string(json, "name", cause_names[cause]);
        put_number(json, "swing", swing);
        put_text(json, "text", &lean);
        put_close(json);
    }
    put_close(json);
}

void review_json(const Review *review, Json *json)
{
    Text verdict = {0};
    write_verdict(review, &verdict);
    put_object(json, NULL);
    put_string(json, "result", side_word(outer_of(review)->state->result));
    put_points(review, json);
    put_object(json, "mistakes");
    for (int side = RED; side <= BLUE; side++)
        put_mistakes(json, side_word(side), review->mistakes[side]);
    put_close(json);
    put_number(json, "dice", review->dice);
    put_number(json, "play", review_play(review));
    put_number(json, "other", review->other);
    put_causes(review, json);
    put_text(json, "summary", &verdict);
    view_thrown(review->session, json);
    put_close(json);
}

/* ---- Text ---- */

static void write_bar(const char *label, double chance, Text *out)
{
    text_printf(out, "  %-12s ", label);
    int filled = (int)(chance * BAR_WIDTH + 0.5);
    for (int i = 0; i < BAR_WIDTH; i++)
        text_add_char(out, i < filled ? '#' : '.');
    text_add_char(out, ' ');
    write_chance(out, chance);
    text_add_char(out, '\n');
}

static void write_chart(const Review *review, Text *out)
{
    const Frame *outer = outer_of(review);
    text_printf(out, "The chances of %s, counting a draw as half a win\n", outer->scenario->side_name[RED]);
    Text label = {0};
    size_t last = review->point_count - 1;
    for (size_t i = 0; i < last; i++) {
        if (i > 0 && review->points[i].round == review->points[i - 1].round)
            continue;
        text_cut(&label, 0);
        text_printf(&label, "%s %d", outer->scenario->game->round_name, review->points[i].round);
        write_bar(text_string(&label), review->points[i].chance, out);
    }
    write_bar(outer->state->actor == NOBODY ? "end" : "now", review->points[last].chance, out);
    text_free(&label);
}

static void write_mistakes(const Review *review, int side, Text *out)
{
    const Scenario *scenario = outer_of(review)->scenario;
    const Mistake *mistakes = review->mistakes[side];
    text_printf(out, "\nThe worst decisions of %s\n", scenario->side_name[side]);
    if (mistakes->loss <= 0)
        text_add(out, "  None was found to be clearly worse than another.\n");
    for (const Mistake *mistake = mistakes; mistake < mistakes + MOST_MISTAKES && mistake->loss > 0;
         mistake++) {
        text_printf(out, "  In %s %d, at step %zu, an order that ", scenario->game->round_name,
                    mistake->round, mistake->step + 1);
        write_cost(mistake, out);
        text_printf(out, "\n    played  %s\n            %s\n    better  %s\n            %s\n",
                    text_string(&mistake->played), text_string(&mistake->fault),
                    text_string(&mistake->better), text_string(&mistake->reason));
    }
}

static void write_causes(const Review *review, Text *out)
{
    text_add(out, "\nWhat moved the chances, in percentage points\n");
    for (CauseKind cause = 0; cause < CAUSES; cause++) {
        double swing = swing_of(review, cause);
        if (cause == CAUSE_OTHER && fabs(swing) < NOTHING)
            continue;
        text_printf(out, "  %-12s %3.0f  ", cause_names[cause], 100 * fabs(swing));
        write_lean(review, swing, out);
        text_add_char(out, '\n');
    }
}

static void write_tally(const Review *review, Text *out)
{
    text_add(out, "\nDice thrown\n      1     2     3     4     5     6   mean\n");
    for (int side = RED; side <= BLUE; side++) {
        const uint32_t *faces = session_dice_tally(review->session)->faces[side];
        double count = 0, pips = 0;
        text_add_char(out, ' ');
        for (int face = 0; face < 6; face++) {
            text_printf(out, "%6u", (unsigned)faces[face]);
            count += faces[face];
            pips += (face + 1.0) * faces[face];
        }
        if (count > 0)
            text_printf(out, "%7.2f", pips / count);
        else
            text_printf(out, "%7s", "-");
        text_printf(out, "  %s\n", outer_of(review)->scenario->side_name[side]);
    }
}

void review_prose(const Review *review, Text *out)
{
    if (session_step_count(review->session) > 0) {
        write_verdict(review, out);
        text_add(out, "\n\n");
    }
    write_chart(review, out);
    write_mistakes(review, RED, out);
    write_mistakes(review, BLUE, out);
    write_causes(review, out);
    write_tally(review, out);
}
