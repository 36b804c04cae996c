/* The table of small positions from which a law is guessed. */
#include "reason/digits/learn.h"

enum { MOST_SAMPLES = 1 << 19 };

typedef struct {
  Samples *samples;
  Sum sum;
  size_t length; /* Of a position. The other axes are givens. */
  Instance *instance;
  int64_t numbers[MOST_AXES], settings[2 * MOST_AXES];
} Sampler;

/* Steps the numbers of some axes, the last fastest. False, with all at their least, after the last. */
static bool step_numbers(Sampler *self, size_t first, size_t end) {
  for (size_t i = end; i-- > first;) {
    const Axis *axis = &self->samples->law->region.axes[i];
    if (self->numbers[i] < minimum(axis->most, self->samples->side - 1)) return ++self->numbers[i];
    self->numbers[i] = axis->least;
  }
  return false;
}

static void take_sample(Sampler *self) {
  Samples *samples = self->samples;
  const DigitLaw *law = samples->law;
  int64_t cell = 0;
  for (size_t i = 0, varying = 0; i < law->region.count; i++)
    if (axis_varies(&law->region.axes[i])) cell = cell * samples->sides[varying++] + self->numbers[i];
  sum_clear(&self->sum);
  if (!sum_add_part(&self->sum, self->instance, (Position){self->numbers, self->length})) return;
  const Result result =
      engine_solve(samples->engine, &self->sum,
                   (Query){METHOD_AUTO, law->misere, .want = law->of_values ? WANT_VALUE : WANT_WINNER});
  samples->cells.items[cell] = law->of_values ? result.number : result.winner == SOLVE_SECOND ? 0 : -1;
}

static Instance *instance_for(Sampler *self) {
  const Region *region = &self->samples->law->region;
  size_t count = 0;
  for (size_t i = self->length; i < region->count; i++) {
    self->settings[count++] = region->axes[i].slot - FIRST_FIELD;
    self->settings[count++] = self->numbers[i];
  }
  return count ? rules_variant(engine_catalogue(self->samples->engine), self->samples->instance,
                               (Position){self->settings, count})
               : self->samples->instance;
}

static void fill(Samples *samples, Context *context) {
  const Region *region = &samples->law->region;
  const Program *program = program_of(context, samples->instance);
  Sampler self = {samples, {.context = context}, .length = program ? program->fields + program->has_turn : 0};
  bool has_more = true;
  for (size_t i = 0; i < region->count; i++) {
    self.numbers[i] = region->axes[i].least;
    has_more &= !axis_varies(&region->axes[i]) || self.numbers[i] < samples->side;
  }
  for (; has_more && (self.instance = instance_for(&self));
       has_more = step_numbers(&self, self.length, region->count)) {
    do take_sample(&self);
    while (context_work(context, 4) && step_numbers(&self, 0, self.length));
  }
  sum_free(&self.sum);
}

bool samples_grow(Samples *samples) {
  Context *context = engine_catalogue(samples->engine)->context;
  const Region *region = &samples->law->region;
  size_t unbounded = 0, cells = 1;
  for (size_t i = 0; i < region->count; i++) unbounded += region->axes[i].most >= maximum(samples->side, 8);
  if (samples->side >= MOST_SAMPLES) return false;
  samples->side = !samples->side ? 8 : samples->side * (unbounded <= 1 && samples->side < 1024 ? 4 : 2);
  samples->count = 0;
  for (size_t i = 0; i < region->count && cells <= MOST_SAMPLES; i++)
    if (axis_varies(&region->axes[i]))
      cells *=
          (size_t)(samples->sides[samples->count++] = minimum(region->axes[i].most, samples->side - 1) + 1);
  samples->cells.count = 0;
  if (cells > MOST_SAMPLES || !VECTOR_RESERVE(context, &samples->cells, cells)) return false;
  while (samples->cells.count < cells) samples->cells.items[samples->cells.count++] = -1;
  fill(samples, context);
  return context_ok(context);
}

static bool has_period(const Samples *samples, int64_t period) {
  int64_t stride = 1;
  for (size_t i = samples->count; i-- > 0; stride *= samples->sides[i])
    for (int64_t cell = 0; samples->sides[i] == samples->side && cell < (int64_t)samples->cells.count; cell++)
      if (cell / stride % samples->side >= samples->side / 2 &&
          samples->cells.items[cell] != samples->cells.items[cell - period * stride])
        return false;
  return true;
}

int64_t samples_period(const Samples *samples) {
  for (int64_t period = 1; period <= minimum(samples->side / 4, LARGEST_MODULUS_OF_BOUNDS); period++)
    if (has_period(samples, period)) return period;
  return 0;
}

size_t samples_depth(const Samples *samples, const Automata *automata) {
  size_t depth = 0;
  while (automata->places[depth + 1] <= samples->side) depth++;
  return depth;
}
