#include "games/families/heaps.h"

#include "games/catalogue.h"

void heaps_open_with(Sink *sink, HeapRule rule) {
  Heaps *heaps = sink->instance->data =
      arena_allocate(sink->context, &sink->instance->arena, 1, sizeof *heaps);
  if (heaps) heaps_init(heaps, rule, sink);
}

void heaps_open(Sink *sink) { heaps_open_with(sink, *(const HeapRule *)sink->instance->game->family); }

void heaps_close(Sink *sink) { heaps_free(sink->context, sink->instance->data); }

static bool add_word(int64_t word, Sink *sink) { return word == 0 || solve_part(sink, &word, 1); }

void heaps_start(Sink *sink) {
  const Position given = solve_numbers(sink, parameter_count(sink->instance->game) - 1);
  for (size_t i = 0; i < given.length && add_word(given.words[i], sink);) i++;
}

static bool is_allowed(const Heaps *heaps, int64_t heap, int64_t smaller, int64_t larger) {
  const unsigned needed = smaller ? LEAVES_TWO : larger ? LEAVES_ONE : LEAVES_NONE;
  return heap_digit(heaps, heap - smaller - larger) & needed && !(heaps->rule.unequal && smaller == larger);
}

static bool leave(int64_t smaller, int64_t larger, Sink *sink) {
  const int64_t empty = ((const Heaps *)sink->instance->data)->rule.empty;
  const int64_t words[] = {smaller + empty, larger + empty};
  return add_word(words[0], sink) && add_word(words[1], sink) && solve_move(sink, words);
}

void heaps_moves(Position position, Sink *sink) {
  const Heaps *heaps = sink->instance->data;
  const int64_t heap = position.words[0] - heaps->rule.empty;
  for (int64_t taken = 0; taken <= minimum(heap, heaps->most_taken); taken++) {
    const int64_t rest = heap - taken,
                  last = heap_digit(heaps, taken) & LEAVES_TWO ? heap_half(heaps, rest) : 0;
    for (int64_t smaller = 0; smaller <= last; smaller++)
      if (is_allowed(heaps, heap, smaller, rest - smaller) && !leave(smaller, rest - smaller, sink)) return;
  }
}

void heaps_name_move(Position from, const int64_t *detail, Sink *sink) {
  const char *noun = ((const Heaps *)sink->instance->data)->rule.noun;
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
  const Heaps *heaps = sink->instance->data;
  const int64_t heap = position.words[0] - heaps->rule.empty;
  bool has_move = false;
  for (int64_t rest = heap; !has_move && rest >= maximum(heap - heaps->most_taken, 0); rest--)
    has_move = is_allowed(heaps, heap, 0, rest) || (rest > 1 && is_allowed(heaps, heap, 1, rest - 1));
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
static bool is_one_move(const Heaps *heaps, const Words *before, const Words *after) {
  int64_t gone = 0, left[] = {0, 0};
  size_t lost = 0, gained = 0;
  for (size_t i = 0, j = 0; i < before->count || j < after->count;) {
    const int64_t old = i < before->count ? before->items[i] : INT64_MAX,
                  new = j < after->count ? after->items[j] : INT64_MAX;
    i += old <= new;
    j += new <= old;
    if (old < new &&lost++ == 0) gone = old - heaps->rule.empty;
    if (new >= old || new == 0) continue;
    gained++;
    left[0] = left[1];
    left[1] = new - heaps->rule.empty;
  }
  return lost == 1 && (heaps->rule.empty ? gained == 2 : gained <= 2) && left[0] >= 0 &&
         is_allowed(heaps, gone, left[0], left[1]);
}

void heaps_play(const Parts *before, const char *move, Sink *sink) {
  const Heaps *heaps = sink->instance->data;
  Words *after = &sink->scratch, *sorted = &sink->workspace.rest;
  if (!parse_numbers(sink->context, move, after))
    solve_refuse(sink, "a move is %s", sink->instance->game->base.notation);
  else if (numbers_sort(sink->context, after->items, after->count) &&
           list_heaps(sink->context, before, sorted) && !is_one_move(heaps, sorted, after))
    solve_refuse(sink, "list all that is left after changing one %s by the rules. %s", heaps->rule.noun,
                 sink->instance->game->base.rules);
  for (size_t i = 0; i < after->count && add_word(after->items[i], sink);) i++;
}

Facts heaps_known(Position position, Sink *sink) {
  return heaps_facts(sink->instance->data, position.words[0], sink);
}

void heaps_derive(Sink *sink, Law *law) {
  if (!law->misere) heaps_prove(sink->instance->data, sink, law);
}

/* Once both heaps are in the periodic part, a whole period of splits with no hit means that none follows. */
bool heaps_aim(Position position, Aim aim, Sink *sink) {
  Heaps *heaps = sink->instance->data;
  const int64_t heap = position.words[0] - heaps->rule.empty;
  const uint64_t value = aimed_value(aim);
  if (!heaps_sweep(sink->context, heaps, heap)) return !context_ok(sink->context);
  for (int64_t taken = 0; taken <= minimum(heap, heaps->most_taken); taken++) {
    const int64_t rest = heap - taken,
                  last = heap_digit(heaps, taken) & LEAVES_TWO ? heap_half(heaps, rest) : 0;
    for (int64_t smaller = 0, hit = heaps->start + 1;
         smaller <= last && (!heaps->period || smaller <= hit + heaps->period); smaller++) {
      if (!is_allowed(heaps, heap, smaller, rest - smaller) ||
          (heap_value(heaps, smaller) ^ heap_value(heaps, rest - smaller)) != value)
        continue;
      hit = maximum(hit, smaller);
      if (!leave(smaller, rest - smaller, sink)) return true;
    }
  }
  return true;
}
