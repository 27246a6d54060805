/* Prints a study's findings, and writes its page and its files. */
#include "cli/lab/publish.h"

#include <string.h>

#include "cli/embed.h"
#include "lab/report/report.h"

/* The outcome of balancing, to go with the findings of its confirmation. */
typedef struct Balanced {
    const Balance *balance; /* NULL for a plain study */
    const char *path;       /* where it was written, or NULL */
} Balanced;

/* `findings` is NULL if balancing was stopped before its confirmation. */
static void put_findings(Json *json, const char *key, const Findings *findings, Balanced balanced)
{
    put_object(json, key);
    if (findings)
        report_json(findings, json);
    else
        put_bool(json, "stopped", true);
    if (balanced.balance) {
        put_object(json, "balance");
        balance_json(balanced.balance, json);
        put_string(json, "path", balanced.path);
        put_close(json);
    }
    put_close(json);
}

static int write_findings_page(const char *path, const Findings *findings, Balanced balanced)
{
    Text data = {0};
    Json json = {.out = &data};
    put_object(&json, NULL);
    put_object(&json, "plan");
    report_plan(&findings->study->plan, &json);
    put_close(&json);
    put_findings(&json, "report", findings, (Balanced){balanced.balance, NULL});
    put_close(&json);
    Error error;
    bool ok = write_page(path, "lab/report", &data, &error);
    text_free(&data);
    return ok ? EXIT_OK : complain("%s", error.message);
}

static void write_summary(const Findings *findings, Balanced balanced, Text *out)
{
    if (findings)
        report_summary(findings, out);
    if (!balanced.balance)
        return;
    text_add(out, findings ? "\n" : "");
    balance_summary(balanced.balance, out);
    if (balanced.path)
        text_printf(out, "The changed scenario is in %s.\n", balanced.path);
}

static int publish(const Request *request, const Findings *findings, Balanced balanced)
{
    Text out = {0};
    if (request->json) {
        put_findings(&(Json){.out = &out}, NULL, findings, balanced);
        text_add_char(&out, '\n');
    } else if (!request->csv) {
        write_summary(findings, balanced, &out);
    }
    int status = print_text(&out);
    if (findings && request->page_path && write_findings_page(request->page_path, findings, balanced))
        status = EXIT_BAD_INPUT;
    return status == EXIT_OK && (!findings || findings->stopped) ? EXIT_STOPPED : status;
}

int publish_findings(const Request *request, const Findings *findings)
{
    if (!request->shard.number || request->csv)
        return publish(request, findings, (Balanced){0});
    Text out = {0};
    Error error;
    if (!shard_write(findings, request->shard, &out, &error)) {
        text_free(&out);
        return complain("%s", error.message);
    }
    int status = print_text(&out);
    return status == EXIT_OK && findings->stopped ? EXIT_STOPPED : status;
}

/* NAME-balanced.sand in the current folder, with a number if that is taken. */
static void name_balanced_file(const char *game, Text *path)
{
    const char *slash = strrchr(game, '/');
    const char *name = slash ? slash + 1 : strcmp(game, "-") == 0 ? "scenario" : game;
    const char *dot = strrchr(name, '.');
    text_printf(path, "%.*s-balanced", (int)(dot && dot > name ? (size_t)(dot - name) : strlen(name)), name);
    end_unused_name(path);
}

int publish_balance(const Request *request, const Balance *balance, double seconds)
{
    Balanced balanced = {balance, NULL};
    BalanceStage stage = balance_stage(balance);
    Text path = {0};
    Error error;
    int status = EXIT_OK;
    if (stage == BALANCE_DONE && (balance_change_count(balance) > 0 || request->game_path)) {
        if (request->game_path)
            text_add(&path, request->game_path);
        else
            name_balanced_file(request->files.words[0], &path);
        const char *file = balance_file(balance);
        if (path.failed ? refuse(&error, NO_MEMORY) : write_file(path.data, file, strlen(file), &error))
            balanced.path = path.data;
        else
            status = complain("%s", error.message);
    }
    const Batch *batch = balance_batch(balance);
    Findings findings = {batch->study, batch->tally, seconds, stage != BALANCE_DONE, 0};
    int published = publish(request, stage >= BALANCE_CONFIRMING ? &findings : NULL, balanced);
    text_free(&path);
    return status != EXIT_OK ? status : published;
}
