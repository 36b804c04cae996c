/* Claims and totals over all the rows at once. */
#include "question/symbolic/symbolic.h"

static Truth truth_of_option(SymbolicRows *self, const Expression *expression) {
  return expression ? logic_truth(&self->logic, expression) : truth_exactly(&EVERYTHING);
}

/* In the order in which rows are answered: by the greatest open variable, and then from the left. */
static bool first_row(SymbolicRows *self, const Automaton *rows, int64_t *point) {
  const Question *question = self->question;
  Automata *automata = &self->automata;
  const Automaton *shells = rows;
  for (uint8_t i = 0; question->ranges.count > 1 && i < question->ranges.count; i++)
    if (is_open(&question->variables.items[question->ranges.items[i]]))
      shells = automaton_and(
          automata, shells,
          automaton_compare(automata, (Linear){0, 2, {i, ROW_VALUE_TRACK}, {1, -1}}, IS_AT_MOST_ZERO));
  if (shells != rows && !automaton_least(automata, shells, track_bit(ROW_VALUE_TRACK), point)) return false;
  if (shells != rows)
    rows = automaton_and(automata, shells,
                         automaton_listed(automata, ROW_VALUE_TRACK, (Position){&point[ROW_VALUE_TRACK], 1}));
  return automaton_least(automata, rows, self->tracks, point);
}

/* The rows that come before this one, from the left; or this one alone. */
static const Automaton *rows_up_to(SymbolicRows *self, const int64_t *point, bool is_alone) {
  Automata *automata = &self->automata;
  const Automaton *same = &EVERYTHING, *before = &NOTHING;
  for (unsigned i = 0; i < self->question->ranges.count; i++) {
    if (!is_alone)
      before = automaton_or(automata, before,
                            automaton_and(automata, same, automaton_between(automata, i, 0, point[i] - 1)));
    same = automaton_and(automata, same, automaton_listed(automata, i, (Position){&point[i], 1}));
  }
  return automaton_or(automata, before, same);
}

/* The rows are to be ended either way. */
static bool build_row_at(SymbolicRows *self, const int64_t *point, Rows *rows) {
  const Question *question = self->question;
  if (!rows_begin(rows, self->question)) return false;
  for (size_t slot = 0, range = 0; slot < question->variables.count; slot++) {
    const Range own = question->variables.items[slot].range;
    rows->machine.slots[slot] = own.is_range ? point[range++] : evaluate(own.from, &rows->machine);
  }
  return context_ok(self->context) && rows_build(rows);
}

/* Tests the strategy in the first row that starts from this position, if there is one. */
static void test_row_from(SymbolicRows *self, const int64_t *position, StrategyTest *test, Engine *engine) {
  const Automaton *same = self->rows;
  int64_t point[TRACKS] = {0};
  for (size_t i = 0; i < self->numbers.count; i++)
    same = automaton_and(&self->automata, same,
                         term_compare(&self->logic, self->numbers.items[i], OP_EQUAL,
                                      term_constant(&self->logic, position[axis_track(i, 0)]))
                             .sure);
  if (!first_row(self, same, point)) return;
  Rows rows;
  if (build_row_at(self, point, &rows)) {
    Answer answer = answer_begin(&rows, engine);
    test_strategy(test, &answer);
  }
  rows_end(&rows);
  context_forgive(self->context, FAULT_NO_POSITION);
}

