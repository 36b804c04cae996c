/* What smaller sizes suggest about one position. Its size is the greatest number that the question gives. */

#include "question/conclusion.h"
#include "reason/sameness.h"

#include <string.h>

typedef struct {
  Rows rows;
  const int64_t *asked;
  int64_t size, next; /* The greatest number, and the greatest below that. */
  const char *name;
  size_t count; /* How many numbers are the size. */
} Sizing;

/* A name that the rules declare, and that the question leaves alone, cannot be changed. */
static bool is_given(const Question *question, size_t slot) {
  for (const Summand *summand = question->summands.items; summand < VECTOR_END(&question->summands);
       summand++)
    for (size_t i = 0; i < summand->derived.count; i++)
      if (summand->derived.items[i].slot == slot) return false;
  return true;
}

static Sizing find_size(const Question *question, const int64_t *slots) {
  Sizing sizing = {.asked = slots};
  for (size_t i = 0; i < question->variables.count; i++)
    if (is_given(question, i)) sizing.size = maximum(sizing.size, slots[i]);
  for (size_t i = 0; i < question->variables.count; i++) {
    if (is_given(question, i) && slots[i] < sizing.size) sizing.next = maximum(sizing.next, slots[i]);
    if (is_given(question, i) && slots[i] == sizing.size && sizing.count++ == 0)
      sizing.name = question->variables.items[i].name;
  }
  return sizing;
}

bool has_a_size(const Question *question, const int64_t *slots) {
  enum { SMALLEST = 4 };
  if (question->ranges.count || question->options.after.count || question_has(question, OPTION_CHECKPOINT))
    return false;
  const Sizing sizing = find_size(question, slots);
  return sizing.size >= SMALLEST && sizing.name && METHODS[question->options.method].uses_theory;
}

/* The numbers from `least` up come down to the size. False where that makes no position. */
static bool build_smaller(Sizing *sizing, int64_t size, int64_t least) {
  const Question *question = sizing->rows.question;
  for (size_t i = 0; i < question->variables.count; i++)
    sizing->rows.machine.slots[i] = sizing->asked[i] >= least ? size : sizing->asked[i];
  const bool is_built = rows_build(&sizing->rows);
  context_forgive_reach(question->scope.context);
  return is_built;
}

/* The games get back the arguments that were asked about. */
static void end_sizing(Sizing *sizing, bool has_rows) {
  if (has_rows)
    memcpy(sizing->rows.machine.slots, sizing->asked,
           sizing->rows.question->variables.count * sizeof *sizing->asked);
  if (has_rows) rows_fill_arguments(&sizing->rows);
  rows_end(&sizing->rows);
}

void tell_smaller_sameness(Question *question, const Answer *answer, Text *text) {
  enum { FEW_SIZES = 3, MOST_SIZES = 30 };
  Context *context = question->scope.context;
  Sizing sizing = find_size(question, answer->slots);
  Text last = {0}, next = {0};
  int64_t first = 0, reached = 0, with_choice = 0;
  const bool has_rows = rows_begin(&sizing.rows, question);
  const Budget budget =
      budget_begin(context, (Limit){WORK_OF_AN_IDEA, halfway(context), .is_optional = true});
  for (int64_t size = 1; size < minimum(sizing.size, MOST_SIZES) && with_choice >= 0 && context_ok(context);
       size++) {
    Sameness sameness;
    if (!build_smaller(&sizing, size, size)) continue;
    if (!find_sameness(&sizing.rows.sum, answer->query.misere, &sameness)) {
      with_choice = context_ok(context) ? -1 : with_choice;
      continue;
    }
    next.count = 0;
    say_sameness(&sizing.rows.sum, sameness, &next);
    if (!context_ok(context)) break;
    const Text said = next;
    next = last;
    last = said;
    first = first ? first : size;
    reached = size;
    with_choice += sameness.has_choice;
  }
  budget_end(context, budget);
  context_forgive_reach(context);
  if (with_choice >= FEW_SIZES)
    text_print(context, text,
               "No choice matters on the smaller sizes that were checked, from %" PRId64 " to %" PRId64
               ": on each, every play has the same result. At %" PRId64
               ", %s. That is not proved of the size asked.\n",
               first, reached, reached, text_string(&last));
  VECTOR_FREE(context, &last);
  VECTOR_FREE(context, &next);
  end_sizing(&sizing, has_rows);
}

/* Gives the last size that was solved. */
static int64_t solve_smaller(Sizing *sizing, Answer *answer, Pattern *pattern, Guess *guess) {
  enum { MOST_SIZES = 100000 };
  Context *context = answer->sum->context;
  int64_t reached = 0;
  const Budget budget = budget_begin(context, (Limit){ANY_WORK, halfway(context), .is_optional = true});
  for (int64_t size = 1; size < minimum(sizing->size, MOST_SIZES) && context_ok(context); size++) {
    if (!build_smaller(sizing, size, sizing->size) || count_deals(answer->question, &sizing->rows.sum))
      continue;
    const solve_winner winner = engine_solve(answer->engine, &sizing->rows.sum, answer->query).winner;
    if (!winner) break;
    pattern_add(guess->scope.context, pattern, reached = size, winner);
    guess_add(guess, (const int64_t[]){size, winner});
  }
  budget_end(context, budget);
  context_forgive_reach(context);
  return reached;
}

/* A pattern counts only once the size has passed the question's other numbers. */
static void conjecture(Question *question, Context *spare, Answer *answer, Conjecture *result) {
  Sizing sizing = find_size(question, answer->slots);
  Pattern pattern = {0};
  Guess guess = {
      .scope.context = spare, .names = {is_free_name(sizing.name) ? sizing.name : "size"}, .count = 1};
  const bool has_rows = rows_begin(&sizing.rows, question);
  result->checked_to = has_rows ? solve_smaller(&sizing, answer, &pattern, &guess) : 0;
  pattern_fit(spare, &pattern);
  if (!pattern.period) guess_fit(&guess);
  if (result->checked_to > sizing.next)
    result->winner =
        (solve_winner)(pattern.period ? pattern_entry(&pattern, (uint64_t)(sizing.size - pattern.start))
                                      : guess_winner(&guess, sizing.size));
  if (result->winner) {
    text_print(spare, &result->text, "the %s. This is not proved: up to %s = %" PRId64 "%s, ",
               say_winner(result->winner), sizing.name, result->checked_to,
               sizing.count > 1 ? ", with the equal numbers kept equal" : "");
    if (pattern.period) pattern_word(spare, &pattern, sizing.name, false, &result->text);
    if (!pattern.period) text_put(spare, &result->text, text_string(&guess.words));
  }
  VECTOR_FREE(spare, &pattern.entries);
  guess_free(&guess);
  end_sizing(&sizing, has_rows);
}

void look_at_smaller_sizes(Question *question, Context *spare, Answer *answer) {
  Context *context = question->scope.context;
  const Fault fault = context->fault;
  const double deadline = context->deadline, soon = in_seconds(SECONDS_OF_A_CONJECTURE);
  char message[MESSAGE_SIZE];
  memcpy(message, context->message, sizeof message);
  context_recover(context);
  engine_forget(answer->engine);
  context->deadline = deadline > 0 && deadline < soon ? deadline : soon;
  conjecture(question, spare, answer, &answer->conjecture);
  if (question_has(question, OPTION_EXPLAIN) && context_ok(context))
    tell_smaller_sameness(question, answer, &answer->explanation);
  if (!context_ok(context)) answer->explanation.count = 0;
  context->deadline = deadline;
  context_recover(context);
  context_fail(context, fault, "%s", message);
}
