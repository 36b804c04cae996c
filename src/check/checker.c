/* Checks each step against the move generator. A step may cite only later ones, so no argument is circular.
 * Beyond the lemmas of reducer.h, this trusts that values add by XOR (Sprague and Grundy). */
#include "check/certificate.h"

#include <string.h>

/* The first step about a subject that may be cited, or NULL. This is how a subject comes by its position. */
static const Step *cite(Checker *checker, Position position) {
  Certificate *certificate = checker->certificate;
  size_t found = (size_t)table_get(&checker->by_words, position);
  if (!found) {
    checker->text.count = 0;
    reducer_describe(&checker->reducer, position, &checker->text);
    found = certificate_find(certificate, &checker->text);
    /* Should two positions have one description, only the first is spoken of. */
    if (!found || certificate->subjects.items[found - 1].position || !context_ok(checker->context) ||
        !parts_add(checker->context, &checker->positions, NULL, position.words, position.length) ||
        !table_put(checker->context, &checker->by_words, position, found))
      return NULL;
    certificate->subjects.items[found - 1].position = checker->positions.count;
  }
  size_t step = certificate->subjects.items[found - 1].first;
  while (step && step <= checker->step) step = certificate->steps.items[step - 1].next;
  return step ? &certificate->steps.items[step - 1] : NULL;
}

static const Step *next_step(const Checker *checker, const Step *step) {
  return step->next ? &checker->certificate->steps.items[step->next - 1] : NULL;
}

const Step *cite_value(Checker *checker, size_t part) {
  const Step *step = cite(checker, reducer_subject(&checker->reducer, part, 1));
  while (step && step->kind != HAS_VALUE && step->kind != IS_PAIRED) step = next_step(checker, step);
  return step;
}

/* The XOR of the values that are given, and the parts that have none. */
typedef struct {
  int64_t value;
  size_t open, last_open;
} Total;

static Total add_up(Checker *checker) {
  Total total = {0};
  for (size_t i = 0; i < checker->reducer.parts.count; i++) {
    const Step *step = cite_value(checker, i);
    total.value ^= step && step->kind == HAS_VALUE ? step->number : 0;
    total.open += !step;
    total.last_open = step ? total.last_open : i;
  }
  return total;
}

static bool has_value(Checker *checker, int64_t value) {
  const Total total = add_up(checker);
  return total.open == 0 && total.value == value;
}

static bool lacks_value(Checker *checker, Total total, int64_t value) {
  if (total.open != 1) return total.open == 0 && total.value != value;
  for (const Step *step = cite(checker, reducer_subject(&checker->reducer, total.last_open, 1)); step;
       step = next_step(checker, step))
    if (step->kind == IS_NOT && step->number == (value ^ total.value)) return true;
  return false;
}

/* Whether `reducer.parts`, as a whole, gets its mover at least or at most this. */
static bool is_bounded(Checker *checker, StepKind kind, int64_t bound) {
  for (const Step *step = cite(checker, reducer_subject(&checker->reducer, 0, checker->reducer.parts.count));
       step; step = next_step(checker, step))
    if (step->kind == kind && (kind == GETS_AT_LEAST ? step->number >= bound : step->number <= bound))
      return true;
  return false;
}

typedef struct {
  Checker *checker;
  Sum *sum;
  Step step;
  bool has_move, holds;
  Table reached; /* The values below the step's that some move leaves. */
  int64_t count;
} Trial;

static bool move_keeps_bound(Checker *checker, Step step, const Move *move) {
  if (move->again) return is_bounded(checker, step.kind, step.number - move->gain);
  return is_bounded(checker, step.kind == GETS_AT_LEAST ? GETS_AT_MOST : GETS_AT_LEAST,
                    move->gain - step.number);
}

/* A position has no option of its own value. */
static bool try_named_move(const Move *move, void *user) {
  Trial *trial = user;
  Checker *checker = trial->checker;
  trial->has_move = true;
  if (!trial->step.move) return false;
  if (strcmp(reducer_move_name(&checker->reducer, trial->sum), trial->step.move) != 0) return true;
  trial->holds = reducer_option(&checker->reducer, trial->sum) &&
                 (trial->step.kind == IS_NOT ? has_value(checker, trial->step.number)
                                             : move_keeps_bound(checker, trial->step, move));
  return false;
}

static bool try_every_move(const Move *move, void *user) {
  Trial *trial = user;
  Checker *checker = trial->checker;
  trial->has_move = true;
  if (!reducer_option(&checker->reducer, trial->sum)) return false;
  if (trial->step.kind == GETS_AT_MOST) return trial->holds = move_keeps_bound(checker, trial->step, move);
  const Total total = add_up(checker);
  const Position value = {&total.value, 1};
  if (total.open == 0 && total.value < trial->step.number && !table_get(&trial->reached, value))
    trial->count += table_put(checker->context, &trial->reached, value, 1);
  return trial->holds = lacks_value(checker, total, trial->step.number);
}

