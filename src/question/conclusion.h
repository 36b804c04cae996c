/* What follows from the rows of a question: its law or its pattern, the verdict on its claim, and its total.
 */
#ifndef CONCLUSION_H
#define CONCLUSION_H

#include "question/strategy.h"
#include "reason/digits/spelling.h"
#include "reason/guess.h"
#include "reason/law.h"

/* range_law.c: the law that covers a question. All zeros but `law.scope.context` is one that says nothing. */
typedef struct {
  Law law;              /* Of the first game, with the answers of the whole sum. */
  Text proof;           /* Of the laws of all its games. */
  VECTOR(Trend) trends; /* Of the variables, and then of the outcomes. */
  int64_t from;         /* Where the first range begins. */
  bool keeps_names;     /* The formula's names mean the same in the question's claims. */

  /* Where the rows have been read as automata. */
  Law *games; /* Of each. */
  size_t game_count;
  Wording wording; /* Of the whole, unless it has a period. */
  int64_t numeration;
  StateTable automaton; /* It reads the ranges, and then any value. It may be empty. */
  bool needs_automaton; /* The wording only points to it. */
  Text why_not;         /* What kept a law from being proved, or nothing. */
} RangeLaw;

/* For the question whose first row has this answer. What cannot be found within the limit is just not known.
 */
void find_law(Question *question, const Answer *first, Limit limit, RangeLaw *found);
void range_law_free(RangeLaw *found);

/* Whether any law may be sought: the method allows it, and some prover applies to each game. */
bool may_seek_law(const Question *question, const Answer *first);

/* Asks the provers about one game. The wish may be NULL. */
void prove_game(Question *question, const Answer *first, size_t index, const Wish *wish, RangeLaw *found,
                Law *law);
void tell_law(const Law *law, Text *text);

/* Whether the law has a formula for the value, and that is periodic in the question's one variable. */
bool formula_values_repeat(Periodicity *periodicity, const Law *law);

/* Whether every row has the same rules. */
bool has_fixed_rules(const Question *question);

/* Whether the question is one game, whose last number is the one range. */
bool ranges_over_size(const Question *question);

/* claim.c. All zeros is one that has not been tested. */
typedef struct {
  uint64_t checked;
  enum {
    CLAIM_UNDECIDED,
    CLAIM_FAILS,
    CLAIM_IS_IDLE,       /* --where keeps no row, however far out. */
    CLAIM_MEANS_THE_LAW, /* It follows in any row that --where may keep. */
    CLAIM_FOLLOWS        /* It follows, and there is such a row. */
  } by_law;
  bool is_refuted;
  Answer
      counterexample; /* The first row in which it fails or, until one is met, the one that the law names. */
  Words slots;
} Verdict;

bool keep_counterexample(Verdict *verdict, Context *context, const Answer *answer);

/* Tests the claim in a row whose outcomes are in the machine. */
void check_claim(Verdict *verdict, const Answer *answer, Machine *machine, const Allowance *allowance);

/* Holds the claim about an open range to the law. That may refute it further on than any row will be
 * answered. */
void decide_claim(Verdict *verdict, Question *question, RangeLaw *found, Limit limit);

/* The value of --claim, --where or --total. A fault names the option. */
int64_t evaluate_option(const Question *question, OptionId id, const Expression *expression,
                        Machine *machine);

/* conclusion.c */
enum { MOST_DRAWS_NAMED = 10 };

typedef struct {
  Question *question;
  bool is_complete; /* Every row was answered; of an open range, all up to `checked_to`. */
  bool is_counted;  /* From the law, so no more rows need be. */
  uint64_t rows, kept, wins[SOLVE_DRAW + 1];
  uint64_t max_value;
  int64_t checked_to; /* The variable, or the largest open one. Without either, it means nothing. */
  int64_t total;
  Text draws; /* The first few rows that are. */
  Text stop;  /* Where and why an open range met a row too hard for it, or nothing. */
  Verdict claim;
  StrategyTest strategy;
  RangeLaw found;
  Pattern pattern;
  Table forms; /* The place of each among the pattern's names, plus 1. */
  bool has_sides;
  Player mover;
  Guess guess; /* It and all the texts belong to the spare context. */
  Status status;
  Text text, as_claim, explanation; /* Of the pattern. The last two may be empty. */
} Conclusion;

/* What is known is concluded in the spare context, even when time or memory has run out. */
void conclusion_begin(Conclusion *conclusion, Question *question, Context *spare);

/* Gives whether --where keeps the row. The allowance is for the extras of a counterexample. */
bool conclusion_add(Conclusion *conclusion, const Answer *answer, Machine *machine,
                    const Allowance *allowance);

/* Once the first row of a range has been added. A closed range has about so many. */
void conclusion_consult_law(Conclusion *conclusion, const Answer *first, double rows);

/* Whether a closed range needs nothing of its rows but their number, and the claim and the total. */
bool may_be_counted(const Question *question);

/* For an open range whose rows so far have not beaten its --keep: tries those far out from which automata
 * have seen it beaten. The sum is that of some row. */
void seek_beaten_row(Conclusion *conclusion, const Sum *sum, Engine *engine);

/* Fills in the status and the texts. */
void conclusion_end(Conclusion *conclusion);
void conclusion_free(Conclusion *conclusion);

static inline bool has_checked_to(const Conclusion *conclusion) {
  return conclusion->rows > 0 &&
         (conclusion->question->ranges.count == 1 || conclusion->question->has_open_range);
}

static inline bool is_refuted(const Conclusion *conclusion) {
  return conclusion->claim.is_refuted || conclusion->claim.by_law == CLAIM_FAILS;
}

/* symbolic/consult.c. The first seeks a law where find_law has found none, with this much work for each game.
 */
void find_law_on_digits(Question *question, const Answer *first, uint64_t work, RangeLaw *found);
void retell_period(Question *question, const Answer *first, RangeLaw *found);
void decide_by_automata(Conclusion *conclusion, const Answer *first);
void count_by_automata(Conclusion *conclusion, const Answer *first);

/* smaller.c. These are for a position that has a size. */
bool has_a_size(const Question *question, const int64_t *slots);

/* Appends that no choice matters on smaller sizes, where that is so. */
void tell_smaller_sameness(Question *question, const Answer *answer, Text *text);

/* After time or memory has run out: gives the answer a conjecture, and perhaps an explanation. The fault
 * stays, and the engine forgets all. */
void look_at_smaller_sizes(Question *question, Context *spare, Answer *answer);

/* why.c. The answer gets the move that the argument plays. */
void explain_answer(Question *question, Answer *answer);
void explain_pattern(Context *context, Conclusion *conclusion);

/* certify.c: these write the file that --proof names. */
bool certify_answer(Question *question, Answer *answer);
bool certify_law(Question *question, Engine *engine, const Law *law);

#endif
