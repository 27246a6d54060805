#include "support/check.h"

#include <stdlib.h>
#include <string.h>

Session *open_text(const char *file)
{
    Problems problems;
    Session *session = session_open(file, strlen(file), &problems);
    if (!session)
        fail_msg("line %d: %s", problems.kept[0].line, problems.kept[0].message);
    return session;
}

void play_lines(Session *session, const char *lines)
{
    Text line = {0};
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        Error error;
        text_cut(&line, 0);
        text_add_bytes(&line, lines, length);
        if (length && !session_play(session, text_string(&line), NULL, &error))
            fail_msg("'%s' was refused: %s", text_string(&line), error.message);
        lines += length + (lines[length] == '\n');
    }
    text_free(&line);
}

void assert_contains(const char *text, const char *fragment)
{
    if (!strstr(text, fragment))
        fail_msg("\"%s\" does not hold \"%s\"", text, fragment);
}

const Frame *top_frame(const Session *session)
{
    return stack_top(session_stack(session));
}

void assert_refused(Session *session, const char *line, const char *fragment)
{
    const Frame *top = top_frame(session);
    size_t steps = session_step_count(session), size = top->scenario->state_size;
    Text before = {0};
    text_add_bytes(&before, (const char *)top->state, size);
    Error error;
    if (session_play(session, line, NULL, &error))
        fail_msg("'%s' was accepted", line);
    assert_contains(error.message, fragment);
    assert_int_equal(session_step_count(session), steps);
    assert_memory_equal(top_frame(session)->state, before.data, size);
    text_free(&before);
}

void assert_file_refused(const char *file, int line, const char *fragment)
{
    Problems problems;
    if (session_open(file, strlen(file), &problems))
        fail_msg("the file was accepted, though \"%s\" was expected", fragment);
    assert_contains(problems.kept[0].message, fragment);
    assert_int_equal(problems.kept[0].line, line);
}
