#include "games/families/heaps.h"

static const HeapRule *rule_of(const Sink *sink) { return &sink->instance->structure.heaps; }
static const char *noun_of(const Sink *sink) { return sink->instance->game->family; }

void heaps_open(Sink *sink) { sink->instance->structure.heaps = heap_rule_complete(*rule_of(sink)); }

static bool add_word(int64_t word, Sink *sink) { return word == 0 || solve_part(sink, &word, 1); }

void heaps_start(Sink *sink) {
  const Position given = solve_numbers(sink, parameter_count(sink->instance->game) - 1);
  for (size_t i = 0; i < given.length && add_word(given.words[i], sink);) i++;
}

bool heaps_leave(Position from, int64_t smaller, int64_t larger, Sink *sink) {
  (void)from;
  const int64_t empty = rule_of(sink)->empty;
  const int64_t words[] = {smaller + empty, larger + empty};
  return add_word(words[0], sink) && add_word(words[1], sink) && solve_move(sink, words);
}

void heaps_moves(Position position, Sink *sink) {
  const HeapRule *rule = rule_of(sink);
  const int64_t heap = position.words[0] - rule->empty;
  for (int64_t taken = 0; taken <= minimum(heap, rule->most_taken); taken++) {
    const int64_t rest = heap - taken, last = heap_last_split(rule, heap, taken);
    for (int64_t smaller = 0; smaller <= last; smaller++)
      if (heap_may_leave(rule, heap, smaller, rest - smaller) &&
          !heaps_leave(position, smaller, rest - smaller, sink))
        return;
  }
}

/* Two equal heaps cancel, and so does nothing at all. */
void heaps_likely(Position position, Sink *sink) {
  const HeapRule *rule = rule_of(sink);
  const int64_t heap = position.words[0] - rule->empty;
  for (int64_t taken = heap % 2; taken <= minimum(heap, rule->most_taken); taken += 2) {
    const int64_t half = (heap - taken) / 2;
    if (heap_may_leave(rule, heap, half, half) && !heaps_leave(position, half, half, sink)) return;
  }
}

void heaps_name_move(Position from, const int64_t *detail, Sink *sink) {
  const char *noun = noun_of(sink);
  const int64_t taken = from.words[0] - detail[0] - detail[1];
  if (taken > 0)
    solve_says(sink, "take %" PRId64 " from a %s of %" PRId64 "%s", taken, noun, from.words[0],
               detail[0] ? ", and split the rest" : "");
  else
    solve_says(sink, "split a %s of %" PRId64, noun, from.words[0]);
  if (detail[0]) solve_says(sink, " into %" PRId64 " and %" PRId64, detail[0], detail[1]);
}

/* A heap with no move may as well not be there. */
void heaps_canonical(Position position, Sink *sink) {
  const HeapRule *rule = rule_of(sink);
  const int64_t heap = position.words[0] - rule->empty;
  bool has_move = false;
  for (int64_t rest = heap; !has_move && rest >= maximum(heap - rule->most_taken, 0); rest--)
    has_move = heap_may_leave(rule, heap, 0, rest) || (rest > 1 && heap_may_leave(rule, heap, 1, rest - 1));
  if (has_move) solve_part(sink, position.words, 1);
}

static bool list_heaps(Context *context, const Parts *parts, Words *sorted) {
  return words_assign(context, sorted, words_view(&parts->words)) &&
         numbers_sort(context, sorted->items, sorted->count);
}

void heaps_write(const Parts *left, Sink *sink) {
  if (list_heaps(sink->context, left, &sink->scratch)) name_numbers(sink, words_view(&sink->scratch), "0");
}

/* Whether the two sorted lists differ by one heap that is gone, and at most two that it may leave. */
static bool is_one_move(const HeapRule *rule, const Words *before, const Words *after) {
  int64_t gone = 0, left[] = {0, 0};
  size_t lost = 0, gained = 0;
  for (size_t i = 0, j = 0; i < before->count || j < after->count;) {
    const int64_t old = i < before->count ? before->items[i] : INT64_MAX,
                  new = j < after->count ? after->items[j] : INT64_MAX;
    i += old <= new;
    j += new <= old;
    if (old < new &&lost++ == 0) gone = old - rule->empty;
    if (new >= old || new == 0) continue;
    gained++;
    left[0] = left[1];
    left[1] = new - rule->empty;
  }
  return lost == 1 && (rule->empty ? gained == 2 : gained <= 2) && left[0] >= 0 &&
         heap_may_leave(rule, gone, left[0], left[1]);
}

void heaps_play(const Parts *before, const char *move, Sink *sink) {
  const HeapRule *rule = rule_of(sink);
  Words *after = &sink->scratch, *sorted = &sink->workspace.rest;
  if (!parse_numbers(sink->context, move, after))
    solve_refuse(sink, "a move is %s", sink->instance->game->base.notation);
  else if (numbers_sort(sink->context, after->items, after->count) &&
           list_heaps(sink->context, before, sorted) && !is_one_move(rule, sorted, after))
    solve_refuse(sink, "list all that is left after changing one %s by the rules. %s", noun_of(sink),
                 sink->instance->game->base.rules);
  for (size_t i = 0; i < after->count && add_word(after->items[i], sink);) i++;
}
