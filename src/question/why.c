#include "games/arguments.h"
#include "games/rules/program.h"
#include "question/conclusion.h"
#include "reason/evidence.h"
#include "reason/sameness.h"
#include "reason/sum_of_values.h"

#include <string.h>

/* In lines. */
enum { LONGEST_TOLD = 60, SHORT = 6 };

/* Tells the proof if it has at most so many lines. Gives its steps, or 0 if it is too large to find. */
static size_t tell_if_short(Answer *answer, size_t most) {
  Context *context = answer->sum->context;
  if (answer->deals) return 0;
  Proof proof;
  proof_init(&proof, answer->engine, answer->sum, answer->query);
  const Budget budget = budget_begin(context, (Limit){WORK_OF_AN_EXPLANATION, .is_optional = true});
  const bool is_proved = prove_position(&proof, answer->winner, NULL),
             is_short = is_proved && proof_length(&proof, most) <= most;
  const bool is_done = budget_end(context, budget);
  context_forgive(context, FAULT_PROOF);
  if (is_short && is_done) {
    tell_readings(answer->sum, &answer->explanation);
    tell_proof(&proof, &answer->explanation);
    answer_adopt_move(answer, proof.claim.move, proof.opening.says);
  }
  const size_t steps = is_proved ? proof.order.count : 0;
  proof_free(&proof);
  return steps;
}

static void tell_conclusion(Context *context, Answer *answer) {
  const MoveList *moves = &answer->moves;
  if (answer->deals) return;
  text_print(context, &answer->explanation, "So here the %s", say_winner(answer->winner));
  if (answer->winner == SOLVE_FIRST && moves->moves.count)
    text_print(context, &answer->explanation, "; %s %s",
               answer->theorem && answer->theorem->gives_no_move ? "a search finds the winning move"
                                                                 : "a winning move is",
               moves->moves.items[0].name);
  text_put(context, &answer->explanation, ".\n");
}

/* Why the parts of one game have the values that are known without search. */
static void tell_term(Answer *answer, size_t index, const Theorem **last) {
  Context *context = answer->sum->context;
  const Term term = answer->sum->terms.items[index];
  const Theorem *theorem =
      known_value(answer->engine, answer->sum, answer->query.method, term.first, term.count).theorem;
  if (!theorem && term.instance->structure.pieces) theorem = &PAIRING;
  Law law = {.scope.context = context};
  if (theorem)
    law_prove(&(Domain){answer->engine, term.instance, answer->question->summands.items[index].arguments,
                        .has_fixed_rules = true},
              &law);
  const DigitLaw *digits =
      theorem == &INDUCTION_ON_DIGITS && term.count
          ? digit_law_for(term.instance, parts_at(&answer->sum->parts, term.first), false)
          : NULL;
  if (digits) {
    tell_solution(context, term.instance, digits, NULL, &answer->explanation);
    text_put(context, &answer->explanation, "\n");
  } else if (!theorem)
    text_print(context, &answer->explanation,
               "In %s, each value was worked out from those of the smaller positions.\n\n",
               term.instance->game->base.name);
  else if (theorem != *last || law.proof.count)
    text_print(context, &answer->explanation, "%s\n%s%s", theorem->proof, text_string(&law.proof),
               law.proof.count ? "\n" : "");
  *last = theorem;
  law_free(&law);
}

static void tell_theorems(Answer *answer) {
  const Theorem *last = NULL;
  if (!answer->traits.has_value)
    text_print(answer->sum->context, &answer->explanation, "%s\n", answer->theorem->proof);
  for (size_t i = 0; answer->traits.has_value && i < answer->sum->terms.count; i++)
    tell_term(answer, i, &last);
}

