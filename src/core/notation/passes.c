/* Reads a header's statements, keeps their canonical forms and reports those that are refused. */
#include "core/notation/passes.h"

#include <stdlib.h>
#include <string.h>

#include "core/notation/common.h"
#include "core/notation/lines.h"

enum { MOST_FAULTS_READ = 1000 };

static bool refuse_keyword(const Game *game, Word keyword, Error *error)
{
    if (word_is(keyword, "sandtable") || word_is(keyword, "game"))
        return refuse(error, "a file holds one game, so '%.*s' stands only once, at the top", WORD(keyword));
    Suggestion suggestion = {.word = keyword};
    game_statement(game, keyword, &suggestion);
    suggestion_offer(&suggestion, "play");
    error_set(error, "'%.*s' is not a statement of a %s header", WORD(keyword), game->title);
    if (!suggestion_append(&suggestion, error))
        error_append(error, " (actions follow a line 'play', and a comment begins with #)");
    return false;
}

static bool read_statement(Scenario *scenario, const StatementRule *rule, Words *words, Error *error)
{
    if (!words_left(words))
        return true;
    if (!rule)
        return refuse_keyword(scenario->game, words_peek(words), error);
    words_take_as(words, rule->keyword);
    return rule->read(scenario, words, error) && read_end(words, error);
}

/* The first statements that were refused. What they would have set up is missing for the later passes. */
typedef struct Refused {
    int count;
    struct {
        const char *text;
        int pass;   /* -1 if the keyword is unknown */
        bool alone; /* no other statement has its keyword */
    } statements[MOST_PROBLEMS];
} Refused;

static bool mentions(const char *text, Word word)
{
    static const char marks[] = " ',;:()?";
    for (text += strspn(text, marks); *text; text += strspn(text, marks)) {
        Word next = {text, (int)strcspn(text, marks)};
        if (words_equal(next, word))
            return true;
        text += next.length;
    }
    return false;
}

static void note_refusal(Refused *refused, const Scenario *scenario, const char *text, int pass)
{
    if (refused->count == COUNT_OF(refused->statements))
        return;
    int alike = 0;
    for (int i = 0; i < scenario->statement_count && alike < 2; i++)
        alike += words_equal(first_word(scenario->statements[i].text), first_word(text));
    refused->statements[refused->count].text = text;
    refused->statements[refused->count].pass = pass;
    refused->statements[refused->count++].alone = alike < 2;
}

/* Whether a refusal only repeats an earlier one: it is about the word at which reading stopped, and a refused
   statement names that word, as `area` names an area; or it is about the one `board`, which was refused. */
static bool follows_from(const Refused *refused, int pass, const char *text, const char *stop,
                         const char *message)
{
    Word culprit = {stop, 0};
    for (; culprit.text > text && !strchr(" ,", culprit.text[-1]); culprit.length++)
        culprit.text--;
    for (int i = 0; i < refused->count; i++) {
        const char *earlier = refused->statements[i].text;
        if (refused->statements[i].pass < pass && culprit.text > text &&
            ((mentions(earlier, culprit) && mentions(message, culprit)) ||
             (refused->statements[i].alone && mentions(message, first_word(earlier)))))
            return true;
    }
    return false;
}

/* Reads the statement, and keeps its canonical form, or its text as it stands if it is refused. */
static void take_statement(Scenario *scenario, Statement *statement, const StatementRule *rule,
                           Text *canonical, Refused *refused)
{
    Words words = {statement->text, statement->line, canonical};
    Error error;
    text_cut(canonical, 0);
    if (read_statement(scenario, rule, &words, &error) && line_fits(canonical->length, &error)) {
        statement->length = (int)canonical->length;
        line_add_comment(canonical, canonical->length, words.at);
        statement->text = text_string(canonical);
    } else {
        int pass = rule ? rule->pass : -1;
        if (!follows_from(refused, pass, statement->text, words.at, error.message))
            problem(scenario->problems, statement->line, "%s", error.message);
        note_refusal(refused, scenario, statement->text, pass);
        statement->refused = true;
        while (words_left(&words))
            words_take_as(&words, "");
        statement->length = (int)(words.at - statement->text);
    }
    statement->text = scenario_keep(scenario, word_of(statement->text));
    scenario->out_of_memory |= canonical->failed;
}

void scenario_read_statements(Scenario *scenario, int early, Problems *problems)
{
    Text canonical = {0};
    Refused refused = {0};
    /* Pass 0 looks up every statement, and notes here the pass that each belongs to. */
    uint8_t *passes = scenario_allocate(scenario, (size_t)scenario->statement_count);
    for (int pass = 0; pass <= PASSES; pass++) {
        for (int i = 0; i < scenario->statement_count && !scenario->out_of_memory; i++) {
            Statement *statement = &scenario->statements[i];
            if (passes[i] != pass)
                continue;
            const StatementRule *rule = game_statement(scenario->game, first_word(statement->text), NULL);
            passes[i] = (uint8_t)(i >= early ? PASSES : rule ? rule->pass : 0);
            if (passes[i] == pass)
                take_statement(scenario, statement, rule, &canonical, &refused);
            /* A huge file that is wrong throughout is refused from its first faults, and so quickly. */
            if (problems->more > MOST_FAULTS_READ)
                scenario->statement_count = 0;
        }
    }
    text_free(&canonical);
}

/* A refused statement leaves gaps that the whole-scenario checks would report as well, above the real fault.
 */
void scenario_finish(Scenario *scenario, Problems *problems)
{
    Problems whole = {.warnings = problems->warnings};
    bool refused = problems->count > 0;
    scenario->problems = NULL;
    scenario->game->finish(scenario, &whole);
    /* The gaps would raise false doubts too. */
    if (!refused)
        problems->warnings = whole.warnings;
    for (int i = 0; i < whole.count; i++)
        if (!refused || whole.kept[i].line > problems->kept[0].line)
            problem(problems, whole.kept[i].line, "%s", whole.kept[i].message);
    problems->more += whole.more;
}

Scenario *scenario_new(const Game *game, int game_line, Problems *problems)
{
    Scenario *scenario = calloc(1, game->scenario_size);
    if (!scenario)
        return NULL;
    scenario->game = game;
    scenario->bytes = game->scenario_size;
    scenario->game_line = game_line;
    scenario->problems = problems;
    common_defaults(scenario);
    game->prepare(scenario);
    return scenario;
}
