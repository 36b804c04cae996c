#include "check/reducer.h"

#include "base/sort.h"

#include <string.h>

void reducer_free(Reducer *reducer) {
  Context *context = reducer->sum.context = reducer->root->context;
  sum_free(&reducer->sum);
  parts_free(context, &reducer->parts);
  VECTOR_FREE(context, &reducer->subject);
  VECTOR_FREE(context, &reducer->name);
  VECTOR_FREE(context, &reducer->says);
  workspace_free(context, &reducer->workspace);
}

/* A part of a subject is the first term of the question that has its rules, its length, and its words. */
enum { TERM, LENGTH, HEADER };

Position reducer_subject(Reducer *reducer, size_t first, size_t count) {
  Context *context = reducer->root->context;
  reducer->subject.count = 0;
  for (size_t i = first; i < first + count; i++) {
    const Position part = parts_at(&reducer->parts, i);
    int64_t header[] = {0, (int64_t)part.length};
    while (reducer->root->terms.items[header[TERM]].instance != reducer->parts.items[i].owner) header[TERM]++;
    if (!words_append(context, &reducer->subject, (Position){header, HEADER}) ||
        !words_append(context, &reducer->subject, part))
      return (Position){0};
  }
  if (reducer->root->has_sides && !VECTOR_PUSH(context, &reducer->subject, reducer->mover))
    return (Position){0};
  return words_view(&reducer->subject);
}

bool reducer_load(Reducer *reducer, Position subject) {
  Sum *sum = &reducer->sum;
  sum->context = reducer->root->context;
  sum_clear(sum);
  sum->has_sides = reducer->root->has_sides && subject.length;
  if (sum->has_sides) sum->mover = (Player)subject.words[--subject.length];
  for (size_t at = 0; at < subject.length; at += HEADER + (size_t)subject.words[at + LENGTH])
    if (!sum_add_part(sum, reducer->root->terms.items[subject.words[at + TERM]].instance,
                      (Position){subject.words + at + HEADER, (size_t)subject.words[at + LENGTH]}))
      return false;
  return true;
}

static void describe(const Reducer *reducer, Instance *owner, Position part, Text *text) {
  const Sum *root = reducer->root;
  size_t term = 0, others = 0;
  while (root->terms.items[term].instance != owner) term++;
  for (size_t i = 0; i < root->terms.count; i++) others += root->terms.items[i].instance != owner;
  if (others) text_print(root->context, text, "%zu:", term + 1);
  describe_part(root->context, owner, part, text);
}

void reducer_describe(const Reducer *reducer, Position subject, Text *text) {
  if (reducer->root->has_sides && subject.length)
    text_print(reducer->root->context, text, "%s+", player_name((Player)subject.words[--subject.length]));
  text_put(reducer->root->context, text, subject.length ? "" : "nothing");
  for (size_t at = 0; at < subject.length; at += HEADER + (size_t)subject.words[at + LENGTH]) {
    text_put(reducer->root->context, text, at ? "+" : "");
    describe(reducer, reducer->root->terms.items[subject.words[at + TERM]].instance,
             (Position){subject.words + at + HEADER, (size_t)subject.words[at + LENGTH]}, text);
  }
}

const char *reducer_move_name(Reducer *reducer, Sum *sum) {
  sum_name_move(sum, &reducer->name, &reducer->says);
  if (sum == reducer->root || sum->terms.count == 1 || !context_ok(sum->context))
    return text_string(&reducer->name);
  /* The parts of a subject have no numbers, so a move names the one that it is made in. */
  Text name = {0};
  describe(reducer, sum->parts.items[sum->moving].owner, parts_at(&sum->parts, sum->moving), &name);
  text_print(sum->context, &name, ">%s", strchr(reducer->name.items, ':') + 1);
  VECTOR_FREE(sum->context, &reducer->name);
  reducer->name = name;
  return text_string(&reducer->name);
}

static int compare(const Part *a, const Part *b, const Parts *parts) {
  if (a->owner != b->owner) return a->owner->number < b->owner->number ? -1 : 1;
  return position_compare((Position){parts->words.items + a->start, a->length},
                          (Position){parts->words.items + b->start, b->length});
}

static bool precedes(const Part *a, const Part *b, const void *parts) { return compare(a, b, parts) < 0; }

DEFINE_SORT(sort_in_order, Part, precedes)

static bool add_parts(Reducer *reducer, const Parts *given, size_t skipped) {
  for (size_t i = 0; i < given->count; i++)
    if (i != skipped && !(given->items[i].owner->structure.cells.reach
                              ? add_figures(reducer, given->items[i].owner, parts_at(given, i))
                              : parts_copy(reducer->root->context, &reducer->parts, given, i, 1)))
      return false;
  return context_work(reducer->root->context, given->count);
}

static bool sort_and_cancel(Reducer *reducer) {
  Parts *parts = &reducer->parts;
  if (!sort_in_order(reducer->root->context, parts->items, parts->count, parts)) return false;
  size_t kept = 0;
  for (size_t i = 0; i < parts->count; i++)
    if (kept > 0 && !reducer->is_whole && !parts->items[i].owner->structure.may_recur &&
        !compare(&parts->items[kept - 1], &parts->items[i], parts))
      kept--;
    else
      parts->items[kept++] = parts->items[i];
  reducer->pairs += (parts->count - kept) / 2;
  parts->count = kept;
  return true;
}

bool reducer_reduce(Reducer *reducer, const Parts *given) {
  parts_clear(&reducer->parts);
  reducer->mover = reducer->root->mover;
  return add_parts(reducer, given, SIZE_MAX) && sort_and_cancel(reducer);
}

bool reducer_option(Reducer *reducer, const Sum *sum) {
  parts_clear(&reducer->parts);
  reducer->mover = opponent(sum->mover);
  return add_parts(reducer, &sum->parts, sum->moving) && add_parts(reducer, &sum->room.option, SIZE_MAX) &&
         sort_and_cancel(reducer);
}