static void tell_size(Context *context, Answer *answer, size_t steps) {
  Text *text = &answer->explanation;
  if (answer->theorem)
    text_print(context, text, "No short argument was found. The answer rests on a theorem: %s",
               answer->theorem->name);
  else
    text_put(context, text, "No short argument was found. The answer rests on a search");
  if (!answer->theorem && context->positions)
    text_print(context, text, ", which has looked at %" PRIu64 " new positions", context->positions);
  if (steps) text_print(context, text, ". Written out, the strategy has %zu steps", steps);
  /* Steps may not be circular, so a draw that may rest on endless play has no certificate. */
  const bool is_endless = answer->winner == SOLVE_DRAW && sum_structure(answer->sum)->loops && steps == 0;
  text_put(context, text,
           is_endless      ? ". Neither player can force a win, and endless play is a draw.\n"
           : answer->deals ? ".\n"
                           : ". --proof FILE writes a certificate, which 'solve verify' checks.\n");
}

/* For rules that automata can read, and that no formula covers. A table of a few lines is better still. */
static bool tell_by_digits(const Question *question, Answer *answer) {
  enum { FEW_LINES = 12 };
  Context *context = answer->sum->context;
  const Sum *sum = answer->sum;
  Instance *instance = sum->terms.items[0].instance;
  const Program *program = sum->terms.count == 1 && METHODS[answer->query.method].uses_theory
                               ? readable_program(context, instance)
                               : NULL;
  const char *why = NULL;
  if (!program || sum->parts.count == 0) return false;
  if (position_effort(instance->game, parts_at(&sum->parts, 0)) <= LONGEST_TOLD)
    tell_if_short(answer, FEW_LINES);
  if (answer->explanation.count) return true;
  study_structure(answer->engine, instance);
  const bool has_period = !answer->query.misere && heaps_have_window(&instance->structure.heaps);
  if (has_period && (program->split || sum->parts.count > 1 || !instance->declared.count)) return false;
  const DigitLaw *law =
      study_law(answer->engine, instance,
                (Wish){region_of_term(program, sum, 0), answer->query.misere, sum->parts.count > 1, 0,
                       has_period ? WORK_OF_AN_EXTRA_LAW : work_of_a_digit_law(question)},
                &why);
  if (!law) return false;
  const Region asked = region_of_term(program, sum, 0);
  tell_solution(context, instance, law, &asked, &answer->explanation);
  text_put(context, &answer->explanation, "\n");
  if (law->of_values) tell_values(answer->engine, sum, answer->query.method, &answer->explanation);
  if (!law->of_values)
    text_print(context, &answer->explanation, "This position is %slosing. ",
               answer->winner == SOLVE_FIRST ? "not " : "");
  tell_conclusion(context, answer);
  if (!context_ok(context)) answer->explanation.count = 0;
  return true;
}

/* True where that is the whole explanation. `is_too_large` says that it could not be seen at this size. */
static bool tell_sameness(Answer *answer, bool *is_too_large) {
  Sum *sum = answer->sum;
  Sameness sameness = {0};
  for (size_t i = 0; i < sum->parts.count; i++)
    *is_too_large |=
        position_effort(sum->parts.items[i].owner->game, parts_at(&sum->parts, i)) >= TOO_LARGE_TO_LIST;
  if (*is_too_large || answer->deals) return false;
  const Budget budget =
      budget_begin(sum->context, (Limit){WORK_OF_AN_IDEA, halfway(sum->context), .is_optional = true});
  const bool is_same = find_sameness(sum, answer->query.misere, &sameness);
  *is_too_large = !budget_end(sum->context, budget);
  context_forgive_reach(sum->context);
  if (!is_same || !sameness.has_choice || sameness.most < 2) return false;
  text_put(sum->context, &answer->explanation, "No choice matters at the size asked: ");
  say_sameness(sum, sameness, &answer->explanation);
  text_print(sum->context, &answer->explanation,
             ". Every line of play was checked. So the %s, however both play.\n", say_winner(answer->winner));
  return true;
}

