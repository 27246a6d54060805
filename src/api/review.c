/* The public header's review of a game. */
#include "review/review.h"

#include "api/handles.h"

/* A review handle is a Review, with a session of its own. */
static Review *review_of(const sandtable_review *review)
{
    return (Review *)review;
}

sandtable_review *sandtable_review_open(const sandtable_game *game, uint32_t nodes, sandtable_error *error)
{
    Session *copy = session_copy(session_of(game));
    Review *review = copy ? review_new(copy, nodes ? nodes : USUAL_EFFORT) : NULL;
    if (!review) {
        session_close(copy);
        api_no_memory(error);
    }
    return (sandtable_review *)review;
}

void sandtable_review_close(sandtable_review *review)
{
    if (review)
        session_close(review_of(review)->session);
    review_free(review_of(review));
}

double sandtable_review_work(sandtable_review *review)
{
    return review_work(review_of(review)) ? 1 : review_progress(review_of(review));
}

char *sandtable_review_result(const sandtable_review *review, sandtable_error *error)
{
    Text text = {.failed = review_of(review)->failed};
    if (!text.failed && !review_of(review)->done)
        return api_failure(&text, &(Error){0, "the review is not finished"}, error);
    review_json(review_of(review), &(Json){.out = &text});
    return api_result(&text, error);
}
