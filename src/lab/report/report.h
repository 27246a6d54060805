/* A study's findings for a reader, for a script and for a spreadsheet. docs/lab.md describes each. */
#ifndef LAB_REPORT_REPORT_H
#define LAB_REPORT_REPORT_H

#include "lab/report/findings.h"
#include "lab/study/trial.h"

void report_summary(const Findings *findings, Text *out);

/* These add keys to an open object. web/src/features/lab/types.ts gives the shapes. */
void report_json(const Findings *findings, Json *json);
void report_plan(const Plan *plan, Json *json);

void put_interval(Json *json, const char *key, Interval interval);
/* An array with a string for each line. */
void put_lines(Json *json, const char *key, const char *lines);
/* An array of all the tally's numbers. */
void put_tally(Json *json, const char *key, const Study *study, const Tally *tally);

/* It has two more columns if any version has a diced set-up or events. */
void report_csv_heading(const Study *study, Text *out);
/* A row for each version's game in one trial. */
void report_csv_rows(const Study *study, int64_t number, const Outcome *outcomes, Text *out);

#endif