static void tell_reason(Question *question, Answer *answer) {
  Context *context = question->scope.context;
  const Sum *sum = answer->sum;
  if (tell_by_digits(question, answer)) return;
  RangeLaw found = {.law.scope.context = context};
  find_law(question, answer, (Limit){WORK_OF_AN_EXPLANATION, halfway(context), .is_optional = true}, &found);
  const bool has_law = found.law.theorem && question->summands.count == 1;
  const bool has_theorem = answer->theorem && !answer->query.misere,
             is_on_cells = sum->terms.items[0].instance->structure.cells.reach;
  /* A table may be shorter than a period's, and on cells it has a picture. */
  const bool is_general = (has_law ? found.law.second != NULL : has_theorem) &&
                          !(answer->theorem && answer->theorem->gives_no_move);
  const bool is_large =
      (has_law || has_theorem) && sum->parts.count &&
      position_effort(sum->parts.items[0].owner->game, parts_at(&sum->parts, 0)) > LONGEST_TOLD;
  const size_t steps =
      (is_general || is_large) && !is_on_cells ? 0 : tell_if_short(answer, is_general ? SHORT : LONGEST_TOLD);
  if (answer->explanation.count == 0 && (has_law || has_theorem)) {
    if (is_on_cells) tell_readings(sum, &answer->explanation);
    if (has_law) text_print(context, &answer->explanation, "%s\n", text_string(&found.proof));
    if (!has_law) tell_theorems(answer);
    if (!answer->query.misere) tell_values(answer->engine, sum, answer->query.method, &answer->explanation);
    tell_conclusion(context, answer);
  } else if (answer->explanation.count == 0)
    tell_size(context, answer, steps);
  range_law_free(&found);
}

/* By values, or else by a short strategy. */
static void tell_partisan(Answer *answer) {
  Context *context = answer->sum->context;
  const MoveList *moves = &answer->moves;
  const Budget budget =
      budget_begin(context, (Limit){WORK_OF_AN_EXPLANATION, halfway(context), .is_optional = true});
  if (answer->query.misere ||
      !tell_sum_of_values(answer->engine, answer->sum, answer->query.method,
                          moves->moves.count ? moves->moves.items[0].name : NULL, &answer->explanation))
    answer->explanation.count = 0;
  budget_end(context, budget);
  context_forgive(context, FAULT_LIMIT);
  const size_t steps = answer->explanation.count ? 0 : tell_if_short(answer, LONGEST_TOLD);
  if (answer->explanation.count == 0) tell_size(context, answer, steps);
}

void explain_answer(Question *question, Answer *answer) {
  Context *context = question->scope.context;
  Text *text = &answer->explanation, idea = {0};
  bool is_too_large = false;
  if (answer->traits.has_sides) tell_partisan(answer);
  const bool is_told = answer->traits.has_sides || tell_sameness(answer, &is_too_large);
  if (!is_told && answer_argue(answer)) tell_evidence(answer->sum, &answer->evidence, text);
  if (!text->count) tell_reason(question, answer);
  if (is_too_large && has_a_size(question, answer->slots) && context_ok(context))
    tell_smaller_sameness(question, answer, &idea);
  if (idea.count) text_print(context, text, "\n%s", idea.items);
  VECTOR_FREE(context, &idea);
  if (!context_ok(context)) text->count = 0;
}

void explain_pattern(Context *context, Conclusion *conclusion) {
  const Question *question = conclusion->question;
  Text *text = &conclusion->explanation;
  const Game *game = question->summands.items[0].game;
  if (conclusion->status <= STATUS_OBSERVED) {
    text_put(context, text,
             "No argument for all the rows is known: each was worked out on its own. Ask about one of them "
             "with --explain to see why it is so.\n");
    return;
  }
  if (game->structure.cells.reach && game->display.reading)
    text_print(context, text, "%s\n\n", game->display.reading);
  text_put(context, text, text_string(&conclusion->found.proof));
  if (question->summands.count > 1)
    text_put(context, text,
             "\nThe value of a sum is the xor of the values of its parts (Sprague and Grundy).\n");
  text_print(context, text, "\nSo in this range %s.\n", text_string(&conclusion->text));
}
