/* Reads `choice`, `if` and `surprise`. What follows an `if` is read later, by readings.c. */
#include "core/notation/conditional.h"

#include <string.h>

#include "core/text/phrase.h"

enum { NAME_BYTES = 47 };

Alternatives *conditional_alternatives(Scenario *first)
{
    if (!first->alternatives && (first->alternatives = scenario_allocate(first, sizeof(Alternatives))))
        first->alternatives->readings[first->alternatives->count++] = first->first = first;
    return first->alternatives;
}

static bool keep_name(Scenario *scenario, Word word, const char **name, Error *error)
{
    char lower[NAME_BYTES + 1];
    if (!word_copy(word, lower, sizeof lower, true) || !*lower || strchr(lower, '/') ||
        strchr("0123456789", *lower))
        return refuse(
            error,
            "'%.*s' cannot be a name: write one word of at most %d bytes, with no '/', and begin it "
            "with a letter",
            WORD(word), NAME_BYTES);
    *name = scenario_keep(scenario, word_of(lower));
    return true;
}

/* ---- choice NAME FACES RESULT... ---- */

/* The row must begin at `*face`, which moves on past it. */
static bool read_faces(Words *words, int *face, unsigned *faces, Error *error)
{
    Word word;
    if (!read_word(words, "the die's faces, as in 1-3", &word, error))
        return false;
    const char *dash = memchr(word.text, '-', (size_t)word.length);
    Word first = {word.text, dash ? (int)(dash - word.text) : word.length};
    Word last = dash ? (Word){dash + 1, word.length - first.length - 1} : first;
    int from = 0, to = 0;
    if (!word_number(first, &from) || !word_number(last, &to) || from < 1 || to > 6 || from > to)
        return refuse(error, "'%.*s' is not a face of a die, or a run of them such as 1-3", WORD(word));
    if (from != *face)
        return *face > 6
                   ? refuse(error, "every face has its result already, so '%.*s' is too much", WORD(word))
                   : refuse(error, "the rows must cover 1 to 6 in order, so '%.*s' should begin at %d",
                            WORD(word), *face);
    for (*faces = 0; *face <= to; ++*face)
        *faces |= 1U << *face;
    return true;
}

static bool read_row(Scenario *scenario, Words *words, int *face, Error *error)
{
    Alternatives *alternatives = scenario->alternatives;
    Precondition result = {.line = words->line, .choice = alternatives->choice_count, .difference = ""};
    Word word;
    if (!read_faces(words, face, &result.faces, error) ||
        !read_word(words, "the result's name", &word, error))
        return false;
    int known = alternatives_find(alternatives, word);
    if (known >= 0 && alternatives->preconditions[known].choice != result.choice)
        return refuse(error,
                      "'%.*s' is a result of the choice on line %d already, so give this one another name",
                      WORD(word), alternatives->preconditions[known].line);
    if (known >= 0)
        alternatives->preconditions[known].faces |= result.faces;
    else if (keep_name(scenario, word, &result.name, error))
        alternatives->preconditions[alternatives->precondition_count++] = result;
    return known >= 0 || result.name;
}

static bool read_rows(Scenario *scenario, Words *words, Error *error)
{
    int face = 1;
    do
        if (!read_row(scenario, words, &face, error))
            return false;
    while (words_left(words));
    return face > 6 || refuse(error, "the rows must cover 1 to 6, but nothing is said of a %d", face);
}

bool conditional_read_choice(Scenario *scenario, Words *words, Error *error)
{
    Alternatives *alternatives = conditional_alternatives(scenario);
    const char *name = NULL;
    Word word;
    if (!scenario->game->fixed_statements)
        return refuse(error, "only a battle can dice for its set-up");
    if (!alternatives || !read_word(words, "the choice's name", &word, error) ||
        !keep_name(scenario, word, &name, error))
        return false;
    if (word_find(word, alternatives->choices, alternatives->choice_count) >= 0)
        return refuse(error, "there is a choice named '%s' already", name);
    if (alternatives->choice_count == MOST_SETUP_DICE)
        return refuse(error, "a scenario may have at most %d choices", MOST_SETUP_DICE);
    int before = alternatives->precondition_count;
    if (!read_rows(scenario, words, error)) {
        alternatives->precondition_count = before;
        return false;
    }
    alternatives->choices[alternatives->choice_count++] = name;
    return true;
}

/* ---- if NAME STATEMENT ---- */

/* Takes the first of the names that `/` joins. */
static Word next_name(Word *names)
{
    const char *slash = memchr(names->text, '/', (size_t)names->length);
    Word name = {names->text, slash ? (int)(slash - names->text) : names->length};
    *names = slash ? (Word){slash + 1, names->length - name.length - 1} : (Word){0};
    return name;
}

