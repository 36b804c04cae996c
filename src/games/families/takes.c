#include "games/families/takes.h"

#include "base/sort.h"

bool takes_open(Takes *takes, size_t parameter, Sink *sink) {
  const char *text = solve_given(sink, parameter) ? solve_word(sink, parameter) : "1..";
  takes->scope.context = sink->context;
  takes->option = sink->instance->game->base.parameters[parameter].name;
  scope_define(&takes->scope, "pile", 0);
  takes->set = compile_set(&takes->scope, text);
  return context_ok(sink->context) ||
         context_locate(sink->context, "--%s '%.*s': ", takes->option, QUOTED, text);
}

void takes_free(Takes *takes, Sink *sink) {
  takes->scope.context = sink->context;
  scope_free(&takes->scope);
  VECTOR_FREE(sink->context, &takes->runs);
}

typedef struct {
  int64_t pile;
  Sink *sink;
} Taker;

static bool take_run(int64_t from, int64_t to, void *user) {
  const Taker *taker = user;
  for (int64_t taken = from; taken <= minimum(to, taker->pile); taken++)
    if (!solve_move_to(taker->sink, &(int64_t){taker->pile - taken}, 1)) return false;
  return true;
}

static bool keep_run(int64_t from, int64_t to, void *user) {
  Takes *takes = user;
  return VECTOR_PUSH(takes->scope.context, &takes->runs, (Run){from, to});
}

static bool starts_earlier(const Run *a, const Run *b, const void *unused) {
  (void)unused;
  return a->from != b->from ? a->from < b->from : a->to < b->to;
}

DEFINE_SORT(sort_runs, Run, starts_earlier)

/* Finding primes or squares anew for each pile would cost more than the moves themselves. */
static bool list_members(Takes *takes, int64_t pile, Machine *machine) {
  if (pile <= takes->listed_to) return true;
  const int64_t bound = maximum(pile, 2 * takes->listed_to);
  takes->runs.count = 0;
  takes->listed_to = 0;
  if (!set_each(takes->set, machine, 1, bound, keep_run, takes) ||
      !sort_runs(machine->context, takes->runs.items, takes->runs.count, NULL))
    return false;
  takes->listed_to = bound;
  return true;
}

static void take_each(Takes *takes, Taker taker, Machine *machine) {
  if (depends_on_pile(takes)) {
    if (taker.pile > 0 && !set_each(takes->set, machine, 1, taker.pile, take_run, &taker))
      context_locate(machine->context, "--%s, for a pile of %" PRId64 ": ", takes->option, taker.pile);
    return;
  }
  /* Taking a move may solve a larger pile, and so lengthen and move the list. */
  for (size_t i = 0; list_members(takes, taker.pile, machine) && i < takes->runs.count; i++) {
    const Run run = takes->runs.items[i];
    if (run.from > taker.pile || !take_run(run.from, run.to, &taker)) return;
  }
}

void takes_moves(Takes *takes, int64_t pile, Sink *sink) {
  Machine machine;
  if (!machine_begin(&machine, &takes->scope, 1)) return;
  machine.slots[0] = pile;
  take_each(takes, (Taker){pile, sink}, &machine);
  machine_end(&machine);
}

static bool may_take(Takes *takes, int64_t pile, int64_t taken) {
  Machine machine;
  if (!machine_begin(&machine, &takes->scope, 1)) return false;
  machine.slots[0] = pile;
  const bool may = set_contains(takes->set, &machine, taken);
  machine_end(&machine);
  return may;
}

void takes_name_move(Position from, const int64_t *detail, Sink *sink) {
  (void)detail;
  solve_says(sink, "take %" PRId64 " from a pile of %" PRId64,
             from.words[0] - VECTOR_LAST(&sink->parts->words), from.words[0]);
}

void takes_play(Takes *takes, const Parts *before, const char *move, Sink *sink) {
  const Words *left = &sink->scratch;
  if (!parse_numbers(sink->context, move, &sink->scratch) || left->count != before->count) {
    solve_refuse(sink, "a move lists each pile left, in place, as in 3,0,5; here there are %zu",
                 before->count);
    return;
  }
  size_t changed = 0;
  for (size_t i = 0; i < left->count && solve_part(sink, &left->items[i], 1); i++) {
    const int64_t pile = parts_at(before, i).words[0];
    const int64_t taken = pile - left->items[i];
    changed += taken != 0;
    if (taken < 0) solve_refuse(sink, "the pile of %" PRId64 " cannot grow", pile);
    if (taken > 0 && !may_take(takes, pile, taken))
      solve_refuse(sink, "--%s does not allow taking %" PRId64 " from a pile of %" PRId64, takes->option,
                   taken, pile);
  }
  if (changed != 1) solve_refuse(sink, "a move takes from exactly one pile");
}
