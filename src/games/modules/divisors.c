/* A position has a bit for each divisor that may still be named. The instance lists them, ascending. */
#include "base/bits.h"
#include "games/sink.h"

static const solve_parameter PARAMETERS[] = {
    {"a", "the number whose divisors are named", SOLVE_NUMBER, SOLVE_POSITIONAL | SOLVE_RULE, 1, 0}, {0}};

static void open_rules(Sink *sink) {
  Words *divisors = sink->instance->data =
      arena_allocate(sink->context, &sink->instance->arena, 1, sizeof *divisors);
  if (divisors && list_divisors(sink->context, solve_number(sink, 0), divisors)) divisors->count--;
}

static void close_rules(Sink *sink) { VECTOR_FREE(sink->context, (Words *)sink->instance->data); }

static bool is_left(Position position, size_t index) {
  return (uint64_t)position.words[index / 64] >> index % 64 & 1;
}

static void start(Sink *sink) {
  const Words *divisors = sink->instance->data;
  uint64_t *bits = (uint64_t *)solve_part(sink, NULL, divisors->count / 64 + 1);
  for (size_t i = 0; bits && i < divisors->count; i++) bits[i / 64] |= UINT64_C(1) << i % 64;
}

static bool name(Position from, size_t index, Sink *sink) {
  const int64_t *divisors = ((const Words *)sink->instance->data)->items;
  uint64_t *bits = (uint64_t *)solve_part(sink, from.words, from.length);
  for (size_t i = 0; bits && i <= index; i++)
    if (is_left(from, i) && divisors[index] % divisors[i] == 0) bits[i / 64] ^= UINT64_C(1) << i % 64;
  return bits && context_work(sink->context, index / 4);
}

static void moves(Position position, Sink *sink) {
  const Words *divisors = sink->instance->data;
  for (size_t i = 0; i < divisors->count; i++)
    if (is_left(position, i) && (!name(position, i, sink) || !solve_move(sink, &divisors->items[i]))) return;
}

static void name_move(Position from, const int64_t *divisor, Sink *sink) {
  (void)from;
  solve_name(sink, "%" PRId64, *divisor);
  solve_says(sink, "name %" PRId64 ", which rules out its divisors", *divisor);
}

static void play(const Parts *before, const char *move, Sink *sink) {
  const Words *divisors = sink->instance->data;
  int64_t number = 0;
  size_t index = 0;
  const bool is_number = read_number(&move, &number) && !*move;
  while (index < divisors->count && divisors->items[index] != number) index++;
  if (!is_number || index == divisors->count)
    solve_refuse(sink, "a move is a divisor of %" PRId64 " other than itself", solve_number(sink, 0));
  else if (!is_left(parts_at(before, 0), index))
    solve_refuse(sink, "it divides a number that was named before");
  else
    name(parts_at(before, 0), index, sink);
}

static const Theorem THEOREM = {
    "strategy stealing",
    "The first player wins for every N but 1. Try naming 1. If that wins, we are done. If not, the opponent "
    "has a winning reply. But that number rules out 1 too, so the first player could have named it at once, "
    "and left the same position. So some first move wins, though this does not say which.\n",
    true};

static const Formula FORMULAS[] = {
    {&THEOREM, .says = "the first player wins for every number but 1", .second = "a == 1"}, {0}};

static void describe(Position position, Sink *sink) {
  const Words *divisors = sink->instance->data;
  solve_name(sink, "{");
  for (size_t i = 0, shown = 0; i < divisors->count; i++)
    if (is_left(position, i)) solve_name(sink, "%s%" PRId64, shown++ ? "," : "", divisors->items[i]);
  solve_name(sink, "}");
}

static Facts known(Position position, Sink *sink) {
  if (solve_number(sink, 0) == 1) return exactly(0);
  return is_left(position, 0) ? NOT_ZERO : NO_FACTS;
}

static int64_t effort(Position position) {
  int64_t left = 0;
  for (size_t i = 0; i < position.length; i++) left += count_bits((uint64_t)position.words[i]);
  return left;
}

const Game DIVISORS = {
    .base = {.size = sizeof(solve_game),
             .name = "divisors",
             .alias = "divisor",
             .rules =
                 "Name a divisor of N that divides none named before. Naming N loses, so it is not a move.",
             .notation = "the divisor: 36",
             .example = "divisors 216",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move},
    .open = open_rules,
    .close = close_rules,
    .theory.known = known,
    .theory.theorem = &THEOREM,
    .theory.formulas = FORMULAS,
    .display.describe = describe,
    .display.reading = "A position is written as the divisors that may still be named.",
    .display.play = play,
    .hints.effort = effort,
};
