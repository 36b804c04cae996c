/* Guess, and prove: from ever larger samples, in each numeration that the rules suggest. */
#include "check/induction.h"
#include "reason/digits/learn.h"
#include "reason/digits/study.h"

enum { MOST_NUMERATIONS = 7, FEW_STATES = 64 };

/* The search in one numeration. */
typedef struct {
  Reading reading; /* Its modulus is 0 until it has been made. */
  bool is_unreadable, is_too_large, is_stable, is_refuted;
  size_t depth;
  StateTable guess, last;
  Text why; /* The guess was refuted. */
} Trial;

typedef struct {
  Context *context;
  Samples samples;
  DigitLaw *law;
  const Reading *first;
  size_t count;
  Trial trials[MOST_NUMERATIONS];
} LawSearch;

/* A power of a base reads no more than the base does. */
static void add_numeration(LawSearch *self, int64_t numeration) {
  for (int64_t root = 2; root < numeration; root++)
    if (is_power(numeration, root)) numeration = root;
  for (size_t i = 0; i < self->count; i++)
    if (self->trials[i].reading.automata.numeration == numeration) return;
  if (numeration > LARGEST_BASE || self->count + (numeration != FIBONACCI) >= MOST_NUMERATIONS) return;
  Reading *reading = &self->trials[self->count++].reading;
  *reading = (Reading){self->first->program, .region = self->first->region};
  automata_init(&reading->automata, self->context, numeration);
}

/* Base 2 serves for every period. Where one player divides by 2 and the other may answer with 3, the law is
 * in base 6. */
static void list_numerations(LawSearch *self) {
  const uint64_t factors = self->first->findings.factors & ~UINT64_C(3);
  add_numeration(self, 2);
  if (count_bits(factors) > 1) add_numeration(self, (int64_t)lowest_bit(factors) * highest_bit(factors));
  for (uint64_t rest = factors; rest; rest &= rest - 1) add_numeration(self, lowest_bit(rest));
  add_numeration(self, FIBONACCI);
  for (uint64_t rest = factors; rest; rest &= rest - 1) add_numeration(self, lowest_bit(rest) + 1);
  add_numeration(self, 3);
}

/* Sets that can only be bounded are bounded by remainders, modulo the period that the samples seem to have.
 */
static bool read_for_guess(LawSearch *self, Trial *trial) {
  Reading *reading = &trial->reading;
  const int64_t period = reading->modulus && !reading->findings.bounded ? reading->modulus
                                                                        : samples_period(&self->samples),
                modulus = period > 1 ? period : 2;
  if (reading->modulus == modulus) return true;
  reading->modulus = modulus;
  reading->sets.count = 0;
  trial->is_refuted = false;
  if (reading_make(reading)) return true;
  reading->modulus = 0;
  trial->is_too_large = self->context->fault == FAULT_WORK || self->context->fault == FAULT_MEMORY;
  trial->is_unreadable = context_forgive_reach(self->context);
  return false;
}

static void keep_law(LawSearch *self, const Trial *trial, const Automaton *set) {
  DigitLaw *law = self->law;
  automata_init(&law->automata, self->context, trial->reading.automata.numeration);
  law->sampled_to = self->samples.side;
  law->modulus = trial->reading.modulus;
  law->set = automaton_widened(&law->automata, set, law_tracks(law));
  if (context_ok(self->context)) return;
  automata_free(&law->automata);
  law->set = NULL;
}

static void say_flaw(const LawSearch *self, Trial *trial, Automata *scratch, Flaw flaw) {
  const Findings findings = trial->reading.findings;
  char place[PLACE_SIZE];
  trial->why.count = 0;
  if (findings.bounded) {
    text_print(self->context, &trial->why, "%s uses %s, which automata can only bound",
               program_place(trial->reading.program, findings.place, place), findings.bounded);
    return;
  }
  text_put(self->context, &trial->why, "the law that small positions follow fails");
  say_where(&trial->reading, scratch, flaw.where, &trial->why);
}

static void try_guess(LawSearch *self, Trial *trial) {
  Context *context = self->context;
  DigitLaw guess = *self->law;
  Automata *scratch = &guess.automata;
  automata_init(scratch, context, trial->reading.automata.numeration);
  const Budget budget =
      budget_begin(context, (Limit){trial->is_stable ? work_left(context) / 2 : WORK_OF_A_YOUNG_GUESS,
                                    .is_optional = true});
  guess.set = automaton_and(scratch, automaton_of_table(scratch, law_tracks(&guess), &trial->guess),
                            trial->reading.inside);
  const Flaw flaw = check_step(&trial->reading, scratch, &guess);
  trial->is_refuted = flaw.what && context_ok(context);
  if (trial->is_refuted) say_flaw(self, trial, scratch, flaw);
  budget_end(context, budget);
  context_forgive_reach(context);
  if (!flaw.what && context_ok(context)) keep_law(self, trial, guess.set);
  automata_free(scratch);
}

/* A guess that was borne out, and then refuted, says most. */
static void say_why(const LawSearch *self, Text *why) {
  const char *said = "no small automaton on digits fits the small positions";
  for (const Trial *trial = self->trials + self->count; trial-- > self->trials;)
    if (trial->is_stable ? trial->is_refuted || trial == self->trials : trial->is_too_large)
      said = trial->is_refuted ? text_string(&trial->why) : "the automata of the proof grow too large";
  text_put(self->context, why, said);
}

/* A guess that has not changed since the last samples is stable. */
static void advance(LawSearch *self, Trial *trial) {
  const size_t depth = samples_depth(&self->samples, &trial->reading.automata);
  if (trial->is_unreadable || depth == trial->depth) return;
  const StateTable before = trial->guess;
  trial->guess = trial->last;
  trial->last = before;
  trial->depth = depth;
  if (!guess_automaton(&self->samples, &trial->reading.automata, &trial->guess)) trial->guess.cells.count = 0;
  trial->is_stable = trial->guess.cells.count &&
                     !position_compare(words_view(&trial->guess.cells), words_view(&before.cells));
  trial->is_refuted &= trial->is_stable;
  if (trial->guess.cells.count && (trial->is_stable || table_states(&trial->guess) <= FEW_STATES) &&
      read_for_guess(self, trial) && !trial->is_refuted)
    try_guess(self, trial);
}

bool prove_law(Engine *engine, Instance *instance, Reading *first, int64_t numeration, DigitLaw *law,
               Text *why) {
  Context *context = first->automata.context;
  LawSearch *self = allocate(context, 1, sizeof *self);
  if (!self) return false;
  self->context = context;
  self->samples = (Samples){engine, instance, .law = law};
  self->law = law;
  self->first = first;

  if (numeration) add_numeration(self, numeration);
  if (!numeration) list_numerations(self);

  while (!law->set && samples_grow(&self->samples))
    for (size_t i = 0; i < self->count && !law->set && context_ok(context); i++)
      advance(self, &self->trials[i]);
  if (!law->set) say_why(self, why);
  for (size_t i = 0; i < self->count; i++) {
    reading_free(&self->trials[i].reading);
    VECTOR_FREE(context, &self->trials[i].why);
    VECTOR_FREE(context, &self->trials[i].guess.cells);
    VECTOR_FREE(context, &self->trials[i].last.cells);
  }
  VECTOR_FREE(context, &self->samples.cells);
  release(context, self);
  return law->set;
}