void seek_beaten_row(Conclusion *conclusion, const Sum *sum, Engine *engine) {
  enum { MOST_TRIED = 32 };
  StrategyTest *test = &conclusion->strategy;
  Context *context = sum->context;
  const Automaton *beaten = keeping_beaten(&test->keeping);
  if (!beaten || is_beaten(test) || conclusion->question->where || sum->terms.count != 1) return;
  Reading *reading = &test->keeping.reading;
  const Budget budget =
      budget_begin(context, (Limit){WORK_OF_A_STRATEGY, halfway(context), .is_optional = true});
  SymbolicRows *self = symbolic_begin(conclusion->question, sum, 2, false);
  Tracks tracks = 0;
  for (size_t i = 0; i < reading->region.count; i++) tracks |= track_bit(axis_track(i, 0));
  int64_t position[TRACKS] = {0};
  for (size_t tried = 0; self && self->numbers.count <= reading->region.count && tried < MOST_TRIED &&
                         !is_beaten(test) && automaton_least(&reading->automata, beaten, tracks, position);
       tried++) {
    test_row_from(self, position, test, engine);
    const Automaton *one = &EVERYTHING;
    for (size_t i = 0; i < reading->region.count; i++)
      one = automaton_and(
          &reading->automata, one,
          automaton_listed(&reading->automata, axis_track(i, 0), (Position){&position[axis_track(i, 0)], 1}));
    beaten = automaton_without(&reading->automata, beaten, one);
  }
  symbolic_end(self);
  context_forgive_reach(context);
  budget_end(context, budget);
}

/* Builds the row, gives it the law's outcomes, and asks the machine. A row that is no position refutes
 * nothing. */
static bool refutes(SymbolicRows *self, const int64_t *point, Verdict *verdict) {
  Question *question = self->question;
  Rows rows;
  bool fails = false;
  if (build_row_at(self, point, &rows)) {
    Answer answer = answer_begin(&rows, NULL);
    const Automaton *values = self->has_value ? term_compare(&self->logic, self->value, OP_EQUAL,
                                                             term_track(&self->logic, ROW_VALUE_TRACK))
                                                    .sure
                                              : &NOTHING;
    const int64_t value = automaton_value(&self->automata, values, ROW_VALUE_TRACK, point);
    answer.winner = automaton_has(&self->automata, self->second.sure, point) ? SOLVE_SECOND : SOLVE_FIRST;
    answer.has_value = value >= 0;
    answer.value = (uint64_t)maximum(value, 0);
    answer_fill_outcomes(&answer, rows.machine.slots);
    if (question->uses[OUTCOME_VALUE] && value < 0)
      logic_refuse(&self->logic, "has a value that no law gives");
    fails = (!question->where || evaluate(question->where, &rows.machine)) &&
            !evaluate(question->claim, &rows.machine) && context_ok(self->context) &&
            keep_counterexample(verdict, self->context, &answer);
  }
  rows_end(&rows);
  context_forgive(self->context, FAULT_NO_POSITION);
  return fails;
}

/* Where the claim speaks of primes, say, the rows that are in doubt are tried one by one, for a while. */
void symbolic_decide(SymbolicRows *self, Verdict *verdict) {
  enum { MOST_TRIED = 32 };
  const Question *question = self->question;
  Automata *automata = &self->automata;
  if (question->uses[OUTCOME_REMOTENESS] || question->uses[OUTCOME_SCORE] ||
      !truth_is_exact(&self->logic, self->second))
    return;
  const Truth kept =
      truth_and(&self->logic, truth_exactly(self->rows), truth_of_option(self, question->where));
  const Automaton *doubtful =
      automaton_without(automata, kept.maybe, truth_of_option(self, question->claim).sure);
  int64_t point[TRACKS] = {0};
  for (size_t tried = 0; tried < MOST_TRIED && !verdict->by_law && first_row(self, doubtful, point); tried++)
    if (refutes(self, point, verdict))
      verdict->by_law = CLAIM_FAILS;
    else
      doubtful = automaton_without(automata, doubtful, rows_up_to(self, point, true));
  if (verdict->by_law || !is_empty(automata, doubtful)) return;
  bool has_every_size = true;
  for (size_t i = 0; i < question->summands.count; i++)
    has_every_size &= question->summands.items[i].game->theory.has_every_size;
  verdict->by_law = is_empty(automata, kept.maybe)                        ? CLAIM_IS_IDLE
                    : has_every_size && kept.sure->kinds[0] != STATE_DEAD ? CLAIM_FOLLOWS
                                                                          : CLAIM_MEANS_THE_LAW;
}

