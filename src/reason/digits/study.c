#include "reason/digits/study.h"

#include "check/induction.h"
#include "reason/digits/learn.h"

#include <string.h>

/* A bound up to here is worth keeping. Up to 4 numbers may be without one. */
enum { SMALL_BOUND = 64, MOST_UNBOUNDED = 4 };

typedef struct Attempt {
  Wish wish;
  const char *why;
  struct Attempt *next;
} Attempt;

typedef struct {
  Engine *engine;
  Context *context;
  Instance *instance;
  Program *program;
  Wish wish;
  Text measure, why;
} Study;

Program *readable_program(Context *context, Instance *instance) {
  Program *program = context_ok(context) ? program_of(context, instance) : NULL;
  if (!program && instance->game->theory.program && context->fault == FAULT_INPUT) context_recover(context);
  return program && !program_obstacle(program) ? program : NULL;
}

/* The first reason is the one that is given. */
static void note_fault(Study *self, const char *before) {
  char message[MESSAGE_SIZE];
  memcpy(message, self->context->message, sizeof message);
  if (context_forgive_reach(self->context) && self->why.count == 0)
    text_print(self->context, &self->why, "%s%s", before, message);
}

/* In base 2 or, where the rules speak of other digits, in those. The caller frees the reading. */
static bool read_region(Study *self, const Region *region, Reading *reading) {
  uint64_t numerations = UINT64_C(1) << 2, tried = 1;
  for (;;) {
    const unsigned numeration = lowest_bit(numerations & ~tried);
    *reading = (Reading){self->program, *region, .modulus = 2};
    automata_init(&reading->automata, self->context, numeration);
    if (reading_make(reading)) return true;
    note_fault(self, "");
    tried |= UINT64_C(1) << numeration;
    numerations |= reading->findings.factors | 1U << FIBONACCI;
    if (!(numerations & ~tried) || !context_ok(self->context)) return false;
    reading_free(reading);
  }
}

static void study_end(Study *self, Budget budget) {
  budget_end(self->context, budget);
  context_forgive_reach(self->context);
  VECTOR_FREE(self->context, &self->measure);
  VECTOR_FREE(self->context, &self->why);
}

void study_structure(Engine *engine, Instance *instance) {
  Context *context = engine_catalogue(engine)->context;
  Study self = {engine, context, instance,
                .program = instance->structure.may_recur && !instance->is_studied
                               ? readable_program(context, instance)
                               : NULL};
  if (!self.program) return;
  const Budget budget = budget_begin(context, (Limit){WORK_OF_A_STRUCTURE, .is_optional = true});
  const Region all = program_region(self.program);
  Reading reading;
  if (read_region(&self, &all, &reading)) {
    instance->structure.has_measure = find_measure(&reading, &self.measure, &self.why);
    if (instance->structure.has_measure && find_heap_rule(&reading, instance))
      engine_reconsider(engine, instance);
  }
  reading_free(&reading);
  study_end(&self, budget);
  instance->is_studied = context_ok(context);
}

static bool may_change(const Program *program, const Axis *axis) {
  for (size_t i = 0; i < program->moves.count; i++)
    for (const PartRule *part = program->moves.items[i].parts; part; part = part->next) {
      int64_t slot = FIRST_FIELD;
      for (const Node *field = part->fields; field; field = field->next, slot++)
        if (slot == axis->slot && !is_slot(field, slot)) return true;
    }
  return false;
}

/* A number that no move changes is part of the rules, and keeps what bounds it was asked with. Any other
 * starts from `floor`, and has no end unless the region is to be tight. */
static Region widened(const Study *self, int64_t floor, bool is_tight) {
  Region region = self->wish.asked;
  for (Axis *axis = region.axes; axis < region.axes + region.count; axis++) {
    const bool changes = may_change(self->program, axis);
    if (axis->slot == TURN_SLOT || (!changes && !axis_varies(axis) && axis->most <= LARGEST_WEIGHT)) continue;
    if (changes || axis->least > SMALL_BOUND) axis->least = minimum(axis->least, floor);
    if (axis->most > SMALL_BOUND || (changes && !is_tight)) axis->most = INT64_MAX;
    if (changes && !axis_varies(axis)) axis->most++;
  }
  return region;
}

