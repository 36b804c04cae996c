/* The pattern of a range in words: from a law, a period, or a guess, in that order. */
#ifndef CONCLUSION_H
#define CONCLUSION_H

#include "question/every_n.h"
#include "question/survey.h"
#include "reason/guess.h"

void begin_guess(Guess *guess, Context *context, const Question *question);

/* Fills in the status and the texts, which belong to the guess's context. */
void word_pattern(Conclusion *conclusion, const Finding *finding, Guess *guess);

#endif