Conditional conditional_of(const Scenario *scenario, const char *line)
{
    Conditional conditional = {.statement = line};
    Words words = {.at = line};
    Word names;
    if (!words_accept(&words, "if") || !read_word(&words, "", &names, NULL))
        return conditional;
    while (names.text) {
        int i = alternatives_find(scenario->alternatives, next_name(&names));
        if (i >= 0) {
            conditional.needs |= 1U << i;
            conditional.after_event |= scenario->alternatives->preconditions[i].choice < 0;
        }
    }
    conditional.statement = words_peek(&words).text;
    return conditional;
}

static bool is_listed(const char *const *list, Word keyword)
{
    while (list && *list && !word_is(keyword, *list))
        list++;
    return list && *list;
}

bool conditional_is_ground(const Game *game, Word keyword, const char *who, Error *error)
{
    if (is_listed(game->ground_statements, keyword))
        return true;
    error_set(error, "%s can change the ground only with ", who);
    for (const char *const *name = game->ground_statements; name && *name; name++)
        error_append(error, "%s'%s'", name == game->ground_statements ? "" : name[1] ? ", " : " or ", *name);
    return false;
}

/* Any name that is no result of a choice is taken for an event's. */
static bool add_event(Scenario *scenario, Word name, Word keyword, int line, Error *error)
{
    Alternatives *alternatives = scenario->alternatives;
    Precondition event = {.line = line, .choice = -1, .difference = ""};
    Suggestion suggestion = {.word = name};
    int events = 0;
    for (int i = 0; i < alternatives->precondition_count; i++)
        if (alternatives->preconditions[i].choice >= 0)
            suggestion_offer(&suggestion, alternatives->preconditions[i].name);
        else
            events++;
    if (word_find(name, alternatives->choices, alternatives->choice_count) >= 0)
        return refuse(error, "'%.*s' is the choice itself: name one of its results", WORD(name));
    Phrase who = phrase_of("'%.*s' is not a result of any choice, and an event", WORD(name));
    if (!conditional_is_ground(scenario->game, keyword, who.text, error)) {
        suggestion_append(&suggestion, error);
        return false;
    }
    if (alternatives_find(alternatives, name) >= 0)
        return true;
    if (events == MOST_GROUND_EVENTS)
        return refuse(error, "at most %d events may change the ground", MOST_GROUND_EVENTS);
    if (!keep_name(scenario, name, &event.name, error))
        return false;
    alternatives->preconditions[alternatives->precondition_count++] = event;
    return true;
}

static bool may_be_conditional(const Game *game, Word keyword, Error *error)
{
    static const char *const fixed[] = {"if",    "choice",      "surprise",     "title", "side",
                                        "image", "report-text", "report-photo", NULL};
    if (!keyword.length)
        return refuse(error, "a statement must follow, as in 'if ambush wood c3'");
    return !(is_listed(fixed, keyword) || is_listed(game->fixed_statements, keyword)) ||
           refuse(error, "'%.*s' must be the same in every game, so it cannot follow 'if'", WORD(keyword));
}

bool conditional_read_if(Scenario *scenario, Words *words, Error *error)
{
    Alternatives *alternatives = conditional_alternatives(scenario);
    Word names, rest;
    if (!scenario->game->ground_statements)
        return refuse(error, "nothing in a game of %s can depend on an 'if'", scenario->game->title);
    if (!alternatives || !read_word(words, "a choice's result or an event", &names, error) ||
        !may_be_conditional(scenario->game, words_peek(words), error))
        return false;
    while (names.text) {
        Word name = next_name(&names);
        int known = alternatives_find(alternatives, name);
        if ((known < 0 || alternatives->preconditions[known].choice < 0) &&
            !add_event(scenario, name, words_peek(words), words->line, error))
            return false;
    }
    return read_text(words, "", &rest, error);
}

/* ---- surprise NAME ---- */

bool conditional_read_surprise(Scenario *scenario, Words *words, Error *error)
{
    Alternatives *alternatives = conditional_alternatives(scenario);
    Word word;
    if (!alternatives || !read_word(words, "the name of a choice or an event", &word, error))
        return false;
    if (alternatives->surprise_count == MOST_SURPRISES)
        return refuse(error, "a scenario may have at most %d surprises", MOST_SURPRISES);
    alternatives->surprises[alternatives->surprise_count].line = words->line;
    if (!keep_name(scenario, word, &alternatives->surprises[alternatives->surprise_count].name, error))
        return false;
    alternatives->surprise_count++;
    return true;
}
