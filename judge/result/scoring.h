/* From verdicts to a score. No other code does arithmetic on points: reports print what this leaves in a Result. */
#pragma once

#include "judge/result/result.h"

typedef struct {
    const char *glob;
    double weight;
} WeightRule;

bool weight_rule_matches(const WeightRule *rule, const CaseResult *item);

enum { DEFAULT_POINTS = 100, MAX_POINTS = 1000000, MAX_WEIGHT = 1000000, SCORE_DECIMALS = 2 };
#define MAX_CREDIT 1e12
/* In a WeightRule: that which a test states, or else 1. */
#define OWN_WEIGHT (-1.0)
#define SCORING_UNCHANGED (-1.0)

/* The verdict of a folder's case that is right in value: PE once the instructor has said what that earns. */
typedef enum { WORDING_UNCHANGED, WORDING_IS_WA, WORDING_IS_PE } WordingVerdict;

typedef struct {
    double points, pe_credit;    /* the credit in percent; either may be SCORING_UNCHANGED */
    LIST_OF(WeightRule) weights; /* the last that matches wins; with none, a case keeps its weight */
    WordingVerdict wording;
    double memory_credit; /* as pe_credit */
} Scoring;

/* 100 points, nothing for PE, and its own weight for every case. */
Scoring scoring_default(Arena *arena);
/* All as each result has it. */
Scoring scoring_unchanged(void);
/* Scoring writes into the groups, so each result needs its own. */
Groups groups_copy(Arena *arena, const Groups *groups);
/* Sets the weights, the verdict and the score. It may be called again, with other scoring. */
void result_score(Result *result, const Scoring *scoring);
/* Joins its problems, and scores it out of `points`, or for SCORING_UNCHANGED out of the sum of theirs. */
void result_score_joined(Result *whole, double points, Arena *arena);
/* To SCORE_DECIMALS. */
double score_rounded(double score);

/* These need a scored result. PE passes at full credit, and a fault of memory never does. */
bool result_case_passed(const Result *result, const CaseResult *item);
/* The case that gives the submission its verdict, or NULL if all passed. */
const CaseResult *result_first_failure(const Result *result);
double result_total_weight(const Result *result);
double result_percent(const Result *result);
/* The group that reports show this case in, or NULL. */
const Group *result_listed_group(const Result *result, const CaseResult *item);