static bool count(SymbolicRows *self, const Automaton *rows, uint64_t *result) {
  int64_t total = 0;
  const bool fits = automaton_total(&self->automata, rows, self->tracks, linear_constant(1), &total);
  *result = (uint64_t)total;
  return fits;
}

/* Each case is counted with the hidden numbers of its form, which the row fixes. */
static bool add_up(SymbolicRows *self, const Automaton *rows, int64_t *total) {
  Automata *automata = &self->automata;
  self->logic.assumed = rows;
  const Quantity term = logic_term(&self->logic, self->question->total);
  bool fits = truth_is_exact(&self->logic,
                             term_compare(&self->logic, term, OP_EQUAL, term_constant(&self->logic, 0)));
  for (const Branch *each = term.cases; fits && each; each = each->next) {
    Tracks tracks = self->tracks;
    int64_t part = 0;
    for (size_t i = 0; i < each->form.count; i++) tracks |= track_bit(each->form.tracks[i]);
    fits = automaton_total(automata,
                           automaton_exists(automata, ~tracks, automaton_and(automata, rows, each->guard)),
                           tracks, each->form, &part) &&
           checked_add(*total, part, total);
  }
  return fits;
}

/* A number past the limit would stop the question at its row. */
static bool is_within_limits(SymbolicRows *self) {
  bool is_within = true;
  for (size_t i = 0; i < self->question->summands.count; i++)
    is_within &= self->question->summands.items[i].game->theory.has_every_size;
  for (size_t slot = 0; is_within && slot < self->question->variables.count; slot++) {
    const Truth is_past = self->logic.terms[slot].is_bound
                              ? term_compare(&self->logic, self->logic.terms[slot], OP_GREATER,
                                             term_constant(&self->logic, LARGEST_NUMBER))
                              : truth_exactly(&NOTHING);
    is_within = is_empty(&self->automata, automaton_and(&self->automata, self->rows, is_past.maybe));
  }
  return is_within;
}

bool symbolic_count(SymbolicRows *self, Conclusion *conclusion) {
  const Question *question = self->question;
  Automata *automata = &self->automata;
  Verdict *verdict = &conclusion->claim;
  const Truth where = truth_of_option(self, question->where);
  const Automaton *kept = automaton_and(automata, self->rows, where.sure), *checked = kept;
  uint64_t rows = 0, seconds = 0, kept_count = 0, checked_count = 0;
  int64_t total = 0, point[TRACKS] = {0};
  if (!truth_is_exact(&self->logic, where) || !truth_is_exact(&self->logic, self->second) ||
      !is_within_limits(self))
    return false;
  if (question->claim && !verdict->is_refuted && !verdict->by_law) symbolic_decide(self, verdict);
  for (size_t i = 0; is_refuted(conclusion) && i < question->ranges.count; i++)
    point[i] = verdict->counterexample.slots[question->ranges.items[i]];
  if (is_refuted(conclusion)) checked = automaton_and(automata, kept, rows_up_to(self, point, false));
  const int64_t last = automaton_greatest(automata, self->rows, 0);
  if ((question->claim && !verdict->is_refuted && !verdict->by_law) || !count(self, self->rows, &rows) ||
      !count(self, automaton_and(automata, self->rows, self->second.sure), &seconds) ||
      !count(self, kept, &kept_count) || !count(self, checked, &checked_count) ||
      (question->total && !add_up(self, kept, &total)))
    return false;
  conclusion->rows = rows;
  conclusion->wins[SOLVE_FIRST] = rows - seconds;
  conclusion->wins[SOLVE_SECOND] = seconds;
  conclusion->kept = kept_count;
  conclusion->total = total;
  conclusion->checked_to = last;
  verdict->checked = checked_count;
  return true;
}
