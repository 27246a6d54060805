/* The review of a game, in slices, for the page. */
#include "review/review.h"
#include "api/handles.h"
#include "export.h"

/* The review moves the game about, and must be closed before it. */
WASM_EXPORT Review *wasm_review_open(sandtable_game *game, sandtable_error *error);
WASM_EXPORT void wasm_review_close(Review *review);
/* Gives the progress, which is 1 when there is no more to do. */
WASM_EXPORT double wasm_review_work(Review *review);
WASM_EXPORT char *wasm_review_result(const Review *review, sandtable_error *error);

Review *wasm_review_open(sandtable_game *game, sandtable_error *error)
{
    Review *review = review_new(session_of(game), USUAL_EFFORT);
    if (!review)
        api_no_memory(error);
    return review;
}

void wasm_review_close(Review *review)
{
    review_free(review);
}

double wasm_review_work(Review *review)
{
    return review_work(review) ? 1 : review_progress(review);
}

char *wasm_review_result(const Review *review, sandtable_error *error)
{
    Text text = {.failed = review->failed};
    review_json(review, &(Json){.out = &text});
    return api_result(&text, error);
}