/* A number that every move sets to something small, such as the last one taken, can keep a bound. */
static void bound_what_is_reset(const Study *self, Reading *reading, Region *region) {
  for (size_t i = 0; i < self->program->fields; i++) {
    int64_t most = maximum(self->wish.asked.axes[i].most, region->axes[i].least + 1);
    for (size_t j = 0; j < reading->sets.count && most <= SMALL_BOUND; j++)
      for (size_t part = 1; part <= reading->sets.items[j].parts; part++)
        if (reading->sets.items[j].changed & track_bit(axis_track(i, part)))
          most = maximum(most, automaton_greatest(&reading->automata, reading->sets.items[j].moves.maybe,
                                                  axis_track(i, part)));
    if (most <= SMALL_BOUND && may_change(self->program, &region->axes[i])) region->axes[i].most = most;
  }
}

static bool is_small(const Region *region) {
  size_t unbounded = 0;
  for (size_t i = 0; i < region->count; i++) unbounded += region->axes[i].most > SMALL_BOUND;
  return unbounded <= MOST_UNBOUNDED;
}

static DigitLaw *keep_law(Study *self, DigitLaw *law) {
  Arena *arena = &self->instance->arena;
  DigitLaw *kept = arena_allocate(self->context, arena, 1, sizeof *kept);
  law->measure = arena_string(self->context, arena, text_string(&self->measure), self->measure.count);
  law->next = self->instance->laws;
  if (!kept || !law->measure) {
    automata_free(&law->automata);
    return NULL;
  }
  *kept = *law;
  return self->instance->laws = kept;
}

/* `has_measure` says whether it got as far as guessing. */
static const DigitLaw *try_region(Study *self, Region region, bool *has_measure) {
  DigitLaw law = {region, self->wish.misere, .of_values = self->wish.of_values};
  Reading reading;
  Text why = {0};
  *has_measure = read_region(self, &region, &reading);
  if (*has_measure) bound_what_is_reset(self, &reading, &law.region);
  if (*has_measure && !region_includes(&law.region, &region)) {
    reading_free(&reading);
    *has_measure = read_region(self, &law.region, &reading);
  }
  if (*has_measure && !is_small(&law.region))
    text_put(self->context, &why, "the position has more than four numbers");
  *has_measure = *has_measure && !why.count && !check_region(&reading, &reading.automata).what &&
                 find_measure(&reading, &self->measure, &why);
  const bool is_proved =
      *has_measure && prove_law(self->engine, self->instance, &reading, self->wish.numeration, &law, &why);
  reading_free(&reading);
  note_fault(self, "the rules fail in a small position: ");
  if (self->why.count == 0) text_put(self->context, &self->why, text_string(&why));
  VECTOR_FREE(self->context, &why);
  return is_proved ? keep_law(self, &law) : NULL;
}

/* Play may be endless only where nobody asks, as where 0 is halved. A narrow region may have a simpler law.
 */
static const DigitLaw *try_regions(Study *self) {
  enum { HIGHEST_FLOOR = 2 };
  const DigitLaw *law = NULL;
  for (int64_t floor = 0; floor <= HIGHEST_FLOOR && context_ok(self->context); floor++) {
    const Region wide = widened(self, floor, false), tight = widened(self, floor, true),
                 lower = widened(self, floor - 1, false);
    const bool has_two = !region_includes(&tight, &wide);
    bool has_measure = false;
    if (floor > 0 && region_includes(&wide, &lower)) break;
    const Budget budget = budget_begin(
        self->context, (Limit){work_left(self->context) / (has_two ? 2 : 1), .is_optional = true});
    law = try_region(self, wide, &has_measure);
    budget_end(self->context, budget);
    if (!law && has_two && context_ok(self->context)) law = try_region(self, tight, &has_measure);
    if (law || has_measure) break;
  }
  return law;
}

static bool serves(const Wish *wish, const Region *region, bool misere, bool of_values, int64_t numeration) {
  return misere == wish->misere && of_values == wish->of_values &&
         (!wish->numeration || numeration == wish->numeration) && region_includes(region, &wish->asked);
}

static const char *remember_failure(Study *self) {
  Arena *arena = &self->instance->arena;
  Attempt *attempt = arena_allocate(self->context, arena, 1, sizeof *attempt);
  const char *why = self->why.count ? arena_string(self->context, arena, self->why.items, self->why.count)
                                    : "the automata of the proof grow too large";
  if (!attempt || !why) return NULL;
  *attempt = (Attempt){self->wish, why, self->instance->attempts};
  attempt->wish.asked = widened(self, 0, false);
  self->instance->attempts = attempt;
  return why;
}

