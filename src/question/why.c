#include "question/why.h"

#include "reason/explain.h"

#include <string.h>

/* In units of work, and in lines. */
enum { FOR_A_PROOF = 20000000, LONGEST_TOLD = 60, SHORT = 6 };

static void adopt_move(Context *context, Answer *answer, const char *name, const char *says) {
  Arena *arena = &answer->moves.arena;
  if (!name || question_has(answer->question, OPTION_ALL_MOVES)) return;
  const NamedMove move = {arena_string(context, arena, name, strlen(name)),
                          arena_string(context, arena, says, strlen(says)), SOLVE_FIRST};
  answer->moves.moves.count = 0;
  answer->has_moves = context_ok(context) && VECTOR_PUSH(context, &answer->moves.moves, move);
}

/* Tells the proof if it has at most so many lines. Gives its steps, or 0 if it is too large to find. */
static size_t tell_if_short(Judge *judge, Answer *answer, size_t most, uint64_t ration) {
  Context *context = judge->engine.context;
  Proof proof;
  proof_init(&proof, judge);
  const uint64_t outer = context_ration(context, ration);
  const bool is_proved = prove_position(&proof, answer->winner, NULL),
             is_short = is_proved && proof_length(&proof, most) <= most;
  context_end_ration(context, outer);
  if (context->fault == FAULT_PROOF || context->fault == FAULT_MEMORY) context_recover(context);
  if (is_short && context_ok(context)) {
    tell_readings(&judge->sum, &answer->explanation);
    tell_proof(&proof, &answer->explanation);
    adopt_move(context, answer, proof.claim.move, proof.opening.says);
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
static void tell_term(Judge *judge, Term term, const Argument *arguments, const Theorem **last, Text *text) {
  Context *context = judge->engine.context;
  Parts parts = {0};
  Text more = {0};
  Law law = {0};
  parts_copy(context, &parts, &judge->sum.parts, term.first, term.count);
  judge->engine.theorem = NULL;
  tally_begin(&judge->engine, &judge->all, &parts, false);
  const Theorem *theorem = judge->engine.theorem  ? judge->engine.theorem
                           : term.instance->reach ? term.instance->theorem
                                                  : NULL;
  Sink sink = {.context = context, .instance = term.instance, .arguments = arguments, .says = &more};
  if (theorem && term.instance->game->derive) term.instance->game->derive(&sink, &law);
  if (!theorem)
    text_print(context, text, "In %s, each value was worked out from those of the smaller positions.\n\n",
               term.instance->game->base.name);
  else if (theorem != *last || more.count)
    text_print(context, text, "%s\n%s%s", theorem->proof, text_string(&more), more.count ? "\n" : "");
  *last = theorem;
  sink_free(&sink);
  parts_free(context, &parts);
  VECTOR_FREE(context, &more);
}

static void tell_theorems(Judge *judge, Answer *answer) {
  const Theorem *last = NULL;
  if (answer->nature.contest)
    text_print(judge->engine.context, &answer->explanation, "%s\n", answer->theorem->proof);
  for (size_t i = 0; !answer->nature.contest && i < judge->sum.terms.count; i++)
    tell_term(judge, judge->sum.terms.items[i], answer->question->summands.items[i].arguments, &last,
              &answer->explanation);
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
  text_put(context, text, ". --proof FILE writes a certificate, which 'solve verify' checks.\n");
}

void explain_answer(Judge *judge, Question *question, Answer *answer) {
  Context *context = judge->engine.context;
  Finding finding = {0};
  const uint64_t outer = context_ration(context, FOR_A_PROOF);
  find_law(judge, question, answer->slots, &finding);
  context_end_ration(context, outer);
  const bool has_law = finding.law.theorem && question->summands.count == 1;
  const bool has_theorem = answer->theorem && !judge->misere,
             is_on_cells = judge->sum.terms.items[0].instance->reach;
  /* A table may be shorter than a period's, and on cells it has a picture. */
  const bool is_general = (has_law ? finding.law.second != NULL : has_theorem) &&
                          !(answer->theorem && answer->theorem->gives_no_move);
  const bool is_large =
      (has_law || has_theorem) && judge->sum.parts.count &&
      position_effort(judge->sum.parts.items[0].owner->game, parts_at(&judge->sum.parts, 0)) > LONGEST_TOLD;
  const size_t steps = (is_general || is_large) && !is_on_cells
                           ? 0
                           : tell_if_short(judge, answer, is_general ? SHORT : LONGEST_TOLD, FOR_A_PROOF);
  if (answer->explanation.count == 0 && (has_law || has_theorem)) {
    if (is_on_cells) tell_readings(&judge->sum, &answer->explanation);
    if (has_law) text_print(context, &answer->explanation, "%s\n", text_string(&finding.proof));
    if (!has_law) tell_theorems(judge, answer);
    if (!judge->misere) tell_values(judge, &answer->explanation);
    tell_conclusion(context, answer);
  } else if (answer->explanation.count == 0)
    tell_size(context, answer, steps);
  if (!context_ok(context)) answer->explanation.count = 0;
  finding_free(context, &finding);
}

void explain_pattern(Context *context, const Question *question, const Finding *finding, Status status,
                     const char *words, Text *text) {
  const Game *game = question->summands.items[0].game;
  if (status <= STATUS_OBSERVED) {
    text_put(context, text,
             "No argument for all the rows is known: each was worked out on its own. Ask about one of them "
             "with --explain to see why it is so.\n");
    return;
  }
  if (game->reach && game->reading) text_print(context, text, "%s\n\n", game->reading);
  text_put(context, text, text_string(&finding->proof));
  if (question->summands.count > 1)
    text_put(context, text,
             "\nThe value of a sum is the xor of the values of its parts (Sprague and Grundy).\n");
  text_print(context, text, "\nSo in this range %s.\n", words);
}
