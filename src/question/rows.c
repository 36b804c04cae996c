#include "question/rows.h"

bool rows_begin(Rows *rows, Question *question) {
  const size_t count = question->variables.count;
  *rows = (Rows){.question = question,
                 .shell = INT64_MIN,
                 .next_shell = INT64_MAX,
                 .sum.context = question->scope.context};
  if (!machine_begin(&rows->machine, &question->scope, 2 * count + OUTCOMES)) return false;
  rows->ends = rows->machine.slots + count + OUTCOMES;
  for (size_t i = 0; i < count; i++)
    if (is_open(&question->variables.items[i])) rows->last_open = i;
  return true;
}

void rows_end(Rows *rows) {
  machine_end(&rows->machine);
  sum_free(&rows->sum);
}

static bool touches_shell(const Rows *rows) {
  const Question *question = rows->question;
  for (size_t i = 0; question->ranges.items[i] < rows->depth; i++) {
    const size_t slot = question->ranges.items[i];
    if (is_open(&question->variables.items[slot]) && rows->machine.slots[slot] == rows->shell) return true;
  }
  return false;
}

/* Gives the next variable its first value. False if it has none. */
static bool enter(Rows *rows) {
  const Variable *variable = &rows->question->variables.items[rows->depth];
  int64_t from = evaluate(variable->range.from, &rows->machine);
  const int64_t to = is_open(variable)    ? rows->shell
                     : variable->range.to ? evaluate(variable->range.to, &rows->machine)
                                          : from;
  if (is_open(variable) && from > to) rows->next_shell = minimum(rows->next_shell, from);
  if (from > to) return false;
  if (is_open(variable) && rows->depth == rows->last_open && !touches_shell(rows)) from = to;
  rows->machine.slots[rows->depth] = from;
  rows->ends[rows->depth++] = to;
  return true;
}

/* Steps the last variable that can be, and drops those after it. */
static bool carry(Rows *rows) {
  while (rows->depth > 0 && rows->machine.slots[rows->depth - 1] == rows->ends[rows->depth - 1])
    rows->depth--;
  if (rows->depth > 0) rows->machine.slots[rows->depth - 1]++;
  return rows->depth > 0;
}

/* Shells below the start of an open range are empty, and may be skipped. The first pass, at the least of all
 * numbers, finds where the first open range starts. A later one is trusted only if its start is fixed. */
static bool advance_shell(Rows *rows) {
  const Question *question = rows->question;
  bool may_skip = true;
  for (size_t i = 0; rows->shell > INT64_MIN && i < question->ranges.count; i++)
    may_skip &= !question->variables.items[question->ranges.items[i]].varies;
  if (rows->shell >= LARGEST_NUMBER || (rows->shell == INT64_MIN && rows->next_shell == INT64_MAX))
    return false;
  rows->shell = may_skip && rows->next_shell < INT64_MAX ? rows->next_shell : rows->shell + 1;
  rows->next_shell = INT64_MAX;
  return true;
}

bool rows_next(Rows *rows) {
  const size_t count = rows->question->variables.count;
  for (bool entered = !rows->started; context_work(rows->machine.context, 1); entered = enter(rows)) {
    rows->started = true;
    if (!entered && !carry(rows) && !(rows->question->has_open_range && advance_shell(rows))) return false;
    if (rows->depth == count) return true;
  }
  return false;
}

/* Where no range depends on another, this is exact. Otherwise it is the size of those that do not. */
static double independent_rows(Rows *rows) {
  const Question *question = rows->question;
  double count = 1;
  for (size_t i = 0; i < question->variables.count; i++) {
    const Variable *variable = &question->variables.items[i];
    const int64_t from = evaluate(variable->range.from, &rows->machine);
    rows->machine.slots[i] = variable->range.to ? evaluate(variable->range.to, &rows->machine) : from;
    if (from > rows->machine.slots[i]) return 0;
    if (!variable->varies) count *= (double)((uint64_t)rows->machine.slots[i] - (uint64_t)from) + 1;
    if (count > (double)MOST_ROWS) break;
  }
  return count;
}

/* Counts the rows without visiting those of the last range, for as long as a small budget lasts. */
static double dependent_rows(Rows *rows) {

  Context *context = rows->machine.context;
  const size_t last = VECTOR_LAST(&rows->question->ranges);
  const Budget budget = budget_begin(context, (Limit){.work = WORK_OF_COUNTING_ROWS});
  double count = 0;
  while (count <= (double)MOST_ROWS && rows_next(rows)) {
    count += (double)((uint64_t)rows->ends[last] - (uint64_t)rows->machine.slots[last]) + 1;
    rows->machine.slots[last] = rows->ends[last];
  }
  budget_end(context, budget);
  rows->depth = 0;
  rows->started = false;
  return count;
}

bool rows_check_limits(Rows *rows, Engine *engine) {
  Context *context = rows->machine.context;
  const Question *question = rows->question;
  if (question->ranges.count == 0 || question->has_open_range) return true;
  double count = independent_rows(rows);
  if (context_ok(context) && count > 0 && count <= (double)MOST_ROWS && rows_build(rows))
    engine_expect(engine, &rows->sum);
  /* Any other fault is met again in its turn, if that row is ever reached. */
  if (context->fault != FAULT_LIMIT) context_recover(context);
  bool any_varies = false;
  for (size_t i = 0; i < question->ranges.count; i++)
    any_varies |= question->variables.items[question->ranges.items[i]].varies;
  rows->expected = any_varies ? 0 : count;
  if (any_varies && count <= (double)MOST_ROWS) count = dependent_rows(rows);
  rows->at_least = count;
  return context_ok(context);
}

bool rows_check_count(const Rows *rows) {
  return rows->at_least <= (double)MOST_ROWS ||
         context_fail(rows->machine.context, FAULT_INPUT,
                      "the ranges are past the limit of 10^10 rows; shorten them, or leave one open, as in "
                      "1.. (more are only counted, from a proved law: with --summary, no --value, and a "
                      "--total that fits 64 bits)");
}

void describe_row(Context *context, const Question *question, const int64_t *slots, Text *text) {
  for (size_t i = 0; i < question->ranges.count; i++) {
    const size_t slot = question->ranges.items[i];
    text_print(context, text, "%s%s = %" PRId64, i ? ", " : "", question->variables.items[slot].name,
               slots[slot]);
  }
}