const DigitLaw *study_law(Engine *engine, Instance *instance, Wish wish, const char **why) {
  Context *context = engine_catalogue(engine)->context;
  Study self = {engine, context, instance, readable_program(context, instance), .wish = wish};
  if (!self.program) return NULL;
  self.wish.of_values |= self.program->split != NULL;
  if (wish.misere && self.wish.of_values) {
    *why = "mis\xC3\xA8re values do not add";
    return NULL;
  }
  for (const DigitLaw *law = instance->laws; law; law = law->next)
    if (serves(&self.wish, &law->region, law->misere, law->of_values, law->automata.numeration)) return law;
  for (const Attempt *each = instance->attempts; each; each = each->next)
    if (each->wish.work >= wish.work && each->wish.numeration == wish.numeration &&
        serves(&self.wish, &each->wish.asked, each->wish.misere, each->wish.of_values, wish.numeration)) {
      *why = each->why;
      return NULL;
    }
  const Budget budget = budget_begin(context, (Limit){wish.work, halfway(context), .is_optional = true});
  const DigitLaw *law = try_regions(&self);
  if (!law && (context_ok(context) || context->fault == FAULT_WORK)) *why = remember_failure(&self);
  if (context->fault == FAULT_TIME) *why = "time ran out";
  if (context->fault == FAULT_MEMORY) *why = "memory ran out";
  study_end(&self, budget);
  return context_ok(context) ? law : NULL;
}

Region region_of_term(const Program *program, const Sum *sum, size_t term) {
  const Term shown = sum->terms.items[term];
  Region region = program_region(program);
  for (size_t part = 0; part < shown.count; part++)
    for (size_t i = 0; i < program->fields; i++) {
      const int64_t number = parts_at(&sum->parts, shown.first + part).words[i];
      region.axes[i].least = part ? minimum(region.axes[i].least, number) : number;
      region.axes[i].most = part ? maximum(region.axes[i].most, number) : number;
    }
  return region;
}

/* A part of one number has as many below it as its size. */
bool is_huge(const Sum *sum) {
  const double huge = 1e7;
  for (size_t i = 0; i < sum->parts.count; i++) {
    const Position part = parts_at(&sum->parts, i);
    double below = 1;
    for (size_t j = 0; sum->parts.items[i].owner->game->theory.program && j < part.length && j < MOST_AXES;
         j++)
      below *= (double)part.words[j] + 1;
    if (below >= huge) return true;
  }
  return false;
}

static bool is_worth_study(Sum *sum, Query query) {
  for (size_t i = 0; METHODS[query.method].uses_theory && query.want <= WANT_VALUE && i < sum->terms.count;
       i++) {
    Instance *instance = sum->terms.items[i].instance;
    if (instance->game->theory.program && (query.misere || !instance->structure.heaps.digits) &&
        (instance->structure.may_recur ? readable_program(sum->context, instance) != NULL
                                       : !instance->structure.loops))
      return true;
  }
  return false;
}

Result solve_with_laws(Engine *engine, Sum *sum, Query query, uint64_t work) {
  Context *context = sum->context;
  if (!is_worth_study(sum, query)) return engine_solve(engine, sum, query);
  const Budget budget =
      budget_begin(context, (Limit){is_huge(sum) ? WORK_BEFORE_A_LAW_OF_THE_HUGE : WORK_BEFORE_A_LAW,
                                    halfway(context), .is_optional = true});
  const Result result = engine_solve(engine, sum, query);
  if (budget_end(context, budget) || !context_ok(context)) return result;
  for (size_t i = 0; i < sum->terms.count; i++) {
    Instance *instance = sum->terms.items[i].instance;
    const Program *program = readable_program(context, instance);
    const char *why = NULL;
    if (program) study_structure(engine, instance);
    if (program && (query.misere || !instance->structure.heaps.digits))
      study_law(engine, instance,
                (Wish){region_of_term(program, sum, i), query.misere,
                       query.want != WANT_WINNER || sum->parts.count > 1, 0, work},
                &why);
    instance->why_no_law = why;
    if (why && work < WORK_OF_A_DIGIT_LAW && is_huge(sum)) return (Result){0};
  }
  return engine_solve(engine, sum, query);
}
