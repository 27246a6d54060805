/* sandtable analyse: review a game: its chances, worst decisions and dice. */
#include <stdio.h>
#include <unistd.h>

#include "cli/command.h"
#include "review/review.h"

static void work_through(Review *review)
{
    bool shown = isatty(STDERR_FILENO);
    for (int last = -1; !review_work(review);) {
        int percent = (int)(100 * review_progress(review));
        if (shown && percent != last)
            fprintf(stderr, "\rGoing over the game: %d%%", percent);
        last = percent;
    }
    if (shown)
        fprintf(stderr, "\r%30s\r", "");
}

static int print_review(const Review *review, bool as_json)
{
    Text out = {0};
    if (as_json) {
        review_json(review, &(Json){.out = &out});
        text_add_char(&out, '\n');
    } else {
        review_prose(review, &out);
    }
    return print_text(&out);
}

static int run(const Command *command, int argc, const char **argv)
{
    const char *nodes = NULL;
    int as_json = 0;
    struct poptOption options[] = {
        {"nodes", 0, POPT_ARG_STRING, &nodes, 0, "about how many to search in all (default: 1500000)", "N"},
        {"json", 0, POPT_ARG_NONE, &as_json, 0, "print the review as JSON", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    int64_t effort = (int64_t)number_option(command, "--nodes", nodes, 1, 1000000000000, USUAL_EFFORT);
    Session *session = open_game(arguments.words[0]);
    if (!session)
        return EXIT_BAD_INPUT;
    Review *review = review_new(session, effort);
    if (review)
        work_through(review);
    int status = review && !review->failed ? print_review(review, as_json) : complain(NO_MEMORY);
    review_free(review);
    session_close(session);
    return status;
}

const Command analyse_command = {
    .name = "analyse",
    .usage = "GAME [OPTION...]",
    .summary = "review a game: its chances, worst decisions and dice",
    .details =
        "Charts the chance of winning, names each side's worst decisions with better ones, and says how "
        "much of the result was dice and how much was play. The game need not be over.",
    .example = "sandtable analyse saved.sand",
    .run = run,
};