static bool step_holds(Checker *checker, Sum *sum, Step step) {
  if ((step.kind == GETS_AT_LEAST || step.kind == GETS_AT_MOST) != checker->reducer.is_whole) return false;
  if (step.kind == IS_PAIRED)
    return is_paired(sum->parts.items[0].owner, parts_at(&sum->parts, 0), (unsigned)step.number);
  Trial trial = {checker, sum, step, .holds = false};
  const bool is_named = step.kind == IS_NOT || step.kind == GETS_AT_LEAST;
  sum_each_move(sum, is_named ? try_named_move : try_every_move, &trial);
  const int64_t payoff = sink_payoff(&sum->room.sink, checker->misere);
  table_free(checker->context, &trial.reached);
  if (trial.has_move) return trial.holds && (step.kind != HAS_VALUE || trial.count == step.number);
  if (step.kind == HAS_VALUE) return step.number == 0;
  return !step.move && (step.kind == GETS_AT_LEAST ? payoff >= step.number
                                                   : step.kind == GETS_AT_MOST && payoff <= step.number);
}

bool checker_finish(Checker *checker) {
  const Certificate *certificate = checker->certificate;
  Context *context = checker->context;
  while (checker->step < certificate->steps.count && context_work(context, 1)) {
    const Step step = certificate->steps.items[checker->step++];
    const Subject subject = certificate->subjects.items[step.subject];
    if (!subject.position || !checker->positions.items || step.kind == IS_SAFE)
      context_fail(context, FAULT_INPUT, "line %zu: no step above it leads to %.*s", step.line, QUOTED,
                   subject.text);
    else if (reducer_load(&checker->reducer, parts_at(&checker->positions, subject.position - 1)) &&
             !step_holds(checker, &checker->reducer.sum, step))
      context_fail(context, FAULT_INPUT,
                   "line %zu: '%.*s %s' does not follow from the rules and the steps below it", step.line,
                   QUOTED, subject.text, STEP_WORDS[step.kind]);
  }
  reducer_free(&checker->reducer);
  parts_free(context, &checker->positions);
  table_free(context, &checker->by_words);
  VECTOR_FREE(context, &checker->text);
  return context_ok(context);
}

static bool claim_holds_in_normal_play(Checker *checker, Claim *claim) {
  Sum *root = checker->reducer.root;
  if (claim->move) return step_holds(checker, root, (Step){IS_NOT, 0, .move = claim->move});
  if (claim->kind == CLAIMS_VALUE) claim->winner = claim->number ? SOLVE_FIRST : SOLVE_SECOND;
  return (claim->kind == CLAIMS_VALUE || claim->winner == SOLVE_SECOND) &&
         reducer_reduce(&checker->reducer, &root->parts) && has_value(checker, claim->number);
}

/* The outcome is the payoff and what the mover has gained already. */
static bool claim_holds_as_a_whole(Checker *checker, Claim *claim) {
  const Sum *root = checker->reducer.root;
  const bool is_score = claim->kind == CLAIMS_SCORE && sum_traits(root)->has_score;
  const int64_t outcome = root->turned ? -claim->number : claim->number;
  if (is_score) claim->winner = winner_by_payoff(outcome);
  const bool is_exact = is_score || claim->winner == SOLVE_DRAW;
  if (!claim->winner || claim->move || !reducer_reduce(&checker->reducer, &root->parts)) return false;
  if (is_exact)
    return is_bounded(checker, GETS_AT_LEAST, outcome - root->lead) &&
           is_bounded(checker, GETS_AT_MOST, outcome - root->lead);
  return claim->winner == SOLVE_FIRST ? is_bounded(checker, GETS_AT_LEAST, WIN - root->lead)
                                      : is_bounded(checker, GETS_AT_MOST, LOSS - root->lead);
}

bool check_position(Certificate *certificate, Sum *root, bool misere) {
  Checker checker = {certificate,
                     certificate->context,
                     {root, .is_whole = misere || !sum_traits(root)->has_value},
                     .misere = misere};
  if (certificate->claim.kind == CLAIMS_LAW ||
      !(checker.reducer.is_whole ? claim_holds_as_a_whole : claim_holds_in_normal_play)(&checker,
                                                                                        &certificate->claim))
    context_fail(checker.context, FAULT_INPUT,
                 "line %zu: the claim does not follow from the rules and the steps", certificate->claim.line);
  return checker_finish(&checker);
}
